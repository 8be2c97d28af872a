_target_: rlbdd.encoders.base.Joined
parts:
  - _target_: rlbdd.encoders.dom.DomEncoder
  - _target_: rlbdd.encoders.likeness.LikenessEncoder
  - _target_: rlbdd.encoders.meaning.MeaningEncoder
    score: true # false: the network is not shown the heuristic score
