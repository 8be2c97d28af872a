# The same tasks from the sentence alone. The site's data says which inferred endpoints are right.
sites: [ledger, oscar, gitea, tryton, actual]
tasks: unreserved
seeds: [0]
settings: [budget=150, infer=true, enough=2, evaluate=false, routes=1, mlflow.enabled=false]
variants:
  dqn: [agent=dqn]
