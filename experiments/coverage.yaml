# States covered and planted defects found with no goal, at equal actions.
# scripts/score_defects.py matches the reports.
sites: { campus: [none], ledger: [none], oscar: [none] }
seeds: [100, 101, 102, 103, 104]
settings: [budget=300, "reward=[curiosity,defects]", site.defects=main, writes=0]
variants:
  dqn: [agent=dqn]
  heuristic: [agent=heuristic]
  qlearning: [agent=qlearning]
  crawler: [agent=crawler]
  random: [agent=random]
