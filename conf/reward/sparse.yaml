# Rewards add up: reward=[shaped,curiosity] has the terms of both.
_target_: rlbdd.maze.rewards.Reward
terms:
  goal: { _target_: rlbdd.maze.rewards.GoalReward, success: 1.0 }
