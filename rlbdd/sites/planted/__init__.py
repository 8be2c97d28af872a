"""Switchable defects with their ground truth. No agent or oracle ever sees them."""
