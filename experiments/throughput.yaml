# What learning costs in actions a second; scripts/throughput.py runs it and times it.
sites: { ledger: default }
seeds: [0, 1]
settings: [budget=300, enough=null, routes=1, evaluate=false]
variants:
  random: [agent=random]
  dqn: [agent=dqn]
  # It trains as usual, and takes the same kinds of action as random.
  dqn acting at random:
    - agent=dqn
    - agent.epsilon_start=1
    - agent.epsilon_decay=1
    - agent.temperature=null
    - agent.backtrack=false
