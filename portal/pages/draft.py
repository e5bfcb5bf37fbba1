"""A question as the editor's fields hold it: all text, and perhaps not valid yet."""

from dataclasses import asdict, dataclass, field, fields
from itertools import count
from typing import Any, Self, TypeVar

from django.core.exceptions import BadRequest
from django.http import QueryDict

import grading
from classroom import codes
from classroom.library import options
from grading.checkers.choice import letter, typed_pick
from grading.key.editing import revised
from grading.records import build_question

_LISTS = {"also", "patterns", "unless"}
_USUAL_OPTIONS = 4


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


Row = TypeVar("Row", bound=Idea)


@dataclass
class Option:
    letter: str
    text: str = ""
    is_right: bool = False


@dataclass
class Draft:
    saved: grading.Question | None = None
    question: str = ""
    scheme: str = ""
    marks: str = ""
    hint: str = ""
    explanation: str = ""
    kind: str = ""
    detail: str = ""
    tolerance: str = ""
    language: str = ""
    tags: str = ""
    classes: str = ""
    answers: list[str] = field(default_factory=lambda: [""])
    options: list[Option] = field(default_factory=list)
    points: list[Point] = field(default_factory=list)
    wrong: list[Wrong] = field(default_factory=list)

    @classmethod
    def of(cls, question: grading.Question) -> Self:
        shown = {name: _shown(getattr(question, name)) for name in _PLAIN}
        if _follows_its_key(question):
            shown["marks"] = ""
        right = options.right_places(question)
        return cls(
            question,
            **shown,
            tags=", ".join(question.tags),
            classes=_shown(tuple(f"{c.name} = {p}" for c in question.classes for p in c.patterns)),
            answers=list(question.answers) or [""],
            options=[Option(letter(n), c, n in right) for n, c in enumerate(question.choices)],
            points=[Point(**{k: _shown(v) for k, v in each}) for each in question.points],
            wrong=[Wrong(**{k: _shown(v) for k, v in each}) for each in question.wrong],
        )

    @classmethod
    def read(cls, form: QueryDict, saved: grading.Question | None) -> Self:
        return cls(
            saved,
            **{name: _typed(form.get(name, "")) for name in (*_PLAIN, "tags", "classes")},
            answers=list(map(_typed, form.getlist("answer"))) or [""],
            options=[
                Option(letter(place), _typed(text), str(place) in form.getlist("right"))
                for place, text in enumerate(form.getlist("option"))
            ],
            points=_ideas(form, "point", Point),
            wrong=_ideas(form, "wrong", Wrong),
        )

    @property
    def has_key(self) -> bool:
        texts = [self.scheme, *self.answers, *(point.text for point in self.points)]
        texts += (option.text for option in self.options)
        return any(map(str.strip, texts))

    def build(self) -> grading.Question:
        """Raises InputError."""
        classes: dict[str, list[str]] = {}
        for name, _equals, pattern in (line.partition("=") for line in _lines(self.classes)):
            classes.setdefault(name.strip(), []).append(pattern)
        record: dict[str, Any] = {
            **{name: getattr(self, name).strip() or None for name in _PLAIN},
            "answers": [each for each in self.answers if each.strip()],
            "points": [each.record() for each in self.points if not each.is_blank],
            "wrong": [each.record() for each in self.wrong if not each.is_blank],
            "tags": _lines(self.tags.replace(",", "\n")),
            "classes": classes,
        }
        filled = [option for option in self.options if option.text.strip()]
        record["choices"] = [option.text.strip() for option in filled]
        right = [place for place, option in enumerate(filled) if option.is_right]
        # The ticks are the key. One that was typed stays as typed while they agree with it.
        if filled and not self._picks(record, right):
            if not right:
                raise grading.InputError("tick the option that is right")
            key = typed_pick(record["choices"], right)
            record |= {"answers": [key], "scheme": None, "points": []}
        return self._built(record)

    def _built(self, record: dict[str, Any]) -> grading.Question:
        new = {"id": codes.short_code().lower(), "kind": None}
        return revised(self.saved or build_question(record | new), **record)

    def _picks(self, record: dict[str, Any], right: list[int]) -> bool:
        try:
            return options.right_places(self._built(record)) == right
        except grading.InputError:
            return False

    def change(self, action: str) -> None:
        """What a button of the editor asks for: a verb, and then what it applies to."""
        verb, _space, subject = action.partition(" ")
        if verb == "add-answer":
            self.answers.append("")
        elif verb == "add-options":
            self.options = [Option(letter(place)) for place in range(_USUAL_OPTIONS)]
        elif verb == "add-option":
            self.options.append(Option(letter(len(self.options))))
        elif verb == "drop-options":
            # A letter means nothing without its options, so the right one's words are the answer.
            self.answers = [", ".join(each.text for each in self.options if each.is_right)]
            self.options, self.kind = [], ""
        elif verb == "kind":
            self.kind = subject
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
        point = self._row_for(point_id)
        setattr(point, kind, "\n".join([*_lines(getattr(point, kind)), text]))

    def _row_for(self, point_id: str) -> Point:
        """The fields of one of the key's points, which are added if it has none yet."""
        built = self.build()
        if listed := built.key.listed:
            row = Point(text=next((each for each in listed if each.id == point_id), listed[0]).text)
            if not self.points and not self.scheme:
                # Rows add to the points of a typed scheme, and would be a rival to an answer.
                self.scheme, self.answers = built.answers[0], list(built.answers[1:]) or [""]
        else:
            first, *others = built.answers
            row = Point(text=first, also=_shown(tuple(others)), weight=_shown(built.marks))
        for each in self.points:
            if each.text.strip() == row.text or (each.id == point_id and not self.scheme):
                return each
        row.id = self._new_id("")
        self.points.append(row)
        return row

    def _new_id(self, prefix: str) -> str:
        taken = {each.id for each in (*self.points, *self.wrong)}
        return next(name for n in count(1) if (name := f"{prefix}{n}") not in taken)


_PLAIN = (
    "question",
    "scheme",
    "marks",
    "hint",
    "explanation",
    "kind",
    "detail",
    "tolerance",
    "language",
)


def _follows_its_key(question: grading.Question) -> bool:
    """Then the field for marks is left empty, and goes on following as points come and go."""
    try:
        unstated = revised(question, marks=None)
    except grading.InputError:
        return False
    return (unstated.question, unstated.marks) == (question.question, question.marks)


def _ideas(form: QueryDict, prefix: str, kind: type[Row]) -> list[Row]:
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
