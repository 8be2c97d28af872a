# How often is the first success that an agent claims the deed that was asked for, and no other?
# It gets the sentence alone, and no reset. See docs/benchmark.md; --split chooses train, dev or sealed.
benchmark: ../results/benchmark/tasks.csv
seeds: [0]
settings: [budget=100, first=claim, routes=0, oracles=none, site.reset=false]
variants:
  dqn: [agent=dqn]
  heuristic: [agent=heuristic]
