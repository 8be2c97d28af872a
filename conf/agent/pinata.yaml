# PinATA-style. It needs a model: see `model` in config.yaml.
_target_: rlbdd.llm.agent.ModelAgent
steps: 30 # moves in one attempt
attempts: 3
method:
  _target_: rlbdd.llm.pinata.PinATA
  tries: 4 # at each test step
  moves: 6 # of the actor, in one try
