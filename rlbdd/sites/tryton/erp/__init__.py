"""Seeds and serves Tryton.

It runs as the top-level package `erp` in Tryton's environment, where rlbdd is not installed.
This is the only one of its modules that rlbdd imports.
"""

NAME = "demo"
DATABASE = f"{NAME}.sqlite"
USER = "admin"
WAS_RESET = "was-reset"  # a file beside the database, for the server to notice
