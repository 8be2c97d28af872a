_target_: rlbdd.agents.similarity.Similarity
backtrack: false
model: Xenova/all-MiniLM-L6-v2 # on Hugging Face, or a folder
used: 0.5 # each use of a control multiplies its score by this
