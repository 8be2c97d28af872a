# Only pixels tell the right one of six tiles, so any other encoder succeeds one time in six.
config_dir: shapes
sites: { shapes: default }
seeds: [0, 1, 2, 3, 4]
settings: [agent=dqn, agent.backtrack=false, agent.margin_weight=0, agent.batch_size=32, agent.updates_per_step=2, budget=300, enough=null, routes=1]
variants:
  vision: [encoder=vision]
  default: [encoder=dom_text]
