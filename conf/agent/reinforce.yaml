_target_: rlbdd.agents.reinforce.Reinforce
backtrack: true # after a failure, return to a promising state; latest: to the last one; or false
update_on: always # success: learn from successful episodes alone
hidden: 64
learning_rate: 0.001 # from scratch
tuning_rate: 0.0003 # from trained weights, which larger steps spoil
gamma: 0.9
value_weight: 0.5 # of the baseline's loss
entropy_weight: 0.05 # without it, a policy that has not succeeded yet learns to end its episodes
temperature: 0.3 # divides the corrected heuristic scores to give logits; null: the corrections alone
