"""Probes act, in a pass after exploring, so that the oracles have more to judge."""
