"""A quick, throwaway Spirit that asks nothing of other hosts."""

import os
import secrets
from pathlib import Path

from . import DATABASE, UPLOADS

DATA = Path(os.environ["FORUM_DATA"])

# With no LocaleMiddleware, the browser's language does not count.
LANGUAGE_CODE = "de"
TIME_ZONE = "UTC"
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"

ST_SITE_URL = "http://127.0.0.1"
ST_PRIVATE_FORUM = True
ST_RATELIMIT_ENABLE = False

SECRET_KEY = secrets.token_urlsafe(48)
ALLOWED_HOSTS = ["127.0.0.1", "localhost"]
ROOT_URLCONF = "forum.urls"
LOGIN_URL = "spirit:user:auth:login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "spirit:index"
SPIRIT_PARTS = {
    "core": [],
    "admin": [],
    "search": [],
    "user": ["admin", "auth"],
    "category": ["admin"],
    "topic": ["admin", "favorite", "moderate", "notification", "private", "unread"],
    "comment": ["bookmark", "flag", "flag.admin", "history", "like", "poll"],
}
DJANGO_PARTS = ["auth", "contenttypes", "humanize", "messages", "staticfiles"]
INSTALLED_APPS = [
    *(f"django.contrib.{part}" for part in DJANGO_PARTS),
    *(f"spirit.{part}" for part in SPIRIT_PARTS),
    *(f"spirit.{part}.{each}" for part, inner in SPIRIT_PARTS.items() for each in inner),
    "djconfig",
    "haystack",
]
MIDDLEWARE = [
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    *(f"spirit.user.middleware.{it}Middleware" for it in ("Timezone", "LastSeen", "ActiveUser")),
    "spirit.core.middleware.PrivateForumMiddleware",
    "djconfig.middleware.DjConfigMiddleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                *(f"django.template.context_processors.{it}" for it in ("i18n", "request", "tz")),
                "djconfig.context_processors.config",
            ]
        },
    }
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
DEFAULT_AUTO_FIELD = "django.db.models.AutoField"
# Cached records would outlive a reset.
CACHES = {
    name: {"BACKEND": "django.core.cache.backends.dummy.DummyCache", "TIMEOUT": None}
    for name in ("default", "st_rate_limit")
}
# Without a task queue Spirit never writes to the index, so a reset need not restore it.
HAYSTACK_CONNECTIONS = {
    "default": {
        "ENGINE": "haystack.backends.whoosh_backend.WhooshEngine",
        "PATH": str(DATA / "index"),
    }
}

AUTHENTICATION_BACKENDS = [
    f"spirit.user.auth.backends.{it}AuthBackend" for it in ("Username", "Email")
]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
SESSION_ENGINE = "django.contrib.sessions.backends.signed_cookies"

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 24 * 60 * 60
MEDIA_URL = "/media/"
MEDIA_ROOT = str(DATA / UPLOADS)

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["stderr"], "level": "ERROR"},
}
