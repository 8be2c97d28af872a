defaults:
  - _self_
  - site: invoiceninja
  - agent: dqn
  - encoder: dom_text
  - reward: shaped
  - browser: chrome
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none

task: null # one of the site's tasks; null: its default
goal: null # a sentence of your own, in place of a task
until: # replaces the task's endpoint; all that are set must hold
  text: null
  url: null # a glob
  element: null # a CSS selector
  error: false # an error notice is shown
  dead_end: false # the page offers nothing to do
start: null # a path or a list of paths, in place of the task's start points
data: {} # values for fields by label, as in +data.City=Leeds

seed: 0
budget: 1500 # browser actions to explore with
first: false # stop exploring at the first success
enough: 10 # stop after this many successes in a row with no shorter route; null: spend the budget
routes: 3 # the most scenarios to keep
evaluate: true # afterwards, let a learner's greedy policy try once, unaided
checkpoint: null # a run folder whose weights the agent starts from
max_candidates: 128 # offered at once; on a fuller page they take turns

episode:
  patience: 10 # decisions without progress; one that finds a new state counts half
  limit: 50 # decisions in all

guards:
  allow: [] # further origins, and labels of destructive controls that may be used
  avoid: [] # further labels to leave alone

mlflow:
  enabled: true
  uri: null # null: MLFLOW_TRACKING_URI, else sqlite:///mlflow.db
  experiment: rlbdd

hydra:
  output_subdir: null # the run folder has config.json
  run:
    dir: runs/${now:%Y-%m-%d_%H-%M-%S_%f}
  sweep:
    dir: runs/${now:%Y-%m-%d_%H-%M-%S_%f}
  help:
    app_name: rlbdd run
