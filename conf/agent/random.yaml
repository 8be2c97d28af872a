_target_: rlbdd.agents.random.RandomAgent
backtrack: false
