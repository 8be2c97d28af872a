# LaVague-style. It needs a model: see `model` in config.yaml.
_target_: rlbdd.llm.agent.ModelAgent
steps: 30 # moves in one attempt
attempts: 3
method:
  _target_: rlbdd.llm.lavague.LaVague
  nearest: 10 # controls that are retrieved for an instruction
  embedder: Xenova/all-MiniLM-L6-v2 # the sentence model, or its folder
