"""Several goals in one command, on one maze."""
