"""A real browser behind plain data: pages in, actions out."""
