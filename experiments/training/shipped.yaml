# The weights that a learner starts from. docs/training.md says how they are made.
# The applications come last, so that --without needs no further search. Wagtail is never in it.
updates: 3000
shares: { generated: 20 }
settings: [budget=40]
settings_of:
  generated: [budget=30]
tasks: # their other tasks are never reached, and so teach nothing
  tryton: [create_party, rename_party, change_price]
  actual: [add_account, add_category]
rounds:
  - { generated: 600 }
  - { generated: 1800 }
  - { tryton: 3, actual: 3, gitea: 4, oscar: 4, ledger: 4 }
