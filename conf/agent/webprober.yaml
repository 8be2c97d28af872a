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
  audit: false # otherwise the model would get credit for what the probes find
writes: 0
