# The testers that ask a model, against ours. Set RLBDD_MODEL_URL and RLBDD_MODEL first.
# Our agents were tuned on these tasks and the prompts were not, which favours ours.
sites: { ledger: unreserved, oscar: unreserved, gitea: unreserved, tryton: unreserved, actual: unreserved }
seeds: [0, 1, 2, 3]
settings: [budget=500, first=true, routes=1, replays=3, model.temperature=0.3] # so that seeds differ
variants:
  lavague: [agent=lavague]
  naviqate: [agent=naviqate]
  pinata: [agent=pinata]
  similarity: [agent=similarity]
  heuristic: [agent=heuristic]
  dqn: [agent=dqn]
