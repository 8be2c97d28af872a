_target_: rlbdd.agents.dqn.DQN
backtrack: true # after a failure, return to a promising stored state
hidden: 64
learning_rate: 0.002
gamma: 0.9
batch_size: 32 # a quarter comes from the best episode
capacity: 2000 # transitions in the replay buffer
updates_per_step: 2
target_rate: 0.02 # how far the target network follows at each update
epsilon_start: 0.9
epsilon_end: 0.1
epsilon_decay: 0.7 # at each success
temperature: 0.7 # of exploratory actions, which follow the maze's promise; null: uniform
margin: 0.2 # by which the best episode's actions are kept ahead
margin_weight: 0.5 # 0: the temporal-difference loss alone
