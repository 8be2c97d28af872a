"""`rlbdd heal`: mends the steps of features after a redesign, and never their outcomes."""
