"""A question as the editor's fields hold it, which may not be valid yet."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from django.core.exceptions import BadRequest
from django.http import QueryDict

import grading
from classroom.library import fields, options
from classroom.models import QuestionVersion
from grading.checkers.choice import letter, typed_pick
from grading.key import teaching
from grading.key.editing import revised
from portal.pages.question_forms import ONLY_REPLY, ROWS, QuestionForm

_AS_IN_A_BANK = (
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
# These mean nothing apart: a tick is a place among the options, and the answer a letter.
_TOGETHER = ("scheme", "answer", "option", "right")


@dataclass(frozen=True)
class Draft:
    base: QuestionVersion | None
    """The version that it was begun from."""
    values: dict[str, Any]
    """By the names of `QuestionForm`'s fields, and of the `ROWS`."""

    @classmethod
    def of(cls, version: QuestionVersion | None) -> Self:
        blank = cls.read(QueryDict(), version)
        return blank.but(**_values_of(version.content)) if version else blank

    @classmethod
    def read(cls, data: QueryDict, base: QuestionVersion | None) -> Self:
        form = QuestionForm(data)
        rows = {name: formset(data, prefix=name) for name, formset in ROWS.items()}
        if not (form.is_valid() and all(each.is_valid() for each in rows.values())):
            raise BadRequest("the editor does not send that")
        values = form.cleaned_data | {name: each.cleaned_data for name, each in rows.items()}
        return cls(base, values | {"answer": values["answer"] or [""]})

    def but(self, **values: Any) -> Self:
        return replace(self, values=self.values | values)

    def over(self, newer: QuestionVersion) -> Self:
        """The fields that were changed here, laid over a version that was saved meanwhile."""
        before = self.of(self.base).values
        mine = {name for name, value in self.values.items() if value != before[name]}
        if mine.intersection(_TOGETHER):
            mine.update(_TOGETHER)
        return self.of(newer).but(**{name: self.values[name] for name in mine})

    @cached_property
    def form(self) -> QuestionForm:
        return QuestionForm(initial=self.values, auto_id=False)

    @cached_property
    def rows(self) -> dict[str, Any]:
        return {
            name: formset(initial=self.values[name], prefix=name, auto_id="")
            for name, formset in ROWS.items()
        }

    @property
    def options(self) -> list[tuple[str, str, bool]]:
        """Each one's letter and text, and whether it is ticked."""
        listed = enumerate(self.values["option"])
        return [(letter(n), text, str(n) in self.values["right"]) for n, text in listed]

    @property
    def is_begun(self) -> bool:
        """Whether it has a question and some of a key."""
        values = self.values
        key = [values["scheme"], *values["answer"], *values["option"]]
        return bool(values["question"]) and any([*key, *(each["text"] for each in values["point"])])

    def build(self) -> grading.Question:
        """The question that the fields describe. Raises `InputError` or `Refusal`."""
        values = self.values
        classes: dict[str, list[str]] = {}
        for name, _equals, pattern in (line.partition("=") for line in values["classes"]):
            classes.setdefault(name.strip(), []).append(pattern)
        filled = [(text, is_right) for _letter, text, is_right in self.options if text]
        ideas = _not_blank(values["wrong"])
        record: dict[str, Any] = {
            **{name: values[name] or None for name in _AS_IN_A_BANK},
            "answers": [each for each in values["answer"] if each],
            "choices": [text for text, _is_right in filled],
            "points": _not_blank(values["point"]),
            "hints": [row for row in values["hints"] if row["hint"]],
            "wrong": [_without(row, "kind") for row in ideas if not _only_replies(row)],
            "replies": [_without(row, "kind", "penalty") for row in ideas if _only_replies(row)],
            "tags": values["tags"],
            "classes": classes,
        }
        right = [place for place, (_text, is_right) in enumerate(filled) if is_right]
        # The ticks are the key. One that was typed stays as typed while they agree with it.
        if filled and not self._picks(record, right):
            if not right:
                raise grading.InputError("tick the option that is right")
            key = typed_pick(record["choices"], right)
            record |= {"answers": [key], "scheme": None, "points": []}
        return self._built(record)

    def _built(self, record: dict[str, Any]) -> grading.Question:
        return fields.changed(self.base.content, **record) if self.base else fields.new(**record)

    def _picks(self, record: dict[str, Any], right: list[int]) -> bool:
        try:
            return options.right_places(self._built(record)) == right
        except grading.InputError:
            return False


def shown(value: object) -> Any:
    """A question's field as a form holds it."""
    if isinstance(value, tuple):
        return [each.replace("\n", " ") for each in value]
    if isinstance(value, float | int):
        return repr(float(value)).removesuffix(".0")
    return str(value or "")


def hint_rows(question: grading.Question) -> list[dict[str, str]]:
    """A row for each point of a typed key, and for any other hint that the question has."""
    rows = []
    for point in teaching.typed_points(question):
        given = next((each for each in question.hints if each.is_for(point)), None)
        rows.append(dict(given) if given else {"point": point.text, "hint": ""})
    return rows + [dict(each) for each in question.hints if dict(each) not in rows]


def _values_of(question: grading.Question) -> dict[str, Any]:
    right = options.right_places(question) if question.choices else []
    return {
        **{name: shown(getattr(question, name)) for name in _AS_IN_A_BANK},
        "marks": "" if _follows_its_key(question) else shown(question.marks),
        "tags": fields.tags_text(question.tags),
        "classes": shown(tuple(f"{c.name} = {p}" for c in question.classes for p in c.patterns)),
        "answer": list(question.answers) or [""],
        "option": list(question.choices),
        "right": [str(place) for place in right],
        "point": [{name: shown(value) for name, value in each} for each in question.points],
        "hints": hint_rows(question),
        "wrong": [
            {"penalty": "0", "kind": ONLY_REPLY if each in question.replies else ""}
            | {name: shown(value) for name, value in each}
            for each in teaching.ideas(question)
        ],
    }


def _follows_its_key(question: grading.Question) -> bool:
    """Whether its marks can be left empty, to go on following as points come and go."""
    try:
        unstated = revised(question, marks=None)
    except grading.InputError:
        return False
    return (unstated.question, unstated.marks) == (question.question, question.marks)


def _not_blank(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [row for row in rows if any(_without(row, "id", "kind").values())]


def _only_replies(row: dict[str, Any]) -> bool:
    return row["kind"] == ONLY_REPLY and bool(row["feedback"]) and row["penalty"] in ("", "0")


def _without(row: dict[str, Any], *names: str) -> dict[str, Any]:
    return {name: value for name, value in row.items() if name not in names}
