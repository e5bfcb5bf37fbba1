"""A question as the editor's fields hold it: all text, and perhaps not valid yet."""

from dataclasses import asdict, dataclass, field, fields
from itertools import count
from typing import Any, Self, TypeVar

from django.core.exceptions import BadRequest
from django.http import QueryDict

import grading
from classroom import codes
from grading.key.reading import is_scheme
from grading.key.worth import split_worth
from grading.records import build_question, with_decimal_point

_LISTS = {"also", "patterns", "unless"}


@dataclass
class Idea:
    id: str = ""
    text: str = ""
    # A line each.
    also: str = ""
    patterns: str = ""

    def record(self) -> dict[str, Any]:
        return {k: _lines(v) if k in _LISTS else v.strip() for k, v in asdict(self).items()}

    @property
    def is_blank(self) -> bool:
        return not any(value.strip() for name, value in asdict(self).items() if name != "id")


@dataclass
class Point(Idea):
    weight: str = ""
    hint: str = ""
    unless: str = ""


@dataclass
class Wrong(Idea):
    feedback: str = ""
    penalty: str = ""


Kind = TypeVar("Kind", bound=Idea)


@dataclass
class Draft:
    id: str = field(default_factory=lambda: codes.short_code().lower())
    question: str = ""
    marks: str = ""
    hint: str = ""
    tolerance: str = ""
    language: str = ""
    tags: str = ""
    classes: str = ""
    answers: list[str] = field(default_factory=lambda: [""])
    points: list[Point] = field(default_factory=list)
    wrong: list[Wrong] = field(default_factory=list)

    @classmethod
    def of(cls, question: grading.Question) -> Self:
        shown = {name: _shown(getattr(question, name)) for name in _PLAIN}
        # Left empty, it follows the points as they are added and removed.
        is_usual = question.marks == (sum(point.weight for point in question.points) or 1)
        if is_usual and split_worth(question.question)[1] is None:
            shown["marks"] = ""
        return cls(
            **shown,
            id=question.id,
            tags=", ".join(question.tags),
            classes=_shown(tuple(f"{c.name} = {p}" for c in question.classes for p in c.patterns)),
            answers=list(question.answers) or [""],
            points=[Point(**{k: _shown(v) for k, v in each}) for each in question.points],
            wrong=[Wrong(**{k: _shown(v) for k, v in each}) for each in question.wrong],
        )

    @classmethod
    def read(cls, form: QueryDict, saved: grading.Question | None) -> Self:
        draft = cls(
            **{name: _typed(form.get(name, "")) for name in (*_PLAIN, "tags", "classes")},
            answers=list(map(_typed, form.getlist("answer"))) or [""],
            points=_ideas(form, "point", Point),
            wrong=_ideas(form, "wrong", Wrong),
        )
        draft.id = saved.id if saved else draft.id
        return draft

    def build(self) -> grading.Question:
        """Raises InputError. As in the chat, a model answer may be a scheme in its notation."""
        answers = [each for each in self.answers if each.strip()]
        points = [each.record() for each in self.points if not each.is_blank]
        record: dict[str, Any] = {name: getattr(self, name).strip() for name in ("id", *_PLAIN)}
        if not record["marks"]:
            record["question"], record["marks"] = split_worth(self.question)
        if not points and len(answers) == 1 and is_scheme(answers[0]):
            record["scheme"] = answers.pop()
        elif record["marks"] is None and points:
            record["marks"] = sum(_weight(point["weight"]) for point in points)
        classes: dict[str, list[str]] = {}
        for name, _equals, pattern in (line.partition("=") for line in _lines(self.classes)):
            classes.setdefault(name.strip(), []).append(pattern)
        return build_question(
            record
            | {"answers": answers, "points": points, "classes": classes}
            | {"wrong": [each.record() for each in self.wrong if not each.is_blank]}
            | {"tags": _lines(self.tags.replace(",", "\n"))}
        )

    def change(self, action: str) -> None:
        """What a button of the editor asks for: a verb, and then what it applies to."""
        verb, _space, subject = action.partition(" ")
        if verb == "add-answer":
            self.answers.append("")
        elif verb == "add-point":
            self.points.append(Point(id=self._new_id("")))
        elif verb == "add-wrong":
            self.wrong.append(Wrong(id=self._new_id("wrong-")))
        elif verb == "remove":
            self.points = [each for each in self.points if each.id != subject]
            self.wrong = [each for each in self.wrong if each.id != subject]
        elif verb in ("also", "patterns"):
            self._adopt(verb, *subject.rpartition("\t")[::2])

    def _adopt(self, kind: str, point_id: str, text: str) -> None:
        if kind == "also" and not point_id:
            self.answers = [*filter(str.strip, self.answers), text]
            return
        if not self.points:
            # A scheme in the notation is spelt out. Otherwise the one point is the whole answer.
            built = self.build()
            first, *others = built.answers or [""]
            spelt = self.of(built)
            whole = Point(id=self._new_id(""), text=first, also=_shown(tuple(others)))
            whole.weight, self.marks = _shown(built.marks), spelt.marks
            self.points, self.answers = spelt.points or [whole], spelt.answers
        point = next((each for each in self.points if each.id == point_id), self.points[0])
        setattr(point, kind, "\n".join([*_lines(getattr(point, kind)), text]))

    def _new_id(self, prefix: str) -> str:
        taken = {each.id for each in (*self.points, *self.wrong)}
        return next(name for n in count(1) if (name := f"{prefix}{n}") not in taken)


_PLAIN = ("question", "marks", "hint", "tolerance", "language")


def _ideas(form: QueryDict, prefix: str, kind: type[Kind]) -> list[Kind]:
    columns = [map(_typed, form.getlist(f"{prefix}-{each.name}")) for each in fields(kind)]
    try:
        return [kind(*values) for values in zip(*columns, strict=True)]
    except ValueError:
        raise BadRequest(f"a {prefix} lacks a field") from None


def _typed(text: str) -> str:
    return text.replace("\r\n", "\n")


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def _shown(value: object) -> str:
    if isinstance(value, tuple):
        return "\n".join(each.replace("\n", " ") for each in value)
    if isinstance(value, float | int):
        return repr(float(value)).removesuffix(".0")
    return str(value or "")


def _weight(text: str) -> float:
    """One that is not a weight is reported with its point, so it must not spoil the total."""
    try:
        weight = float(with_decimal_point(text))
    except ValueError:
        return 1
    return weight if 0 < weight <= 1000 else 1
