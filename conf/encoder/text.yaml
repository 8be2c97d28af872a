_target_: rlbdd.encoders.text.TextEncoder
size: 48 # hash buckets
