_target_: rlbdd.encoders.base.Joined
parts:
  - _target_: rlbdd.encoders.dom.DomEncoder
  - _target_: rlbdd.encoders.text.TextEncoder
    size: 48
