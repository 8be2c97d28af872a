# Hunting the planted defects with no goal, and the false alarms without them.
# scripts/score_defects.py matches the reports.
sites: { campus: [none], ledger: [none], oscar: [none], gitea: [none] }
seeds: [0]
settings: [budget=1500, "reward=[curiosity,defects]", site.defects=main, writes=0]
variants:
  dqn: [agent=dqn]
  clean: [agent=dqn, site.defects=null]
  heuristic: [agent=heuristic]
  actor_critic: [agent=actor_critic]
  qlearning: [agent=qlearning]
  crawler: [agent=crawler]
  random: [agent=random]
