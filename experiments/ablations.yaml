# The other agents, and what each part does for DQN. Runs go on after their first success.
# Only the default encoder has trained weights, so compare the other encoders with `scratch`.
sites: { ledger: [create_quote], oscar: [edit_profile], gitea: [create_milestone] }
seeds: [100, 101, 102, 103, 104]
settings: [use_reserved=true, budget=100, enough=null, routes=0, oracles=none, "checkpoint=experiments/weights/without-{site}.npz"]
variants:
  default: []
  actor_critic: [agent=actor_critic]
  reinforce: [agent=reinforce]
  heuristic: [agent=heuristic, checkpoint=null]
  similarity: [agent=similarity, checkpoint=null]
  qlearning: [agent=qlearning, checkpoint=null]
  crawler: [agent=crawler, checkpoint=null]
  # Pretraining.
  generated only: [checkpoint=experiments/weights/generated.npz]
  scratch: [checkpoint=null, pretrained=false]
  # Encoders.
  dom_text: [checkpoint=null, encoder=dom_text]
  multimodal: [checkpoint=null, encoder=multimodal]
  # Rewards. Cues are hints, and are labelled so.
  sparse: [reward=sparse]
  cues: [reward=cues]
  # Backtracking.
  latest state: [agent.backtrack=latest]
  no backtracking: [agent.backtrack=false]
  paper: [checkpoint=null, experiment=paper]
