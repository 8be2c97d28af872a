# For states that the run has seldom been in.
_target_: rlbdd.maze.rewards.Reward
terms:
  goal: { _target_: rlbdd.maze.rewards.GoalReward, success: 1.0 }
  curiosity: { _target_: rlbdd.maze.rewards.CuriosityReward, weight: 0.05 }
