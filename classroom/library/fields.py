"""What a teacher's typing does to a question's fields, in the chat and the dashboard alike."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django.utils.translation import gettext as _

import grading
from classroom import codes
from classroom.errors import Refusal
from grading.key.editing import revised
from grading.records import build_question

MAX_TAGS, MAX_TAG_LENGTH = 10, 40
# A "#" begins a tag, but can end one too, as in "c#".
_BETWEEN_TAGS = re.compile(r"[,;\n，；、،؛]|(?<!\w)#|#(?=\w)")
_UNIT = re.compile(r"(?<=\d)\s*marks?\s*$", re.IGNORECASE)


def new(**typed: Any) -> grading.Question:
    """A question from its fields, as `changed` takes them."""
    record = _read(typed, ())
    first = build_question(record | {"id": codes.short_code().lower(), "kind": None})
    return revised(first, **record)


def changed(content: grading.Question, /, **typed: Any) -> grading.Question:
    """The question with these fields typed anew. `tags` and `marks` are text.

    New marks keep each point's share, unless the same change adds, drops or weighs points.
    """
    record = _read(typed, content.tags)
    if record.get("marks"):
        with suppress(grading.InputError):
            reworded = revised(content, **record | {"marks": content.marks})
            if _weighting(reworded) == _weighting(content):
                return revised(reworded, marks=record["marks"])
    return revised(content, **record)


def read_tags(text: str, present: Sequence[str] = ()) -> list[str]:
    """Tags from a list of them, in lower case. Those that are `present` stay as they are spelt."""
    if text.split() == tags_text(present).split():
        return list(present)
    spelt = {tag.casefold(): tag for tag in present}
    typed = (" ".join(part.lower().split()) for part in _BETWEEN_TAGS.split(text))
    tags = list({tag.casefold(): spelt.get(tag.casefold(), tag) for tag in typed if tag}.values())
    is_too_long = any(len(tag) > MAX_TAG_LENGTH for tag in tags if tag not in present)
    if is_too_long or len(tags) > max(MAX_TAGS, len(present)):
        raise Refusal(
            _("A question can have {tags} tags of up to {length} characters.").format(
                tags=MAX_TAGS, length=MAX_TAG_LENGTH
            )
        )
    return tags


def tags_text(tags: Sequence[str]) -> str:
    return ", ".join(tags)


def with_more_tags(content: grading.Question, text: str) -> grading.Question:
    present = {tag.casefold() for tag in content.tags}
    more = [tag for tag in read_tags(text) if tag.casefold() not in present]
    return revised(content, tags=[*content.tags, *more])


def _read(typed: dict[str, Any], tags: Sequence[str]) -> dict[str, Any]:
    record = dict(typed)
    if "tags" in typed:
        record["tags"] = read_tags(typed["tags"], tags)
    if typed.get("marks"):
        record["marks"] = _UNIT.sub("", typed["marks"])
    return record


def _weighting(content: grading.Question) -> object:
    listed = [point.weight for point in content.points]
    return listed, [point.weight for point in content.key.points], content.key.schemes[0].limits
