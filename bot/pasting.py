"""Finding whole questions, each with its answer, in one message."""

import re

from django.utils.translation import gettext as _

from classroom.errors import Refusal

Pair = tuple[str, str]

_NUMBER = r"(?:\d{1,3}[.)]\s+)?"
_QUESTION = re.compile(rf"^[^\S\n]*{_NUMBER}(?:q|question)\s?\d{{0,3}}\s?[:.)]", re.I | re.M)
# Not "a)", which begins a part of a question.
_ANSWER = re.compile(r"(?:^|(?<=[?.)] ))[^\S\n]*(?:a|ans|answer)\s?\d{0,3}\s?:", re.I | re.M)
_COLUMNS = re.compile(r"\t+| \| ")
_ENDS_A_QUESTION = re.compile(r"[?.:)]\s*$")


def pairs_in(text: str) -> list[Pair]:
    """Empty if it reads as one question without its answer."""
    text = text.strip()
    if _QUESTION.match(text) and _ANSWER.search(text):
        return [_labelled(block) for block in _QUESTION.split(text)[1:]]
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    blocks = [block.strip().partition("\n")[::2] for block in re.split(r"\n\s*\n", text)]
    if all(len(_COLUMNS.split(line)) == 2 for line in lines):
        pairs = [(cells[0], cells[1]) for cells in map(_COLUMNS.split, lines)]
    elif len(lines) > 2 and _alternate(lines):
        pairs = list(zip(lines[::2], lines[1::2], strict=True))
    elif all(answer and _ENDS_A_QUESTION.search(question) for question, answer in blocks):
        # Alone, a statement and then a question are one question.
        pairs = blocks if len(blocks) > 1 or _alternate(lines) else []
    else:
        pairs = []
    return [
        (re.sub(f"^{_NUMBER}", "", question).strip(), _ANSWER.sub("", answer, count=1).strip())
        for question, answer in pairs
    ]


def _alternate(lines: list[str]) -> bool:
    asks = ["?" in line for line in lines]
    return len(lines) % 2 == 0 and all(asks[::2]) and not any(asks[1::2])


def _labelled(block: str) -> Pair:
    question, *answer = _ANSWER.split(block, maxsplit=1)
    if not answer:
        raise Refusal(
            _(
                "“{question}” has no line that begins with A:. Add one, and send it all again."
            ).format(question=question.strip()[:80])
        )
    return question.strip(), answer[0].strip()
