"""A question and its marking scheme. Immutable and hashable, so graders can cache by it."""

from collections import Counter
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

MAX_TEXT_LENGTH = 8192

Text = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TEXT_LENGTH)
]
Marks = Annotated[float, Field(gt=0, le=1000)]


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class _Idea(_Record):
    id: Text
    text: Text
    also: tuple[Text, ...] = ()

    @property
    def wordings(self) -> tuple[str, ...]:
        return (self.text, *self.also)


class Point(_Idea):
    """An idea that earns its weight in marks once, in any of its wordings."""

    weight: Marks = 1
    hint: Text | None = None


class WrongIdea(_Idea):
    """A known mistake, with what to tell the student and the marks it costs."""

    feedback: Text | None = None
    penalty: Annotated[float, Field(ge=0, le=1000)] = 0


class Question(_Record):
    id: Text
    question: Text
    answers: tuple[Text, ...] = ()
    points: tuple[Point, ...] = ()
    wrong: tuple[WrongIdea, ...] = ()
    marks: Marks = 1
    tolerance: Annotated[float, Field(ge=0)] | None = None
    hint: Text | None = None
    language: Text = "en"
    tags: tuple[Text, ...] = ()

    @model_validator(mode="after")
    def _can_be_graded(self) -> Self:
        if not self.answers and not self.points:
            raise ValueError("a question needs a model answer or points")
        ids = Counter(idea.id for idea in (*self.points, *self.wrong))
        if repeated := [name for name, count in ids.items() if count > 1]:
            raise ValueError(f"the point id {repeated[0]!r} is used twice")
        return self

    @property
    def model_answer(self) -> str:
        """What a student is shown as the right answer."""
        return self.answers[0] if self.answers else "; ".join(p.text for p in self.points)
