# The score that the site itself gives, as `until.score` reads it.
_target_: rlbdd.maze.rewards.Reward
terms:
  score: { _target_: rlbdd.maze.rewards.ScoreReward, weight: 1.0 }
