"""Gives behave the steps that rlbdd writes."""

import rlbdd.bdd.steps  # noqa: F401
