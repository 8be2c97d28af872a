# One network for MiniWoB++'s 11 tasks, from scratch. Every action counts, shrinking's too.
updates: 1200
settings: [budget=30, episode.patience=6]
rounds:
  - { miniwob: 15 }
  - { miniwob: 25 }
  - { miniwob: 40 }
  - { miniwob: 60 }
