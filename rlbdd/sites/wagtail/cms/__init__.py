"""A Django project around Wagtail.

It runs as the top-level package `cms` in Wagtail's environment, where rlbdd is not installed.
This is the only one of its modules that rlbdd imports.
"""

ADMIN = "admin"
DATABASE = "cms.sqlite3"
UPLOADS = "uploads"
