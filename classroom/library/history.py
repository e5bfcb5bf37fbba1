"""A question's earlier versions: who made each, and what it changed."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property

from django.utils.translation import gettext as _

import grading
from classroom.library import fields, questions
from classroom.models import Person, QuestionVersion
from grading.checkers.choice import letter
from grading.key.describing import KIND_NAMES
from grading.key.points import Point, Reply, WrongIdea


@dataclass(frozen=True)
class Difference:
    label: str
    old: str
    new: str

    @cached_property
    def sides(self) -> list[list[tuple[str, bool]]]:
        """The old text and the new in pieces, each with whether the other side lacks it."""
        old, new = (re.findall(r"\w+|\W", text) for text in (self.old, self.new))
        steps = SequenceMatcher(None, old, new).get_opcodes()
        return [
            [("".join(old[a:b]), step != "equal") for step, a, b, _c, _d in steps if a < b],
            [("".join(new[c:d]), step != "equal") for step, _a, _b, c, d in steps if c < d],
        ]


@dataclass(frozen=True)
class Entry:
    number: int
    version: QuestionVersion
    previous: QuestionVersion | None
    is_latest: bool

    @property
    def differences(self) -> list[Difference]:
        return between(self.previous, self.version) if self.previous else []

    @property
    def in_full(self) -> dict[str, str]:
        return {label: text for label, text in as_text(self.version.content).items() if text}


def of(person: Person, question_id: int) -> list[Entry]:
    """Every version, the latest first."""
    saved = questions.own(person, question_id).versions.select_related("made_by")
    versions = list(saved.order_by("id"))
    pairs = enumerate(zip(versions, [None, *versions], strict=False), start=1)
    return [Entry(n, version, before, n == len(versions)) for n, (version, before) in pairs][::-1]


def between(old: QuestionVersion, new: QuestionVersion) -> list[Difference]:
    """What differs from one version to another, the picture included."""
    found = differences(old.content, new.content)
    if old.picture_id != new.picture_id:
        now = _("another picture") if old.picture_id else _("a picture")
        was = _("a picture") if old.picture_id else ""
        found.append(Difference(_("Picture"), was, now if new.picture_id else ""))
    return found


def differences(old: grading.Question, new: grading.Question) -> list[Difference]:
    """Each field that reads differently, as text."""
    before, after = as_text(old), as_text(new)
    return [Difference(n, before[n], after[n]) for n in after if before[n] != after[n]]


def as_text(content: grading.Question) -> dict[str, str]:
    """Every field that a teacher can change, by its label."""
    details = {"main": _("The main idea"), "all": _("All of it")}
    classes = (f"{each.name} = {' | '.join(each.patterns)}" for each in content.classes)
    return {
        _("Question"): content.question,
        _("Options"): "\n".join(f"{letter(n)}. {text}" for n, text in enumerate(content.choices)),
        _("Model answer"): "\n".join(content.answers),
        _("Mark scheme"): content.scheme or "",
        _("Points"): _ideas(content.points),
        _("Point hints"): "\n".join(f"{each.point}: {each.hint}" for each in content.hints),
        _("Wrong ideas"): _ideas(content.wrong),
        _("Replies to wrong ideas"): _ideas(content.replies),
        _("Marks"): _shown(content.marks),
        _("Kind"): KIND_NAMES[content.key.kind],
        _("Hint"): content.hint or "",
        _("Explanation"): content.explanation or "",
        _("Topics"): fields.tags_text(content.tags),
        _("Detail"): details.get(content.detail or "", ""),
        _("Tolerance"): _shown(content.tolerance),
        _("Language"): content.language,
        _("Pattern classes"): "\n".join(classes),
    }


def _ideas(ideas: Iterable[Point | WrongIdea | Reply]) -> str:
    """A line each, with whatever is set beside its text."""
    labels = {
        "weight": _("worth"),
        "penalty": _("penalty"),
        "also": _("or"),
        "hint": _("hint"),
        "feedback": _("feedback"),
        "patterns": _("patterns"),
        "unless": _("unless"),
    }
    lines = []
    for idea in ideas:
        given = idea.model_dump(exclude_defaults=True)
        notes = [f"{label}: {_shown(given[n])}" for n, label in labels.items() if n in given]
        lines.append(f"{idea.text} ({'; '.join(notes)})" if notes else idea.text)
    return "\n".join(lines)


def _shown(value: object) -> str:
    if isinstance(value, tuple):
        return " / ".join(value)
    return f"{value:g}" if isinstance(value, float | int) else str(value or "")
