# The weights that a learner starts from. docs/training.md says how they are made.
# The applications come last, so that --without needs no further search. Wagtail is never in it.
updates: 3000
shares: { generated: 20 }
settings: [budget=60]
settings_of:
  generated: [budget=30]
rounds:
  - { generated: 600 }
  - { generated: 1600 }
  - { ledger: 4, oscar: 4, gitea: 4, tryton: 2, actual: 2 }
