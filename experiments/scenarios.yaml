# Routes and manual work: what is left by a sentence and an endpoint, and whether it passes.
sites: { ledger: [create_quote], oscar: [edit_profile], gitea: [create_milestone] }
seeds: [100, 101, 102, 103, 104]
settings: [use_reserved=true, budget=150, first=true, routes=1, replays=3]
variants:
  dqn: [agent=dqn, "checkpoint=experiments/weights/without-{site}.npz"]
