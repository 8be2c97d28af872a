format: 1
rounds:
  - { generated: 2 }
  - { generated: 2 }
updates: 5
shares: { generated: 2 }
settings: [agent.hidden=4, pretrained=false]
settings_of: { generated: [budget=30] }
