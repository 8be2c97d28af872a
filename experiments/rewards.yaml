# What DQN is paid for. Runs with cues have hints, and are labelled so.
sites: { ledger: default, oscar: default }
seeds: [0, 1, 2, 3, 4]
settings: [agent=dqn, budget=200, enough=null, routes=1]
variants:
  default: [reward=shaped]
  sparse: [reward=sparse]
  cues: [reward=cues]
  curiosity: [reward=curiosity]
  shaped+curiosity: ["reward=[shaped,curiosity]"]
  shaped+defects: ["reward=[shaped,defects]"]
