"""What a row changes in a question: only what the file has, and never back over a later edit."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from classroom.library.importing.known import Known
from classroom.library.importing.rows import Row
from classroom.models import Person, QuestionVersion
from grading import InputError, Question
from grading.files.banks.losses import lost_fields
from grading.files.banks.naming import are_names_alike
from grading.key.editing import typed_key
from grading.key.points import Point
from grading.records import build_question, record_of

KEY_FIELDS = ("answers", "scheme", "points")
# The three are compared and changed as one, under this name.
KEY = "answers"
FIELDS = [name for name in Question.model_fields if name not in ("id", "key", "scheme", "points")]

_How = QuestionVersion.How
_NOTES = ("hint", "patterns", "unless")
_OF_THE_KEY = {"answers", "points", "points.text", "points.weight", "the key's remarks"}


@dataclass(frozen=True)
class Merged:
    content: Question
    kept: tuple[str, ...]
    """The fields that were changed after the file had its value, and stay as they are."""
    overwritten: tuple[str, ...]
    """The fields whose last edit by hand gives way to a value that is new."""


def repeats(row: Row, known: Known) -> bool:
    """Whether the question has, or once had, everything that the row says."""
    return all(
        any(_says(row, name, version.content) for version in reversed(known.meant))
        for name in _given(row)
    )


def merge(row: Row, known: Known, file_name: str, author: Person | None) -> Merged:
    current = known.history[-1].content
    changes: dict[str, Any] = dict(_cleared(row, known, file_name))
    kept, overwritten = [], []
    for name in _given(row):
        if name == "tags" or _says(row, name, current):
            continue
        if _is_outdated(row, name, known, file_name, author):
            kept.append(name)
            continue
        changes |= _new_key(row, current) if name == KEY else {name: getattr(row.content, name)}
        last = _changes_to(name, known.history)[-1:]
        overwritten += [name for version in last if _is_by_hand(version)]
    if "tags" in row.fields or "tags" in changes:
        changes["tags"] = _tags(row, known.history)
    if changes.keys() & KEY_FIELDS and "marks" not in row.fields:
        changes["marks"] = _marks_with_new_key(row, current)
    return Merged(_changed(current, changes, row), tuple(kept), tuple(overwritten))


def value_of(name: str, question: Question) -> object:
    return [getattr(question, part) for part in parts_of(name)]


def parts_of(name: str) -> Sequence[str]:
    return KEY_FIELDS if name == KEY else [name]


def rebuilt(question: Question, changes: dict[str, Any], *like: Question) -> Question:
    """The question with these fields changed. Its key is read again only if it is typed
    differently from its own and from each of `like`."""
    changed = question.model_copy(update=changes)
    for other in (question, *like):
        if changed.is_keyed_as(other):
            return changed.model_copy(update={"key": other.key})
    return build_question(record_of(changed))


def _given(row: Row) -> list[str]:
    return [name for name in FIELDS if name in row.fields or name == KEY]


def _says(row: Row, name: str, question: Question) -> bool:
    if name == "tags":
        return _folded(row.content.tags) <= _folded(question.tags)
    if name == "kind":
        return row.content.kind == question.key.kind
    if name == KEY:
        return _has_key(row, question)
    return bool(getattr(row.content, name) == getattr(question, name))


def _has_key(row: Row, question: Question) -> bool:
    ours = row.content
    parts = [part for part in KEY_FIELDS if getattr(ours, part)]
    if not parts:
        return ours.key.kind == question.key.kind
    typed = dict(ours) | {"points": _with_notes(ours.points, question.points)}
    if all(typed[part] == getattr(question, part) for part in parts):
        return True
    if parts == [part for part in KEY_FIELDS if getattr(question, part)]:
        return False
    # Another format, or release 0.1.0, may hold the same key in other fields.
    compared = {f"points.{n}" for n in _NOTES if any(getattr(point, n) for point in ours.points)}
    if typed_key(ours) != typed_key(question) and _typed(ours) != _typed(question):
        compared |= _OF_THE_KEY | (set() if question.wrong else {"wrong"})
    return compared.isdisjoint(lost_fields(question, ours))


def _typed(question: Question) -> list[str]:
    return list(filter(None, [question.scheme, *question.answers]))


def _is_outdated(row: Row, name: str, known: Known, file_name: str, author: Person | None) -> bool:
    """Whether the question had the row's value, and has moved on by other means than this file.
    A file that is new to the question may take back what its sender's other files did."""
    held = [n for n, version in enumerate(known.history) if _says(row, name, version.content)]
    is_sent_again = file_name in known.files.values()
    return bool(held) and any(
        _is_by_hand(version)
        or (author and version.made_by_id not in (None, author.id))
        or (is_sent_again and known.files.get(version.created_at, file_name) != file_name)
        for version in _changes_to(name, known.history[held[-1] :])
    )


def _changes_to(name: str, history: Sequence[QuestionVersion]) -> list[QuestionVersion]:
    pairs = pairwise(history)
    return [new for old, new in pairs if value_of(name, old.content) != value_of(name, new.content)]


def _is_by_hand(version: QuestionVersion) -> bool:
    """Whether a person made it by hand. One from before that was recorded counts as such."""
    return version.how not in (_How.IMPORTED, _How.UNDONE)


def _cleared(row: Row, known: Known, file_name: str) -> Iterator[tuple[str, Any]]:
    """The fields that a row's empty cells clear: only those that the same file gave."""
    for name in row.blank - {"id", "question", "marks"}:
        empty, history = Question.model_fields[name].default, known.history
        if getattr(history[-1].content, name) != empty:
            last = [history[0], *_changes_to(KEY if name in KEY_FIELDS else name, history)][-1]
            if are_names_alike(known.files.get(last.created_at), file_name):
                yield name, empty
                yield from [("points", ())] * (name == "scheme")


def _new_key(row: Row, current: Question) -> dict[str, Any]:
    """The key's fields that a row changes.

    Model answers and listed points that stand side by side are replaced each by their own.
    """
    ours = row.content
    answers = {"answers": ours.answers}
    listed = {"scheme": ours.scheme, "points": _with_notes(ours.points, current.points)}
    has_both = current.answers and (current.scheme or current.points)
    if has_both and not (ours.answers and ours.key.listed):
        return answers if ours.answers else listed
    return answers | listed


def _with_notes(points: Sequence[Point], earlier: Sequence[Point]) -> tuple[Point, ...]:
    """The points, with their earlier hints or patterns where the file has none at all."""
    absent = [name for name in _NOTES if not any(getattr(point, name) for point in points)]
    notes = {point.text: {name: getattr(point, name) for name in absent} for point in earlier}
    return tuple(point.model_copy(update=notes.get(point.text)) for point in points)


def _tags(row: Row, history: Sequence[QuestionVersion]) -> tuple[str, ...]:
    """The file's tags, with those added by hand and without those taken off by hand."""
    added = _folded(history[0].content.tags) if history[0].how == _How.WRITTEN else set()
    removed: set[str] = set()
    for old, new in pairwise(history):
        if _is_by_hand(new):
            before, after = _folded(old.content.tags), _folded(new.content.tags)
            added, removed = added | (after - before), (removed | before) - after
    current = history[-1].content.tags
    wanted = (_folded(row.content.tags) - removed) | (added & _folded(current))
    if wanted == _folded(current):
        return current
    spelt = {tag.casefold(): tag for tag in (*row.content.tags, *current)}
    return tuple(tag for folded, tag in spelt.items() if folded in wanted)


def _folded(tags: Sequence[str]) -> set[str]:
    return {tag.casefold() for tag in tags}


def _marks_with_new_key(row: Row, current: Question) -> float:
    """The worth under a new key. One that only followed from the old key follows the new."""
    if row.content.marks != current.marks:
        with suppress(InputError):
            if build_question(record_of(current) | {"marks": None}).marks == current.marks:
                return row.content.marks
    return current.marks


def _changed(current: Question, changes: dict[str, Any], row: Row) -> Question:
    try:
        changed = rebuilt(current, changes, row.content)
    except InputError:
        # The row does not fit what is kept, such as the kind. Its own reading is known to be sound.
        read = ("question", *KEY_FIELDS, "marks", "kind", "choices")
        changes |= {name: getattr(row.content, name) for name in read}
        try:
            changed = rebuilt(current, changes, row.content)
        except InputError:
            changes |= {"wrong": row.content.wrong, "classes": row.content.classes}
            changed = rebuilt(current, changes, row.content)
    return changed if changed.points else _with_points_noted(changed, current.points)


def _with_points_noted(question: Question, earlier: Sequence[Point]) -> Question:
    """The question with its points' earlier hints and patterns listed beside its typed key."""
    texts = {point.text for point in question.key.listed}
    noted = tuple(
        point.model_copy(update={"also": (), "weight": 1})
        for point in earlier
        if point.text in texts and any(getattr(point, name) for name in _NOTES)
    )
    if not noted:
        return question
    scheme, *answers = _typed(question)
    with suppress(InputError):
        return rebuilt(question, {"scheme": scheme, "answers": tuple(answers), "points": noted})
    return question
