"""A Django project around Spirit. It runs as the top-level package `forum`, without rlbdd."""

ADMIN = "vorstand"
DATABASE = "forum.sqlite3"
UPLOADS = "uploads"
