# The written routes of the headline's tasks: the fewest actions that are known to do them.
sites:
  wagtail: reserved
  gitea: reserved
  oscar: reserved
  tryton: [create_product]
  actual: [open_offbudget_account]
seeds: [100]
settings: [budget=150, routes=0, oracles=none]
variants:
  scripted: [agent=scripted]
