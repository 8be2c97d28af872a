"""The project that runs in Creme's own environment."""

ADMIN = "root"
DATABASE = "creme.sqlite3"
UPLOADS = "uploads"
