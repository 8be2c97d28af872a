"""Pages and their candidates as arrays."""
