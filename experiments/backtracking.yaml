# Where DQN goes after a failure, and how it explores there.
sites: { ledger: default, oscar: default }
seeds: [0, 1, 2, 3, 4]
settings: [agent=dqn, budget=200, enough=null, routes=1]
variants:
  default: []
  latest state: [agent.backtrack=latest]
  no backtracking: [agent.backtrack=false]
  uniform exploring: [agent.temperature=null]
  paper: [experiment=paper]
