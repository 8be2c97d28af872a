"""Judges the expectation of a step, by rules."""
