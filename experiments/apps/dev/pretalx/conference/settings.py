"""A quick, throwaway pretalx that sends no mail."""

from pretalx import settings as stock

globals().update({name: value for name, value in vars(stock).items() if name.isupper()})

EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

stock.DATABASES["default"]["CONN_MAX_AGE"] = None
stock.DATABASES["default"]["OPTIONS"] = {
    "init_command": "PRAGMA synchronous=OFF; PRAGMA journal_mode=MEMORY",
    "transaction_mode": "IMMEDIATE",
    "timeout": 30,
}
# Making the tables from the models is far quicker than two hundred migrations.
MIGRATION_MODULES = {app.rpartition(".")[2]: None for app in stock.INSTALLED_APPS}

# Straight from the package, with nothing to collect.
stock.STORAGES["staticfiles"]["BACKEND"] = "django.contrib.staticfiles.storage.StaticFilesStorage"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 24 * 60 * 60
