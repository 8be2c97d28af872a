"""Runs the test cases that people write for people: `rlbdd check`."""
