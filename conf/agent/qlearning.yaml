_target_: rlbdd.agents.qlearning.QLearning
backtrack: true # after an episode with no new state, replay to the rarest transition
gamma: 0.95
temperature: 0.1 # of the softmax over its values
reward_weight: 1.0 # of the run's reward, beside its own curiosity; 0: it ignores the goal
