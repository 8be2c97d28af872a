# What DQN sees of a page.
sites: { ledger: default, oscar: default }
seeds: [0, 1, 2, 3, 4]
settings: [agent=dqn, budget=200, enough=null, routes=1]
variants:
  default: [encoder=dom_text]
  dom: [encoder=dom]
  text: [encoder=text]
  minilm: [encoder=minilm]
  vision: [encoder=vision]
  multimodal: [encoder=multimodal]
