"""Django's settings. Importing them writes nothing to disk: `operations.startup` does that."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.utils.translation import to_language

from ownwords.config import Config

_config = Config.read(os.environ)
_public = urlsplit(_config.public_url or "")

GRADING_METHOD = _config.method
SECOND_READER = _config.second_reader
OPEN_COURSES = _config.open_courses
HELP_TEXT = _config.help_text
QUIET_HOURS = _config.quiet_hours
TELEGRAM_WEBHOOK_SECRET = _config.webhook_secret
METRICS_TOKEN = _config.metrics_token
IS_PUBLIC = _config.public_url is not None
# Where links point. Without a public address, start-up puts in the web server's own.
SITE_URL = (_config.public_url or "").rstrip("/") or f"http://127.0.0.1:{_config.link_port or 8000}"

LANGUAGE_CODE = _config.language
# An operator's own translations, then those that come with the package.
LOCALE_PATHS = [_config.home / "locale", Path(__file__).with_name("locale")]
# Only the languages that we have a catalogue for. In any other, Django would translate the dates
# in an English sentence.
_catalogues = (each for root in LOCALE_PATHS for each in root.glob("*/LC_MESSAGES/django.mo"))
_codes = {"en", LANGUAGE_CODE, *(to_language(each.parts[-3]) for each in _catalogues)}
LANGUAGES = [(code, code) for code in sorted(_codes)]

INSTALLED_APPS = [
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "classroom",
    "classroom.privacy",
    "portal",
    "portal.lti",
]
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"

_database: dict[str, Any] = dict(
    dj_database_url.parse(_config.database_url)
    if _config.database_url
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": _config.home / "ownwords.sqlite3"}
)
_sqlite_options = {
    # Without it, two transactions that both go on to write fail at once instead of waiting.
    "transaction_mode": "IMMEDIATE",
    "timeout": 30,
    # The last overwrites what is deleted, so that an erased answer does not linger in the file.
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
}
_options = _sqlite_options if "sqlite" in _database["ENGINE"] else {"connect_timeout": 10}
DATABASES = {
    "default": {
        **_database,
        "OPTIONS": {**_options, **_database.get("OPTIONS", {})},
        "CONN_MAX_AGE": 600,
        "CONN_HEALTH_CHECKS": True,
    }
}

SECRET_KEY = _config.secret_key or ""
# Naming the hosts stops another site from reaching a loopback server through a name of its own.
ALLOWED_HOSTS = ["127.0.0.1", "localhost", *([_public.hostname] if _public.hostname else [])]
CSRF_TRUSTED_ORIGINS = [f"{_public.scheme}://{_public.netloc}"] if _public.netloc else []
# Cookies are shared by every port of a host, so the usual names would collide.
SESSION_COOKIE_NAME = "ownwords_session"
CSRF_COOKIE_NAME = "ownwords_csrf"
CSRF_FAILURE_VIEW = "portal.pages.unsent.with_old_token"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _public.scheme == "https"
SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60 if SECURE_SSL_REDIRECT else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = True
# Putting a domain on the browsers' preload list is for its owner to decide, and hard to undo.
SILENCED_SYSTEM_CHECKS = ["security.W021"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}", "OPTIONS": options}
    for name, options in [
        ("MinimumLengthValidator", {"min_length": 10}),
        ("CommonPasswordValidator", {}),
    ]
]
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60

# `serve` alone puts `portal.chat.sample_urls` in its place.
ROOT_URLCONF = "portal.urls"
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "portal.auth.security.content_security_policy",
    "portal.auth.forms.repeats.ActOnce",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "portal.auth.known_browsers.remember",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": ["portal.auth.forms.authors"],
        },
    }
]
# A picture is an upload, which this leaves out. Everything else is text.
DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
STATIC_URL = "/static/"
# Straight from the package, so that there is no step to collect them.
WHITENOISE_USE_FINDERS = True

LOGGING_CONFIG = None
