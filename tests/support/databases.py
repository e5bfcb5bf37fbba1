"""Pointing this process, and the threads that it starts, at another database."""

from contextlib import contextmanager

import dj_database_url
from django.db import connections


@contextmanager
def connected_to(url):
    """The caller has pytest-django's leave to use a database."""
    usual, usual_settings = connections["default"], connections.settings["default"]
    configured = connections.configure_settings({"default": dj_database_url.parse(url)})
    connections.settings["default"] = configured["default"]
    del connections["default"]
    try:
        yield
    finally:
        connections["default"].close()
        connections.settings["default"], connections["default"] = usual_settings, usual
