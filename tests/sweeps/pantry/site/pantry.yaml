_target_: pantry.Pantry
tasks:
  add:
    goal: Create a spice with name "Mace"
    check: {changes: [{added: spice, values: {name: Mace}}]}
  add_more:
    goal: Create a spice with name "Salt"
    check: {changes: [{added: spice, values: {name: Salt}}]}
  add_other:
    goal: Create a spice with name "Cumin"
    check: {changes: [{added: spice, values: {name: Cumin seed}}]}
  hidden:
    goal: Create a spice with name "Saffron"
    check: {changes: [{added: spice, values: {name: Saffron}}]}
