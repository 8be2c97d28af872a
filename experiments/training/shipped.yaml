# The weights that a learner starts from. docs/training.md says how they are made.
updates: 3000
hindsight:
  goals: ../wording/sites
  surveys: # Actual's pages have no addresses of their own, so only its routes are walked
    { spirit: 220, oscar_large: 200, ledger: 200, wagtail_large: 240, gitea_large: 260,
      django_crm: 230, tryton_large: 170, tiddlywiki: 130, actual_large: 0 }
rounds:
  - { generated: 200, gitea: 1, oscar: 1, ledger: 2 }
shares: { generated: 5, tryton_large: 0.5, tiddlywiki: 0.2, actual_large: 0.2, gitea: 0.2, oscar: 0.2 }
settings: [budget=40]
settings_of:
  generated: [budget=30]
