"""Training with no browser: goals that are set in hindsight, on the pages of a survey."""
