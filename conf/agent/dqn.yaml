_target_: rlbdd.agents.dqn.DQN
backtrack: true # after a failure, return to a promising state; latest: to the last one; or false
update_on: always # success: keep the updates until an episode succeeds
double: true # the online network picks the next action, and the target network values it
dueling: true # a score is the page's value plus the candidate's advantage; false: the advantage alone
n_step: 1 # rewards summed before bootstrapping
prioritised: false # replay steps by the size of their error
priority_exponent: 0.6
priority_correction: 0.6 # the exponent of the importance weights
hidden: 64
learning_rate: 0.002 # from scratch
tuning_rate: 0.0003 # from trained weights, which larger steps spoil
gamma: 0.9
batch_size: 16 # with a margin loss, a quarter comes from the best episode
capacity: 2000 # transitions in the replay buffer
updates_per_step: 1
target_rate: 0.02 # how far the target network follows at each update
epsilon_start: 0.9
epsilon_end: 0.1
epsilon_decay: 0.7
epsilon_falls_with: success # before the first there is little to exploit; or episode
temperature: 0.3 # of exploratory actions; null: they are uniform, and values leave the heuristic score out
margin: 0.2 # by which the best episode's actions are kept ahead
margin_weight: 2.0 # 0: the temporal-difference loss alone
