"""A site as a maze: states, candidate actions, the graph, objectives and rewards."""
