"""Django's settings for the tests that run in this process.

They always use a database of their own, whatever the environment names.
"""

from ownwords.settings import *  # noqa: F403

DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
SECRET_KEY = "only for tests"
GRADING_METHOD = "similarity"
SECOND_READER = None
OPEN_COURSES = False
# Most tests run by the real clock, at any hour.
QUIET_HOURS = None
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
LANGUAGE_CODE = "en"
