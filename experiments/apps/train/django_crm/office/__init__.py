"""Settings and a seed for Django-CRM. It runs as the top-level package `office`, without rlbdd."""

USER = "dana"
DATABASE = "crm.sqlite3"
MEDIA = "media"
