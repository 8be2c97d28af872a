# How soon DQN reaches each task that is not reserved, and whether its scenario passes.
sites: { ledger: unreserved, oscar: unreserved, gitea: unreserved, tryton: unreserved, actual: unreserved }
seeds: [1, 2, 3]
settings: [budget=500, first=true, routes=1, replays=3]
variants:
  dqn: [agent=dqn]
