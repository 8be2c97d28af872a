# The weights that a learner starts from. docs/training.md says how they are made.
# The applications come last, so that --without needs no further search. Wagtail is never in it.
updates: 3000
shares: { generated: 6 }
settings: [budget=40]
settings_of:
  generated: [budget=30]
rounds:
  - { generated: 320 }
  - { gitea: 2, oscar: 2, ledger: 3 }
