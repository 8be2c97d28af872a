"""`rlbdd record`: a run whose last episode a person plays."""
