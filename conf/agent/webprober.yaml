# @package _global_
# WebProber-style. It needs a model: see `model` in config.yaml.
agent:
  _target_: rlbdd.llm.webprober.WebProber
  steps: 25
  attempts: 1
review:
  enabled: true
  together: 26 # its whole trajectory
defects:
  audit: false # what our probes find would be put down to the model
writes: 0
