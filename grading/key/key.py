"""A key once it has been read. It is stored with the question's version, so add fields with
defaults and never change what one means."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field

from grading.key.points import Marks, Point, PointHint, Record, WrongIdea


class Kind(StrEnum):
    """How an answer is compared. A key has the first kind that fits it."""

    OPEN = "open"
    CHOICE = "choice"
    NUMBER = "number"
    CHEMISTRY = "chemistry"
    EXPRESSION = "expression"
    EXACT = "exact"
    LIST = "list"
    TERM = "term"
    PROSE = "prose"


class Demand(Record):
    """A form that the answer must take."""

    code: str
    """The checker's own name for it, such as "decimal-places"."""
    text: str
    """As a teacher would say it: "to 2 decimal places"."""
    value: str = ""


class KeyPoint(Point):
    kind: Kind
    is_step: bool = False
    """A method mark. It may be anywhere in the working, and a right final answer implies it."""
    is_lesser: bool = False
    """Earns fewer marks in place of the right answer."""
    is_reversible: bool = False
    """The reverse argument earns it too."""


class Mistake(WrongIdea):
    """A wrong idea that the teacher listed, or words that the scheme refuses."""

    cancels: tuple[str, ...] = ()
    """The ids of the points that an answer loses by holding it."""


class Limit(Record):
    """Points that together earn no more than `marks`: an "any two from" among other points."""

    points: tuple[str, ...]
    marks: Marks


class Scheme(Record):
    """One way to earn the marks. Its points earn their weights, up to the question's worth."""

    points: Annotated[tuple[KeyPoint, ...], Field(min_length=1)]
    models: tuple[str, ...] = ()
    """The wordings of the whole answer, where the points are its parts and share its marks.
    Empty where the teacher listed the points."""
    limits: tuple[Limit, ...] = ()
    is_main_idea: bool = False
    """A model answer without its extras, which is enough unless every detail is wanted."""

    @property
    def is_read_whole(self) -> bool:
        """Whether it is a model answer, whose ideas make sense only together."""
        is_prose = all(point.kind is Kind.PROSE for point in self.points)
        return bool(self.models) and (is_prose or len(self.points) == 1)

    def with_each_point_worth(self, marks: float) -> Self:
        points = tuple(point.model_copy(update={"weight": marks}) for point in self.points)
        return self.model_copy(update={"points": points})


class Key(Record):
    kind: Kind
    """What the teacher is shown. The points of one scheme can differ in kind."""
    schemes: Annotated[tuple[Scheme, ...], Field(min_length=1)]
    """An answer is marked by whichever gives it most. No two points of a key share an id."""
    mistakes: tuple[Mistake, ...] = ()
    ignored: tuple[str, ...] = ()
    """Words that neither earn nor cost anything."""
    form: tuple[Demand, ...] = ()
    choices: tuple[str, ...] = ()
    """The options to pick from, without their letters. Each right one is the text of a point."""
    unplaced: tuple[str, ...] = ()
    """What the reader could not make part of the marking."""

    @property
    def points(self) -> tuple[KeyPoint, ...]:
        """The points of the first scheme, which a teacher ticks."""
        return self.schemes[0].points

    def with_hints(self, hints: Sequence[PointHint]) -> Self:
        """The key, with a hint for each point that has none and is named by one of these."""

        def hint_for(point: KeyPoint) -> str | None:
            return point.hint or next((each.hint for each in hints if each.is_for(point)), None)

        return self._hinted(hint_for) if hints else self

    def teaching_as(self, other: "Key") -> Self:
        """The key, with the hints and feedback that another reading of it has."""
        theirs = [point for scheme in other.schemes for point in scheme.points]
        hints = {point.text: point.hint for point in theirs if point.hint}
        feedback = {each.id: each.feedback for each in other.mistakes}
        mistakes = tuple(
            each.model_copy(update={"feedback": feedback.get(each.id, each.feedback)})
            for each in self.mistakes
        )
        hinted = self._hinted(lambda point: hints.get(point.text))
        return hinted.model_copy(update={"mistakes": mistakes})

    def _hinted(self, hint_for: Callable[[KeyPoint], str | None]) -> Self:
        def hinted(scheme: Scheme) -> Scheme:
            points = (point.model_copy(update={"hint": hint_for(point)}) for point in scheme.points)
            return scheme.model_copy(update={"points": tuple(points)})

        return self.model_copy(update={"schemes": tuple(map(hinted, self.schemes))})

    def schemes_for(self, *, main_idea: bool) -> list[Scheme]:
        """The schemes that count: with or without those that hold only a main idea."""
        return [each for each in self.schemes if main_idea or not each.is_main_idea]

    @property
    def listed(self) -> tuple[KeyPoint, ...]:
        """The points that the teacher listed. There are none for a bare model answer."""
        return () if self.schemes[0].models else self.points

    @property
    def models(self) -> tuple[str, ...]:
        """Whole answers that earn every mark."""
        whole = self.schemes_for(main_idea=False)
        return tuple(model for scheme in whole for model in scheme.models)

    @property
    def model_answer(self) -> str:
        """What a student is shown as the right answer."""
        return self.models[0] if self.models else "; ".join(point.text for point in self.points)
