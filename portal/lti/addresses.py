"""This server's addresses as an LMS sees them, and the check on those that an LMS gives."""

import re
from typing import Annotated
from urllib.parse import urljoin, urlsplit

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _
from pydantic import AfterValidator

MAX_LENGTH = 2000
# No user name or other punctuation, because an origin is copied into a page's security policy.
_HOST = re.compile(r"(?:[\w.-]+|\[[0-9a-f:]+\])(?::\d{1,5})?", re.ASCII)


def own(name: str, *arguments: object) -> str:
    return absolute(reverse(name, args=arguments))


def absolute(path: str) -> str:
    return urljoin(settings.SITE_URL, path)


def is_secure() -> bool:
    return urlsplit(settings.SITE_URL).scheme == "https"


def origin(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}"


def checked(url: str) -> str:
    """Return an LMS's address if it is well formed. It must be https if this server is."""
    parts = urlsplit(url)
    schemes = {"https"} if is_secure() else {"https", "http"}
    is_plain = url.isprintable() and len(url) <= MAX_LENGTH and _HOST.fullmatch(parts.netloc)
    if parts.scheme not in schemes or not is_plain:
        raise ValueError(_("This must be a full address that begins with https://"))
    return url


Url = Annotated[str, AfterValidator(checked)]
