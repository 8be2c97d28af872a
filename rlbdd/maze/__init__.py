"""A site as a maze: states, candidate actions, the graph, backtracking and rewards."""
