_target_: rlbdd.encoders.vision.VisionEncoder
width: 96 # of the screenshot, as the CNN sees it
height: 64
patch: 16 # the side of each candidate's patch
channels: 16
