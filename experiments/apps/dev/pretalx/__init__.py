"""pretalx, a conference planner."""
