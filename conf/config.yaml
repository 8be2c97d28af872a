defaults:
  - _self_
  - agent: dqn
  - encoder: meaning
  - reward: shaped
  - site: invoiceninja # after the reward, which a site may choose
  - browser: chrome
  - oracles: all
  - experiment: null # a preset over the other groups, such as paper
  - optional experiment/agent@agent: ${experiment}_${agent}
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none

task: null # one of the site's tasks; null: its default; none: cover the site with no goal
goal: null # a goal of your own, in place of a task
goals: null # a file of several goals; later ones reuse the pages that earlier ones found
sites: null # a file of addresses, which are explored one after another
until: # the endpoint, which shows that the goal was reached; all that are set must hold. It replaces the task's
  text: null
  url: null # a glob
  element: null # a CSS selector
  download: null # the name of a file, with * for any part
  error: false # an error notice is shown
  dead_end: false # the page offers nothing to do
  score: null # the words before a score of 1, on a site that judges its own episodes
infer: false # drop the task's endpoint; with none, it is inferred from evidence
verify: null # a shell command whose exit status 0 says that the site's data bears the deed out
use_reserved: false # let any agent run a task that is reserved for a final study
start: null # a path or a list of paths, in place of the task's start points
after: null # a scenario at whose end the run begins: FEATURE, FEATURE:LINE or FEATURE:NAME
data: {} # values for fields by label, as in +data.City=Leeds

out: runs/${now:%Y-%m-%d_%H-%M-%S_%f} # the run folder; a killed run in it is resumed
seed: 0
budget: 1500 # browser actions to explore with
first: false # stop exploring at the first success; claim: even if the site's data refutes it
enough: 10 # stop after this many successes in a row with no shorter route; null: spend the budget
routes: 3 # the most scenarios to keep; 0 saves the time of shrinking them
writes: 10 # with no goal: the most scenarios to make of the writes that succeeded
evaluate: true # afterwards, let the agent's greedy policy try once, unaided
greedy: false # make only that greedy try, with the initial weights
instances: 0 # afterwards, try so many new instances of the task, once each and unaided
replays: 0 # afterwards, run the feature under behave this many times
checkpoint: null # a run folder, or a file of weights, that the agent starts from
memory: null # a folder in which runs on one site share its map, its forms and the weights
pretrained: true # otherwise, a learner with a goal starts from the shipped weights; false: from scratch
max_candidates: 128 # the most that an agent chooses among; a page with more offers them in turns
study: null # a name that the run is recorded under; null: that of its sweep's folder
variant: null # its name in `rlbdd analyze`; null: the agent, and the settings that differ

defects:
  audit: null # also inspect each state, and try links, forms and searches; null: if there is no goal
  share: 0.4 # the part of the budget that is kept for the audit's probes
  outside_links: false # in an audit, ask other hosts for the pages that the site links to
  known: null # a file of defects that are not to be reported again
  fail_on: null # low, medium or high: exit with 1 if a defect is that severe

episode:
  patience: 10 # decisions without progress that end an episode; finding a new state counts as half of one
  limit: 50 # the most decisions in an episode
  outage: 120 # seconds to wait for a site that has stopped answering

guards:
  allow: [] # further origins, and labels of destructive controls that may be used
  avoid: [] # further labels to leave alone
  disposable: false # any of the site's data may be changed, though it cannot be reset
  read_only: false # send nothing but GET and HEAD, apart from signing in and `requests`
  requests: [] # that may always be sent, as "[METHOD] PATH_GLOB"
  rate: null # requests a second to the site, on average
  confirmed: false # agree to create data on a host that is not this machine (--yes)

access:
  session: null # a file from `rlbdd sign-in`, for single sign-on
  insecure: false # accept self-signed certificates
  headers: {} # sent to the site alone, and never recorded: +access.headers.X-Token=abc, or RLBDD_HEADERS

assistant: # plugs the model below into a run that needs one
  _target_: rlbdd.llm.assistant.ModelAssistant

model: # for agent=lavague, naviqate, pinata and webprober, and for the review
  url: null # any OpenAI-compatible server; null: RLBDD_MODEL_URL. Its key: RLBDD_MODEL_KEY
  name: null # null: RLBDD_MODEL
  stages: # another model on that server, for one stage
    { world: null, navigation: null, computing: null, concretise: null, predict: null,
      choose: null, orchestrator: null, actor: null, assertor: null, briefing: null,
      interaction: null, report: null, judge: null }
  images: true # send screenshots
  temperature: 0
  timeout: 120 # seconds for one request
  retries: 3 # of a request that times out, or is answered with 429 or 5xx
  tokens: 500000 # the budget of a run, prompts and replies together
  reply_tokens: 2000 # the most in one reply
  page_letters: 4000 # the most characters of a page's text in a prompt
  cache: null # a folder of replies to use and add to, such as an earlier run's replies/

review:
  enabled: false # afterwards, a model reads the pages that were seen (--review)
  pages: 60 # the most that it reads
  together: 4 # pages in one prompt
  bugs: bugs.json # past defects, which its prompts take examples from; null: none

trace: # in the report: each action with its screenshot, requests, scores and requirements
  enabled: null # null: unless the run is part of a sweep or study
  pictures: 200 # the most screenshots, beside those of the episode that the report opens at

mlflow:
  enabled: true
  uri: null # null: MLFLOW_TRACKING_URI, else sqlite:///mlflow.db
  experiment: rlbdd

hydra:
  output_subdir: null # the run folder has config.json
  run:
    dir: ${out}
  sweep:
    dir: ${out}
    subdir: . # each run's folder is named after its settings
  callbacks:
    sweep_start: { _target_: rlbdd.config.SweepStart }
  help:
    app_name: rlbdd run
