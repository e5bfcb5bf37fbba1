"""An LMS's roster and gradebook services."""

import json
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any
from urllib.parse import urljoin, urlsplit

from django.core.cache import cache

from portal.lti import addresses, calls, keys
from portal.lti.calls import LmsError, Reply, Unavailable
from portal.lti.messages import MEMBERS_SCOPE, SCORE_SCOPE, AccessToken, LineItem, Members, User
from portal.lti.models import Context, Platform

MAX_PAGES = 200


def members(context: Context) -> list[User]:
    """The whole roster, or an error: half of one would look like students leaving."""
    kind = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
    replies = _pages(context.deployment.platform, MEMBERS_SCOPE, context.members_url, kind)
    pages = [reply.read(Members) for reply in replies]
    if any(page.context.id != context.external_id for page in pages):
        raise LmsError("the LMS sent the roster of another course")
    return [member for page in pages for member in page.members]


def line_items(context: Context) -> list[LineItem]:
    kind = "application/vnd.ims.lis.v2.lineitemcontainer+json"
    replies = _pages(context.deployment.platform, context.columns_scope, context.columns_url, kind)
    return [item for reply in replies for item in reply.read(list[LineItem])]


def post_score(platform: Platform, column_url: str, score: dict[str, Any]) -> None:
    # Moodle's addresses end in a query, which stays at the end.
    parts = urlsplit(column_url)
    url = parts._replace(path=f"{parts.path.rstrip('/')}/scores").geturl()
    headers = {"Content-Type": "application/vnd.ims.lis.v1.score+json"}
    _call(platform, SCORE_SCOPE, "POST", url, headers, json.dumps(score))


def _pages(platform: Platform, scope: str, first: str, kind: str) -> Iterator[Reply]:
    url = first
    for _ in range(MAX_PAGES):
        reply = _call(platform, scope, "GET", url, {"Accept": kind})
        yield reply
        if reply.next_url is None:
            return
        url = urljoin(url, reply.next_url)
        if addresses.origin(url) != addresses.origin(first):
            raise LmsError("the LMS's next page is on another server")
    raise LmsError(f"the LMS sent over {MAX_PAGES} pages")


def _call(
    platform: Platform, scope: str, method: str, url: str, headers: dict[str, str], body: str = ""
) -> Reply:
    def attempt(token: str) -> Reply:
        bearer = {"Authorization": f"Bearer {token}"}
        return calls.call(method, url, headers=headers | bearer, data=body)

    name = f"lti.token.{platform.id}.{scope}"
    if token := cache.get(name):
        try:
            return attempt(token)
        except LmsError as error:
            # An LMS may drop a token before its time.
            if error.status != HTTPStatus.UNAUTHORIZED:
                raise
    granted = _grant(platform, scope)
    cache.set(name, granted.access_token, min(granted.expires_in, 3600) - 60)
    return attempt(granted.access_token)


def _grant(platform: Platform, scope: str) -> AccessToken:
    who = {"iss": platform.client_id, "sub": platform.client_id, "aud": platform.token_url}
    form = {
        "grant_type": "client_credentials",
        "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
        "client_assertion": keys.sign(who),
        "scope": scope,
    }
    try:
        return calls.call("POST", platform.token_url, data=form).read(AccessToken)
    except Unavailable:
        raise
    except LmsError as error:
        # The LMS fetches our key to grant a token, and refuses while it cannot. That can pass.
        raise Unavailable(f"no access token: {error}") from None
