_target_: rlbdd.encoders.minilm.MiniLMEncoder
model: Xenova/all-MiniLM-L6-v2 # on Hugging Face, or a folder; downloaded once, 90 MB
size: 64 # that each embedding is projected to
