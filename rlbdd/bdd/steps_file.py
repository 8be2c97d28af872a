"""The file that makes a folder of features run under plain behave."""

STEPS_FILE = "steps/rlbdd_steps.py"
STEPS = '"""Gives behave the steps that rlbdd writes."""\n\nimport rlbdd.bdd.steps  # noqa: F401\n'
