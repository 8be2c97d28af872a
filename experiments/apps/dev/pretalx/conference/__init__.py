"""Settings and a seed for pretalx.

It runs as the top-level package `conference` in pretalx's environment. This is the only one of
its modules that the launcher imports.
"""

ORGANISER = "organiser@example.com"
DATABASE = "db.sqlite3"
UPLOADS = "media"
