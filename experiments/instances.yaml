# The shipped weights, unaided, on the tasks that they were trained on, with values that they were not.
sites:
  ledger: unreserved
  oscar: unreserved
  gitea: unreserved
  tryton: [create_party, rename_party, change_price]
  actual: [add_account, add_category]
seeds: [100]
settings: [greedy=true, instances=5, episode.limit=25, routes=0, oracles=none]
variants:
  dqn: [agent=dqn]
  heuristic: [agent=heuristic]
