# The learners against the baselines. Every run spends its whole budget, and none has hints.
sites: { ledger: default, oscar: default }
seeds: [0, 1, 2, 3, 4, 5]
settings: [budget=200, enough=null, routes=1]
variants:
  dqn: [agent=dqn]
  reinforce: [agent=reinforce]
  actor_critic: [agent=actor_critic]
  heuristic: [agent=heuristic]
  heuristic at 0.7: [agent=heuristic, agent.temperature=0.7]
  similarity: [agent=similarity]
  qlearning: [agent=qlearning]
  crawler: [agent=crawler]
  random: [agent=random]
