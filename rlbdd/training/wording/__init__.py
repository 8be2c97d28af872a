"""Trains the text model of `rlbdd.language`."""
