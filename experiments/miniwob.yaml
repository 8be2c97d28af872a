# One unaided episode on each of 50 unseen seeds of each task. No agent learns meanwhile.
sites: { miniwob: unreserved }
seeds: [0]
settings: [greedy=true, instances=50, episode.limit=15, routes=0, oracles=none]
variants:
  dqn: [agent=dqn, checkpoint=experiments/weights/miniwob.npz]
  heuristic: [agent=heuristic]
  random: [agent=random]
