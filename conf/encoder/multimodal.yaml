# Structure, meaning and pixels, fused by the learner's first layer.
_target_: rlbdd.encoders.base.Joined
parts:
  - _target_: rlbdd.encoders.dom.DomEncoder
  - _target_: rlbdd.encoders.minilm.MiniLMEncoder
    model: Xenova/all-MiniLM-L6-v2
  - _target_: rlbdd.encoders.vision.VisionEncoder
