"""Holds an effect against the requirements of a sentence."""
