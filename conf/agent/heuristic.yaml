_target_: rlbdd.agents.heuristic.Heuristic
backtrack: true # after a failure, return to a promising state; latest: to the last one; or false
temperature: 0.3 # of its softmax over heuristic scores; the best of 0.3, 0.7 and 1.2 on tuning tasks
repeat: 0.9 # once it has succeeded, the share of episodes that replay the cheapest known way
