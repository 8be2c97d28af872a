# NaviQAte-style. It needs a model: see `model` in config.yaml.
_target_: rlbdd.llm.agent.ModelAgent
steps: 30 # moves in one attempt
attempts: 3
method:
  _target_: rlbdd.llm.naviqate.NaviQAte
  top: 40 # actions that the model chooses among
  used: 0.5 # each use of an action multiplies its score by this
  embedder: Xenova/all-MiniLM-L6-v2 # the sentence model, or its folder
