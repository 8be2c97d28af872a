# The headline comparison. Each application is scored with weights that never saw it, on tasks
# that nothing was tuned on. Tryton and Actual are slow, and give the first of their reserved tasks.
#
# Primary metric: restricted mean actions to a goal that the site's data verifies. A miss counts
#   as the budget, and every task weighs the same.
# Holm's family: dqn and actor_critic, each against heuristic and random. That is four tests, in
#   statistics/ratios. Every other figure of the study is descriptive.
sites:
  wagtail: reserved
  gitea: reserved
  oscar: reserved
  tryton: [create_product]
  actual: [open_offbudget_account]
seeds: [100, 101, 102, 103, 104, 105, 106, 107, 108, 109]
settings: [use_reserved=true, budget=150, first=true, routes=0, oracles=none]
variants:
  dqn: [agent=dqn, "checkpoint=experiments/weights/without-{site}.npz"]
  actor_critic: [agent=actor_critic, "checkpoint=experiments/weights/without-{site}.npz"]
  heuristic: [agent=heuristic]
  random: [agent=random]
