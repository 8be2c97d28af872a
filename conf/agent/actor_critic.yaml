_target_: rlbdd.agents.actor_critic.ActorCritic
backtrack: true # after a failure, return to a promising state; latest: to the last one; or false
update_on: always # success: learn from successful episodes alone
rollout: 8 # the most steps between two updates
hidden: 64
learning_rate: 0.001 # from scratch
tuning_rate: 0.0003 # from trained weights, which larger steps spoil
gamma: 0.9
gae_lambda: 0.9 # 0: one-step errors; 1: whole returns
value_weight: 0.5 # of the critic's loss
entropy_weight: 0.05
temperature: 0.3 # divides the corrected heuristic scores to give logits; null: the corrections alone
