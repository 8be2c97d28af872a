"""Runs in Calibre-Web's own environment."""

ADMIN = "admin"
SETTINGS = "app.db"
BOOKS = "books"  # a folder of files, with the catalogue in it
CATALOGUE = "metadata.db"
WAS_RESET = "was-reset"  # a file that tells the server to forget what it has read
