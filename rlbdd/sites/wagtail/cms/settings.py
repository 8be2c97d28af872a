"""A quick, throwaway Wagtail that asks nothing of other hosts."""

import os
import secrets
from pathlib import Path

from . import DATABASE, UPLOADS

DATA = Path(os.environ["CMS_DATA"])

# Each of these four would otherwise reach another host.
WAGTAIL_ENABLE_UPDATE_CHECK = False
WAGTAIL_GRAVATAR_PROVIDER_URL = None
WAGTAILEMBEDS_FINDERS: list[dict[str, str]] = []
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"

WAGTAIL_SITE_NAME = "Millbrook Library"
WAGTAILADMIN_BASE_URL = os.environ.get("CMS_ADDRESS", "http://127.0.0.1")

SECRET_KEY = secrets.token_urlsafe(48)
DEBUG = False
ALLOWED_HOSTS = ["127.0.0.1", "localhost"]
ROOT_URLCONF = "cms.urls"
WAGTAIL_PARTS = [
    "contrib.forms", "contrib.redirects", "embeds", "sites", "users", "snippets", "documents",
    "images", "search", "admin",
]  # fmt: skip
DJANGO_PARTS = ["auth", "contenttypes", "messages", "staticfiles"]
INSTALLED_APPS = [
    "cms",
    *(f"wagtail.{part}" for part in WAGTAIL_PARTS),
    "wagtail",
    "django_filters",
    "modelcluster",
    "taggit",
    *(f"django.contrib.{part}" for part in DJANGO_PARTS),
]
MIDDLEWARE = [
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "wagtail.contrib.redirects.middleware.RedirectMiddleware",
]
# With no loaders named, Django caches compiled templates.
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "django.template.context_processors.request",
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
CACHES = {"default": {"BACKEND": "django.core.cache.backends.dummy.DummyCache"}}

# The default hasher takes a good part of a second on every sign-in, by design.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Sessions kept outside the database survive a reset.
SESSION_ENGINE = "django.contrib.sessions.backends.signed_cookies"

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 24 * 60 * 60
MEDIA_URL = "/media/"
MEDIA_ROOT = str(DATA / UPLOADS)

LANGUAGE_CODE = "en"
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["stderr"], "level": "ERROR"},
}
