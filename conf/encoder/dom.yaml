_target_: rlbdd.encoders.dom.DomEncoder
