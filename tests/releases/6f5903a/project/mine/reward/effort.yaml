_target_: rlbdd.maze.rewards.Reward
terms:
  effort: { _target_: effort.Effort, weight: 0.01 }
