# Tasks from the sentence alone. The site's data says which inferred endpoints are right.
sites: { ledger: unreserved, oscar: unreserved, gitea: unreserved, tryton: unreserved, actual: unreserved }
seeds: [1]
settings: [budget=150, infer=true, enough=2, evaluate=false, routes=1]
variants:
  dqn: [agent=dqn]
