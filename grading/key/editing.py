"""Change a question, reading its key again only where the change bears on it.

Each function raises InputError, with a message fit for the teacher.
"""

import math
import re
from typing import Any

from grading.errors import InputError
from grading.key.key import Kind
from grading.key.points import Point
from grading.key.reading import has_notation, is_scheme
from grading.key.worth import split_worth
from grading.key.writing import scheme_text
from grading.question import Question
from grading.records import build_question, record_of

BETWEEN_KEYS = "--- or ---"
"""The line between two whole keys in one text."""

_BETWEEN_KEYS = re.compile(r"^[^\S\n]*[-–—]+ ?or ?[-–—]+[^\S\n]*$", re.IGNORECASE | re.MULTILINE)
_ALGEBRA = re.compile(r"[+*/^=<>≤≥√π²³×÷\\]|[-−]\s?(?:\d|\w\b)|\w\(|^(?:\d+[a-z]*|[a-z]{1,3})$")


def revised(question: Question, /, **changes: Any) -> Question:
    """The question with these fields changed. They may be given as a bank gives them.

    `marks=None` lets the worth follow the key, and a new text that ends in "(3 marks)" sets it.
    """
    if changes.get("question", question.question) != question.question and "marks" not in changes:
        text, worth = split_worth(changes["question"] or "")
        changes |= {"question": text} | ({} if worth is None else {"marks": worth})
    record = record_of(question) | changes
    if record.get("kind") == Kind.PROSE != question.kind:
        record |= _with_notation_apart(question, record)
    changed = build_question(record, like=question)
    if changed.marks != question.marks and record["marks"] and _is_typed_alike(changed, question):
        changed = _with_shares_kept(question, changed, record)
    if changed.is_keyed_as(question):
        changed = changed.model_copy(update={"key": question.key})
    return changed.model_copy(update={"hints": changed.hints_in_use()})


def typed_key(question: Question) -> str:
    """The whole key as one text, for an edit box."""
    return f"\n{BETWEEN_KEYS}\n".join(filter(None, [_listed_text(question), *question.answers]))


def retyped(question: Question, text: str) -> Question:
    """The question with its whole key typed anew. Its known mistakes stay, and a point whose
    wording is unchanged keeps its hint and its patterns."""
    texts = keys_in(text)
    if texts == keys_in(typed_key(question)):
        return question
    changes: dict[str, Any] = {"answers": texts, "scheme": None, "points": []}
    if texts and keys_in(_listed_text(question)) == texts[:1]:
        changes = {"answers": texts[1:]}
    elif texts and is_scheme(texts[0]) and (question.points or question.kind == Kind.PROSE):
        changes |= {"answers": texts[1:], "scheme": texts[0]}
        changes["points"] = _points_still_in(question, texts[0])
    if "points" in changes:
        loose = [p for p in question.points if p.text not in {k.text for k in changes["points"]}]
        hints = [{"point": point.text, "hint": point.hint} for point in loose if point.hint]
        changes["hints"] = [*question.hints, *hints]
    if math.isclose(question.marks, _own_total(question)):
        changes["marks"] = None
    return revised(question, **changes)


def possible_kinds(question: Question) -> list[Kind]:
    """The kinds that the teacher could set, the one in force among them."""
    kinds = [Kind.OPEN, Kind.CHOICE, question.key.kind] if question.choices else Kind
    return [
        kind
        for kind in dict.fromkeys(kinds)
        if kind == question.key.kind or _can_be(question, kind)
    ]


def _can_be(question: Question, kind: Kind) -> bool:
    # Algebra can read almost any letters, as a product.
    if kind is Kind.EXPRESSION and not _ALGEBRA.search(question.model_answer):
        return False
    try:
        return revised(question, kind=kind).key.kind == kind
    except InputError:
        return False


def _with_notation_apart(question: Question, record: dict[str, Any]) -> dict[str, Any]:
    """The fields that move a key in notation from `answers` to `scheme`.

    Prose takes `answers` word for word, but a teacher who picks it still wants the points.
    """
    answers = record.get("answers") or []
    if record.get("scheme") or record.get("points") or not answers:
        return {}
    is_plain = answers[0] in question.key.models or not has_notation(answers[0])
    return {} if is_plain else {"scheme": answers[0], "answers": answers[1:]}


def _is_typed_alike(one: Question, other: Question) -> bool:
    is_first_alike = bool(one.points or one.scheme) or one.answers[:1] == other.answers[:1]
    return is_first_alike and (one.points, one.scheme) == (other.points, other.scheme)


def _with_shares_kept(question: Question, changed: Question, record: dict[str, Any]) -> Question:
    """The changed question, reweighted so that as many points are needed as at the old worth."""
    if _shares(changed) == _shares(question) or not question.key.listed:
        return changed
    if question.points and not question.scheme:
        scale = changed.marks / question.marks
        pairs = zip(question.points, question.key.points, strict=True)
        points = [dict(point) | {"weight": read.weight * scale} for point, read in pairs]
        return build_question(record | {"points": points})
    total = f"\nTotal: {question.marks:g} mark{'s' * (question.marks != 1)}"
    if question.scheme:
        totalled = build_question(record | {"scheme": question.scheme + total})
    else:
        first, *others = changed.answers
        totalled = build_question(record | {"answers": [first + total, *others]})
    return totalled if _shares(totalled) == _shares(question) else changed


def _shares(question: Question) -> list[float]:
    return [round(point.weight / question.marks, 6) for point in question.key.points]


def _listed_text(question: Question) -> str:
    if question.scheme:
        return question.scheme if is_scheme(question.scheme) else f"points:\n{question.scheme}"
    if not question.points:
        return ""
    plainly = "\n".join(point.text for point in question.points)
    return scheme_text(question.points, question.marks) or plainly


def keys_in(text: str) -> list[str]:
    """The whole keys in a text that `typed_key` wrote."""
    parts = _BETWEEN_KEYS.split(text.replace("\r\n", "\n"))
    return [part.strip() for part in parts if part.strip()]


def _points_still_in(question: Question, scheme: str) -> list[Point]:
    bare = revised(question, scheme=scheme, points=[], answers=[])
    texts = {point.text for point in bare.key.points}
    return [
        point.model_copy(update={"also": (), "weight": 1})
        for point in question.points
        if point.text in texts and (point.hint or point.patterns or point.unless)
    ]


def _own_total(question: Question) -> float:
    """What the key says that it is worth. Listed points say it as the edit box shows them."""
    try:
        return revised(question, marks=None, points=[], scheme=_listed_text(question) or None).marks
    except InputError:
        return question.marks
