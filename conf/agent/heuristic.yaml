_target_: rlbdd.agents.heuristic.Heuristic
backtrack: true # after a failure, return to a promising state; latest: to the last one; or false
temperature: 0.3 # of its choices, which follow the maze's promise
repeat: 0.9 # once it has succeeded, the share of episodes that replay the cheapest known way
