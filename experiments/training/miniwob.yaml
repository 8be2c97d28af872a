# One network for MiniWoB++'s 11 tasks, from scratch. Every action counts, shrinking's too.
updates: 800
settings: [budget=30, episode.patience=6]
rounds:
  - { miniwob: 8 }
  - { miniwob: 16 }
  - { miniwob: 40 }
  - { miniwob: 70 }
