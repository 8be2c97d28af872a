_target_: shapes.Shapes
tasks:
  pick:
    goal: Pick the right tile
    until: { text: Well chosen }
    check: {}
