"""Defects: noticed while exploring, and reproduced before they are reported."""
