"""From what a hunt has seen to a file of goals, each with a route to try first."""
