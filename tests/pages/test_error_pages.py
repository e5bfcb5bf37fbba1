"""The pages that Django shows by itself. None may need the database, which may be what failed."""

import pytest
from django.test import Client


@pytest.mark.parametrize(
    ("method", "path", "host", "status", "heading"),
    [
        ("GET", "/nothing", "localhost", 404, "Page not found"),
        ("POST", "/sign-in", "localhost", 403, "That form is out of date"),
        ("GET", "/", "elsewhere", 400, "That request was not understood"),
        # These tests may not use the database, so joining fails.
        ("GET", "/join/CODE", "localhost", 500, "Something went wrong"),
    ],
)
def test_each_is_styled_and_leads_home(method, path, host, status, heading):
    visitor = Client(enforce_csrf_checks=True, raise_request_exception=False)
    response = visitor.generic(method, path, headers={"Host": host})
    assert response.status_code == status
    assert all(each in response.text for each in (heading, "pages.css", 'href="/"'))
