# Adaptation: the ledger after every change of docs/heal.md, with weights that knew it before.
sites: { ledger: [create_invoice, create_client, archive_client] }
seeds: [100, 101, 102, 103, 104]
settings: [site.redesign=all, budget=150, first=true, routes=0, oracles=none]
variants:
  knew it: [agent=dqn]
  never saw it: [agent=dqn, checkpoint=experiments/weights/without-ledger.npz]
  scratch: [agent=dqn, pretrained=false]
  heuristic: [agent=heuristic]
