# The whole path from a study to its tables, in a minute. It shows nothing about the agents.
sites: { ledger: [create_product] }
seeds: [0, 1]
settings: [budget=20, routes=1, evaluate=false]
variants:
  dqn: [agent=dqn]
  heuristic: [agent=heuristic]
  random: [agent=random]
