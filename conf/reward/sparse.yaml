_target_: rlbdd.maze.rewards.Reward
terms:
  goal: { _target_: rlbdd.maze.rewards.GoalReward, success: 1.0, failure: 0.0 }
