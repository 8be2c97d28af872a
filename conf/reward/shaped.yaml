# From the sentence and the endpoint alone.
_target_: rlbdd.maze.rewards.Reward
terms:
  goal: { _target_: rlbdd.maze.rewards.GoalReward, success: 1.0, failure: -0.2 }
  progress: { _target_: rlbdd.maze.rewards.ProgressReward, weight: 0.5 }
  step: { _target_: rlbdd.maze.rewards.StepCost, weight: 0.01 }
