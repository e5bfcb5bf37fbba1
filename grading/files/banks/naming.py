"""Ids for questions that came without one. They stay the same wherever a question moves."""

import hashlib
import re
from unicodedata import normalize

from grading.question import Question

# Such a name is in every other export too, so it would replace a stranger.
_GENERIC = re.compile(r"(?i)(?:(?:unnamed|untitled|new) )?(?:q|que|question|item|task)?[\W\d_]*")


def id_from_text(text: str) -> str:
    text = " ".join(normalize("NFC", text).casefold().split())
    words = "-".join(re.findall(r"[^\W_]+", text)[:5])[:32].rstrip("-")
    return f"{words or 'question'}-{hashlib.sha256(text.encode()).hexdigest()[:6]}"


def is_made_from_text(question: Question) -> bool:
    return question.id.startswith(id_from_text(question.question))


def is_distinctive(name: str) -> bool:
    return len(name) <= 100 and name.isprintable() and not _GENERIC.fullmatch(name)
