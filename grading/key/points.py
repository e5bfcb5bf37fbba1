"""Points and wrong ideas, as a teacher lists them."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from grading.language.normal_form import normal_form

MAX_TEXT_LENGTH = 8192

Text = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TEXT_LENGTH)
]
Marks = Annotated[float, Field(gt=0, le=1000)]


class Record(BaseModel):
    """A base model that is immutable and hashable, so that graders can cache by it."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class _Idea(Record):
    id: Text
    text: Text
    also: tuple[Text, ...] = ()
    patterns: tuple[Text, ...] = ()
    """An answer that matches any of these holds the idea."""

    @property
    def wordings(self) -> tuple[str, ...]:
        return (self.text, *self.also)


class Point(_Idea):
    """An idea that earns its weight in marks once, in any of its wordings."""

    weight: Marks = 1
    hint: Text | None = None
    unless: tuple[Text, ...] = ()
    """Patterns that deny the point, whatever else speaks for it."""


class WrongIdea(_Idea):
    """A known mistake, with what to tell the student and the marks it costs."""

    feedback: Text | None = None
    penalty: Annotated[float, Field(ge=0, le=1000)] = 0


class Reply(_Idea):
    """A known mistake that only gets its feedback, and never bears on a mark."""

    feedback: Text


class PointHint(Record):
    """The hint for a point that is read from a typed key, which it names by its words."""

    point: Text
    hint: Text

    def is_for(self, point: Point) -> bool:
        if self.point in point.wordings:
            return True
        # Case and small words matter little in a phrase, but they tell CO from Co.
        words = normal_form(self.point)
        return " " in self.point and any(words == normal_form(text) for text in point.wordings)
