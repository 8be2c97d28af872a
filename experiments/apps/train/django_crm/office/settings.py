"""The package's own settings, made quick and cut off from other hosts."""

import os
import secrets
from pathlib import Path

from webcrm import settings as stock

from . import DATABASE, MEDIA

globals().update({name: value for name, value in vars(stock).items() if name.isupper()})

DATA = Path(os.environ["CRM_DATA"])

EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
ADMINS: list[tuple[str, str]] = []
VOIP: list[dict[str, str]] = []

SECRET_KEY = secrets.token_urlsafe(48)
DEBUG = False
ROOT_URLCONF = "office.urls"
MIDDLEWARE = [
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "office.icons.local_icons",
    *stock.MIDDLEWARE,
]
DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA / DATABASE,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": "PRAGMA synchronous=OFF; PRAGMA journal_mode=MEMORY",
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
        },
    }
}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
FIXTURE_DIRS: list[str] = []

STATIC_ROOT = None
STATICFILES_DIRS = [stock.STATIC_ROOT, ("icons", os.environ["CRM_ICONS"])]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 24 * 60 * 60
MEDIA_ROOT = DATA / MEDIA

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["stderr"], "level": "ERROR"},
}
