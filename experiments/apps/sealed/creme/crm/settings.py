"""Creme's own settings, less all that needs the network or a second process."""

import os
import secrets
from pathlib import Path

from creme import settings as stock

from . import DATABASE, UPLOADS

globals().update({name: value for name, value in vars(stock).items() if name.isupper()})

_DATA, _HERE = Path(os.environ["CRM_DATA"]), Path(__file__).parent
_LEFT_OUT = ("crudity", "custom_entities", "emails", "geolocation", "recurrents", "vcfs")

INSTALLED_CREME_APPS = [app for app in stock.INSTALLED_CREME_APPS if not app.endswith(_LEFT_OUT)]
INSTALLED_APPS = stock.INSTALLED_DJANGO_APPS + INSTALLED_CREME_APPS
# Tables are made straight from the models, which is far quicker.
MIGRATION_MODULES = dict.fromkeys(
    ["auth", "contenttypes", "sessions", *(app.split(".")[1] for app in INSTALLED_CREME_APPS)]
)
DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": _DATA / DATABASE,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "timeout": 30,
            "transaction_mode": "IMMEDIATE",
            "init_command": "PRAGMA synchronous=OFF",
        },
    }
}

SECRET_KEY = secrets.token_hex()
SITE_DOMAIN = os.environ.get("CRM_ADDRESS", "http://127.0.0.1")
ALLOWED_HOSTS = ["127.0.0.1", "localhost"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
JOBMANAGER_BROKER = "nowhere://"

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English")]
TIME_ZONE = "Europe/London"

MEDIA_ROOT = _DATA / UPLOADS
STATIC_ROOT = _HERE / "assets"
GENERATED_MEDIA_NAMES_FILE = _HERE / "asset_names.py"
GENERATED_MEDIA_NAMES_MODULE = "crm.asset_names"
ROOT_MEDIA_FILTERS: dict[str, str] = {}  # minifying would only slow the first start
