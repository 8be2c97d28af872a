# How soon DQN reaches each task that is not reserved, and whether its scenario passes.
sites: [ledger, oscar, gitea, tryton, actual]
tasks: unreserved
seeds: [0, 1, 2]
settings: [budget=500, first=true, routes=1, mlflow.enabled=false]
variants:
  dqn: [agent=dqn]
replays: 3
