"""The signed reply that puts a link to a quiz into an LMS's course."""

from typing import Any

from classroom.models import Quiz
from classroom.reports import gradebook
from portal.lti import addresses, contexts, keys
from portal.lti.messages import CLAIM, DEEP_LINK_CLAIM, Choosing
from portal.lti.models import Context

LINK = "ltiResourceLink"
MAX_TITLE_LENGTH = 200


def reply(context: Context, request: Choosing, quiz: Quiz | None) -> str:
    """The signed reply with a link to the quiz, or else to the whole course with no column."""
    platform = context.deployment.platform
    claims = {
        "iss": platform.client_id,
        "aud": platform.issuer,
        f"{CLAIM}deployment_id": context.deployment.external_id,
        f"{CLAIM}message_type": "LtiDeepLinkingResponse",
        f"{CLAIM}version": "1.3.0",
        f"{DEEP_LINK_CLAIM}content_items": [_item(quiz)],
    }
    if request.data is not None:
        claims[f"{DEEP_LINK_CLAIM}data"] = request.data
    return keys.sign(claims)


def _item(quiz: Quiz | None) -> dict[str, Any]:
    item: dict[str, Any] = {"type": LINK, "url": addresses.own("lti-launch"), "title": "ownwords"}
    if quiz is None:
        return item
    key, title = contexts.key_of(quiz), " ".join(quiz.name.split())[:MAX_TITLE_LENGTH]
    item |= {"title": title, "custom": {"quiz": key}}
    # An LMS scales each score to its column, so this only has to be a fair start, and above 0.
    out_of = gradebook.column_of(quiz).out_of or 1
    item["lineItem"] = {"scoreMaximum": out_of, "label": title, "resourceId": key}
    if quiz.closes_at:
        item["submission"] = {"endDateTime": quiz.closes_at.isoformat(timespec="seconds")}
    return item
