# A model hunting the planted defects, alone and after our exploring, and its false alarms.
# There is no bug database: it would tell each run what the earlier ones had found.
sites: { campus: [none], ledger: [none], oscar: [none], gitea: [none] }
seeds: [0, 1, 2]
settings: [budget=1500, "reward=[curiosity,defects]", site.defects=main, writes=0, review.bugs=null, model.temperature=0.3]
variants:
  webprober: [agent=webprober]
  webprober clean: [agent=webprober, site.defects=null]
  dqn: [agent=dqn]
  dqn reviewed: [agent=dqn, review.enabled=true]
  dqn reviewed clean: [agent=dqn, review.enabled=true, site.defects=null]
