"""A Django project around Oscar.

It runs as the top-level package `shop` in Oscar's environment, where rlbdd is not installed.
This is the only one of its modules that rlbdd imports.
"""

DATABASE = "shop.sqlite3"
SHOPPER_USERNAME = "shopper"
SHOPPER_EMAIL = "shopper@example.com"
