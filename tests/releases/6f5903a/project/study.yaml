format: 1
config_dir: mine
sites: { board: [post] }
seeds: [0, 1]
settings: [budget=20, routes=1, first=true, mlflow.enabled=false]
variants:
  guided: [agent=heuristic]
  blind: [agent=random, routes=0]
