# DQN with its defaults against random, on the default task of each site.
sites: { ledger: default, oscar: default }
seeds: [0, 1, 2, 3, 4]
settings: [budget=1500]
variants:
  dqn: [agent=dqn]
  random: [agent=random, first=true]
