"""Carries out the action of a step, by rules."""
