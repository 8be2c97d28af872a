// Write no measured number here: take it from `facts`, which paper/facts.py fills.
#import "layout.typ": article, drawing, facts, results

#show: article.with(
  title: "Does Learning Help an Agent to Test a Web Application That It Has Never Seen?",
  abstract: [
    rlbdd is given a web application and a sentence. It searches the application in a real browser
    until the sentence is carried out, and leaves a Gherkin scenario that runs with no model. We ask
    what its learning adds to its search, by comparing it with a twin that has the same search and no
    network. On #facts.tasks reserved tasks in #facts.applications real applications, each left out
    of training, DQN needed #facts.dqn-heuristic of the twin's actions (95% interval
    #facts.dqn-heuristic-interval) and #facts.dqn-random of a random agent's. The difference from the
    twin is not significant: learning saved much on some tasks and cost on others. On MiniWoB++, where
    training and test share their tasks, it raised success from #facts.miniwob-heuristic to
    #facts.miniwob-dqn in #facts.miniwob-actions actions. Most of what the tool achieves on an unseen
    application is owed to its perception and its search.
  ],
)

= Introduction

Mughal @mughal proposes to treat a web application as a maze, to let a reinforcement-learning agent
find routes through it, and to keep the best routes as behaviour-driven tests. The proposal asks four
questions: how much of an application is covered, which defects are found, how learning proceeds, and
what routes result. It reports no measurements. We built the method, changed it where it did not work,
and answer those questions here.

We add a fifth. An agent that beats random clicking may owe that to anything in its design, and one
similar project reports that its learner added nothing @semantic. So we
compare each learner with a twin from which only the network is taken away. Our aim was to show that a
learner needs half the twin's actions on an application that it was not trained on. We did not reach
that aim. @targets lists it with our other targets.

#results("targets", words: 3)[The targets, which were set before the work began.]

= Method

*The maze.* One script reads the controls that a person could use on a page. From them the maze builds
_candidates_: a click, a hover, a key, a value of the sentence in a field that fits it, or the filling
of a whole form. A state is what can be done on the page and where each of the sentence's values
stands; ids, dates and repeated rows are folded away. An episode succeeds when an endpoint, such as a
notice, appears and the sentence's values went with the submission that caused it. Every field of a
form, every replayed step and every reset counts as an action.

*Search.* Each candidate has a _heuristic score_: a fixed weighting of features that mean the same on any site,
such as "enters a value of the sentence", less a term for how often the control has been tried. After
a failed episode the agent replays the cheapest known way to a state that is far along and has a
promising untried candidate, and explores from there, as in Go-Explore @goexplore. The twin,
`heuristic`, is the heuristic score and backtracking alone.

*Learners.* One small network gives a page a value, and each of its candidates a _correction_ that is added
to the heuristic score. Its inputs are those features, the control's role, and how its words stand to the sentence.
During a run it is trained by double DQN @dqn @double, by advantage actor-critic or by REINFORCE. The
reward is the goal, a potential on the progress of the sentence's values, and a small cost per action.

*Pretraining.* A run is too short to learn much from, so the network starts from weights that are
trained in rounds. The weights so far search for a goal; if they fail, a guided search goes on. The
route is shrunk, its distances to the goal are backed up over the search's graph, and the network is
fitted to prefer, on each page that was met, the candidates that lead nearest. The shipped weights took
#facts.generated-actions actions on #facts.generated-searches generated applications, which run in
memory, and #facts.application-actions on our own site and four real ones. No written route is used.

*Defects and scenarios.* Oracles watch pages and traffic for errors, broken links, wrong totals and the
like, and a report is made only if it can be reproduced. With no goal, the agent works through a list
of untried controls and probes of forms. A successful route is shrunk, written as Gherkin with
assertions, and replayed from its text.

= Set-up

The real applications are Django Oscar (a shop), Gitea (a code forge), Tryton (an ERP), Actual (a
budget) and Wagtail (a CMS). The ledger, an invoicing site, and `campus`, a content site, are our own,
and their figures are never pooled with the others. Success is decided by a query of the application's
data, which no agent sees.

The main study has #facts.tasks tasks that were reserved from all tuning, #facts.seeds seeds and a
budget of #facts.budget actions, in #facts.runs runs. Each application is scored with weights that were
trained without it. The heuristic score was tuned on other tasks of all but Wagtail, on which nothing was
tuned. The metric, the tasks and the family of four tests were fixed in a file before the study ran.
The metric is the mean number of actions to a verified goal, with a miss counted as the budget.
Intervals resample tasks and then seeds. The test flips the sign of each task's difference, and has
Holm's correction. All other figures are descriptive. Those of ablations, coverage, the redesign and
scenarios rest on #facts.ablations-seeds seeds.

The baselines share the learners' perception, candidates, values and budget. Besides `heuristic` and
`random` they are `crawler`, after Crawljax @crawljax; `qlearning`, tabular and driven by curiosity,
after WebExplor @webexplor; and `similarity`, which takes the label nearest in meaning to the sentence.
They are written from descriptions, and are not those tools.

= Results

== Transfer to an application that was left out

#results("headline", words: 2)[
  Mean actions to a verified goal, and in brackets the runs that reached it. "Written" is the length of
  a route that was written for the task, and that no learner saw.
]
#results("ratios", words: 2)[The tests that were fixed in advance.]
#drawing("headline")[The share of runs that have reached the goal, over tasks and seeds.]

DQN reached the goal in #facts.all-dqn-reached runs, actor-critic in #facts.all-actor_critic-reached,
`heuristic` in #facts.all-heuristic-reached and `random` in #facts.all-random-reached (@headline).
Neither learner differs significantly from `heuristic` (@ratios): DQN was ahead on #facts.tasks-won
tasks and behind on #facts.tasks-lost. Its median run took #facts.all-dqn-times times the actions of
the written route, and `heuristic`'s took #facts.all-heuristic-times times; on Wagtail alone, with its
many misses, they took #facts.unseen-dqn-times and #facts.unseen-heuristic-times times. The ratio to
`random` says little, because `random` nearly always stops at the budget, and each miss of a learner
costs as much. Learning also costs time: on shared cores an action took DQN #facts.dqn-seconds s and
`heuristic` #facts.heuristic-seconds s. At equal time on each task, they reached the goal in
#facts.dqn-in-time and #facts.heuristic-in-time runs.

The two panels of @headline-figure differ. Where the heuristic score had been tuned on the application's other
tasks, `heuristic` needed #facts.known-heuristic actions and DQN #facts.known-dqn. On Wagtail they
needed #facts.unseen-heuristic and #facts.unseen-dqn. That fits the view that pretraining does in
general what tuning does for one site. It rests on one application, and we did not test it.

In the failed runs that we read, the actions went to three things. The agent wandered after a name in
the sentence while the right section lay behind a closed menu. It worked on the wrong record. Or it met
the endpoint by the wrong change, which the data refuted in #facts.false-runs of DQN's runs; since
no agent sees that verdict, it then repeated that change. We wrote general rules for some of these after
the study's code was fixed. With them, DQN reaches Wagtail's goals in #facts.followup-dqn-reached runs
and #facts.followup-dqn actions, and `heuristic` in #facts.followup-heuristic-reached and
#facts.followup-heuristic. Those are figures on tasks that were tuned on, and #facts.followup-false-runs of
DQN's runs still made a wrong change. Every other figure in this
paper is from before those rules, and from before we raised the policy learners' entropy bonus.

== New instances of known tasks

#results("miniwob")[Success on MiniWoB++, in one episode on each of #facts.miniwob-instances unseen seeds.]

One network was trained from scratch on the #facts.miniwob-tasks MiniWoB++ @wge tasks of DOM-Q-NET
@domqnet, with the raw reward, no demonstrations and no code for any task. It solves #facts.miniwob-dqn
of unseen instances (@miniwob). Our candidates are larger than DOM-Q-NET's actions, as `random`'s
#facts.miniwob-random shows, so the fair measure of learning is the gain over `heuristic`'s
#facts.miniwob-heuristic.

We also gave the shipped greedy policy other names and amounts in the tasks that it was trained on. It
solves #facts.instances-real-dqn instances of #facts.instances-real-tasks tasks on real applications, and
#facts.instances-ledger-dqn instances of #facts.instances-ledger-tasks tasks on the ledger. But the heuristic score was tuned on the
same tasks, and `heuristic` solves #facts.instances-real-heuristic and #facts.instances-ledger-heuristic.
Three further tasks are never reached, so nothing was trained on them, and they are not counted.

== Coverage and defects

#results("coverage", words: 2)[
  With no goal and #facts.coverage-budget actions: means, with the half-width of a 95% t interval.
]
#drawing("coverage")[States covered with no goal. On `campus`, `dqn` and `heuristic` run out of work and stop.]

With no goal, DQN starts from scratch and is rewarded for novelty and for symptoms of defects. It
covers more states than `crawler` and `qlearning` on the ledger and on Oscar (@coverage). On `campus`
it has done all that it thinks worth doing after #facts.campus-stop actions, and stops with
#facts.campus-dqn states against `crawler`'s #facts.campus-crawler. Then `crawler` goes on, and passes it
(@coverage-figure). DQN also finds more of the planted defects than those baselines, which have the same
oracles. But `heuristic` does as well on both counts, so the credit is the search's.

== Learning dynamics

#results("ablations")[
  Other agents, and DQN with one part changed, in #facts.ablations-budget actions. Left: mean actions to
  the first success, and the runs that had one. Right: successes in a run.
]
#drawing("learning")[Successes as a run goes on. A steeper line is a shorter or a surer route.]
#results("redesign")[Mean actions to the goal on the redesigned ledger, and the runs that reached it.]

Once a learner has found a route it keeps to it, and successes accrue at a steady rate
(@learning-figure). `heuristic` does the same by replaying its graph. These three tasks are all of
applications that the heuristic score was tuned on. There, pretraining brings the first success sooner on Oscar and
later on Gitea and the ledger, and the encoder and the reward change little (@ablations). Backtracking
by heuristic score more than doubles the successes on Gitea, where early episodes fail. Of the agents that do
not read that score, only `similarity` reaches a goal, and only on Oscar. The algorithm as it was published,
with uniform exploration and updates on success alone, reaches none, even though it is given hints.

For adaptation we made every change of our redesign benchmark to the ledger at once: renamed controls,
folded menus, forms in steps, and a notice that keeps coming back. That defeats nearly every agent
within #facts.redesign-budget actions (@redesign). Pretrained weights still do the simplest task, which
`heuristic` never does, but having been trained on the old design is no advantage.

== Routes and manual work

#results("scenarios", words: 2)[Lines for each passing scenario.]

Of #facts.scenario-runs runs, #facts.scenarios left a scenario, and those passed #facts.replays replays
under plain behave (@scenarios). Each needed #facts.lines-by-hand lines from its user, and has
#facts.lines-generated. Shrinking removes what is needless, but does not look for a better way in: the
Gitea scenario can reach the form for a new milestone through the form of an old one. The count leaves
out the time to read a scenario, which a wrong change at a right endpoint makes necessary.

= Negative findings

#results("trials", words: 3)[Changes that were tried on tuning tasks: mean actions to the goal, and a paired interval.]

On generated applications of unseen themes, the shipped weights reach #facts.generated-learner-reached
goals in #facts.generated-learner actions, and `heuristic` #facts.generated-heuristic-reached in
#facts.generated-heuristic. No such gain is shown on real applications. A network that is fitted
to generated ones is too sure of itself elsewhere, so we drop features at random and penalise corrections
that overrule the heuristic score; it still sometimes prefers a harmless menu to the right link.

@trials lists what else we tried. Backing values up over the graph, to choose an action or where to
return to, made no clear difference. Nor did letting corrections fade after failures. Given features for how
often a control had been tried, the network learned that what is tried often is right. Hindsight goals
@hindsight, made from the notices that a run with no goal meets, gave a small gain over generated
applications alone. We train on the stated tasks of the same sites, and did not measure hindsight on
top of those.

= Threats to validity

*Tuning.* The weights of the heuristic score, its rules and some of the generator's layouts were written after
reading runs on four of the five applications. Leaving one out of training does not undo that. It
may favour `heuristic` most, but every agent that reads the score gains from it.

*Power.* With #facts.tasks tasks, and effects that differ in sign between them, the study could only
have shown a large and steady gain. It does not show that there is none. Half the tasks are easy
for every guided agent, and leave little to gain; one was solved by none.

*Our own benchmark.* The tasks, written routes, planted defects, redesigns and generated applications
are model-written, like the tool. The oracles were tuned on these defects, so the shares found compare
agents and predict nothing for another site. A state is our own abstraction, and is not code coverage.

*Baselines and scale.* The published algorithm gives no hyperparameters, so those are ours, and our
budgets may be far smaller than it was meant for. We count actions and not time. Runs shared two cores,
and a browser's timing makes a seed repeat only roughly. All applications and sentences are in English.

#bibliography("references.yaml", style: "ieee", title: "References")
