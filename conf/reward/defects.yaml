# For symptoms of defects that the run has seldom met.
_target_: rlbdd.maze.rewards.Reward
terms:
  goal: { _target_: rlbdd.maze.rewards.GoalReward, success: 1.0 }
  defects: { _target_: rlbdd.maze.rewards.DefectReward, weight: 0.25 }
