# The task's cues are hints, and runs with them are labelled so.
_target_: rlbdd.maze.rewards.Reward
terms:
  goal: { _target_: rlbdd.maze.rewards.GoalReward, success: 1.0 }
  cues: { _target_: rlbdd.maze.rewards.CueReward, weight: 0.5 }
