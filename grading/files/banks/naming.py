"""Ids for questions that came without one, and what a question's or a file's name shows."""

import hashlib
import re
from pathlib import PurePath
from unicodedata import normalize

from grading.question import Question

# Such a name is in every other export too, so it would replace a stranger.
_GENERIC = re.compile(r"(?i)(?:(?:unnamed|untitled|new) )?(?:q|que|question|item|task)?[\W\d_]*")
# What a browser or a file manager adds to the name of a second download or a copy.
_COPY = re.compile(r"^copy of |(?: ?\(\d+\)|(?: -)? copy(?: \d+)?)+$")


def id_from_text(text: str) -> str:
    """An id made from the question's text, which stays the same wherever the question moves."""
    text = " ".join(normalize("NFC", text).casefold().split())
    words = "-".join(re.findall(r"[^\W_]+", text)[:5])[:32].rstrip("-")
    return f"{words or 'question'}-{hashlib.sha256(text.encode()).hexdigest()[:6]}"


def is_made_from_text(question: Question) -> bool:
    return question.id.startswith(id_from_text(question.question))


def is_distinctive(name: str) -> bool:
    return len(name) <= 100 and name.isprintable() and not _GENERIC.fullmatch(name)


def are_names_alike(one: str | None, other: str) -> bool:
    """Whether two files are called the same, as "topic.csv" and "Topic (1).xlsx" are."""
    return one is not None and _stem(one) == _stem(other)


def _stem(name: str) -> str:
    return _COPY.sub("", PurePath(name).stem.casefold())
