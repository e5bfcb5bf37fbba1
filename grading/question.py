"""A question and its marking scheme. Immutable and hashable, so graders can cache by it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self, cast

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    ValidationInfo,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from grading.errors import InputError
from grading.key.key import Key, Kind
from grading.key.points import Marks, Point, PointHint, Record, Reply, Text, WrongIdea
from grading.key.worth import split_worth
from grading.patterns.classes import Classes, located
from grading.patterns.errors import PatternError

MAX_ANSWER_LENGTH = 20_000
MAX_PATTERN_PARTS = 10_000

Detail = Literal["main", "all"]

_READ_FIELDS = (
    *("question", "answers", "scheme", "points", "hints"),
    *("wrong", "marks", "kind", "choices"),
)

_TEACHING: dict[str, Any] = {
    "hints": True,
    "points": {"__all__": {"hint"}},
    "wrong": {"__all__": {"feedback"}},
}


def check_length(answer: str) -> None:
    if len(answer) > MAX_ANSWER_LENGTH:
        raise InputError(f"the answer is longer than {MAX_ANSWER_LENGTH:,} characters")


class PatternClass(Record):
    """What `<name>` stands for in a pattern: any of these patterns."""

    name: Annotated[Text, StringConstraints(pattern=r"^\w[\w -]{0,59}$")]
    patterns: Annotated[tuple[Text, ...], Field(min_length=1)]


def _named(classes: Any) -> Any:
    """Turns a mapping of class names to patterns into a list of records."""
    if not isinstance(classes, Mapping):
        return classes
    return [
        {"name": name, "patterns": [patterns] if isinstance(patterns, str) else patterns or []}
        for name, patterns in classes.items()
    ]


PatternClasses = Annotated[tuple[PatternClass, ...], BeforeValidator(_named)]


def _in_one_order(hints: tuple[PointHint, ...]) -> tuple[PointHint, ...]:
    return tuple(sorted(hints, key=lambda each: each.point))


class Question(Record):
    id: Text
    question: Text
    answers: tuple[Text, ...] = ()
    """Keys as typed. Any one is enough, unless each is one item and several are asked for."""
    scheme: Text | None = None
    """A typed key that lists points, whatever its opening words."""
    points: tuple[Point, ...] = ()
    hints: Annotated[tuple[PointHint, ...], AfterValidator(_in_one_order)] = ()
    wrong: tuple[WrongIdea, ...] = ()
    replies: tuple[Reply, ...] = ()
    marks: Marks = 1
    """If not given, what the question's text or its key says."""
    tolerance: Annotated[float, Field(ge=0)] | None = None
    hint: Text | None = None
    language: Text = "en"
    tags: tuple[Text, ...] = ()
    classes: PatternClasses = ()
    kind: Kind | None = None
    """Set only by the teacher. `key.kind` is the one in force."""
    choices: tuple[Text, ...] = ()
    detail: Detail | None = None
    explanation: Text | None = None
    key: SkipJsonSchema[Key] = Field(default=cast(Key, None), repr=False)
    """Read from the fields above, unless it was stored with them. `model_copy` leaves it stale,
    so change a question with `grading.key.editing.revised`."""

    @model_validator(mode="after")
    def _can_be_graded(self) -> Self:
        if not (self.answers or self.points or self.scheme or self.kind == Kind.OPEN):
            raise ValueError("a question needs a model answer or points")
        ids = Counter(idea.id for idea in (*self.points, *self.wrong, *self.replies))
        if repeated := [name for name, count in ids.items() if count > 1]:
            raise ValueError(f"the point id {repeated[0]!r} is used twice")
        return self

    @model_validator(mode="after")
    def _has_sound_patterns(self) -> Self:
        definitions = {named.name: named.patterns for named in self.classes}
        if len(definitions) < len(self.classes):
            raise ValueError("two classes have the same name")
        classes = Classes(definitions.items())
        classes.check(definitions)
        size = 0
        for location, pattern in self.located_patterns():
            with located(*location):
                size += classes.parse(pattern).size
                if size > MAX_PATTERN_PARTS:
                    cause = f"the question's patterns have over {MAX_PATTERN_PARTS:,} parts in all"
                    raise PatternError(cause, pattern)
        return self

    @model_validator(mode="after")
    def _has_its_key(self, info: ValidationInfo) -> Self:
        """Reads the key, or borrows it from an earlier question in the context if typed alike."""
        given = "marks" in self.model_fields_set
        earlier = info.context if given and isinstance(info.context, Question) else None
        if earlier and self.is_keyed_as(earlier):
            self.__dict__.update(key=earlier.key)  # it is frozen
            self.model_fields_set.add("key")
        if "key" not in self.model_fields_set:
            # The reader loads every checker, which a process that only shows questions can spare.
            from grading.key.reading import read_key

            text, marks = (self.question, self.marks) if given else split_worth(self.question)
            key, marks = read_key(self.model_copy(update={"question": text}), marks)
            # A newer reader may differ, and a new hint must not change how a question is marked.
            if earlier and self._as_typed() == earlier._as_typed():
                key = earlier.key.teaching_as(key)
            self.__dict__.update(question=text, marks=marks, key=key.with_hints(self.hints))
            self.model_fields_set.update(("marks", "key"))
        return self

    def is_keyed_as(self, other: "Question") -> bool:
        """Whether they agree in every field from which a key is read."""
        return all(getattr(self, name) == getattr(other, name) for name in _READ_FIELDS)

    def _as_typed(self) -> dict[str, Any]:
        """The fields from which a key is read, less their hints and feedback."""
        return self.model_dump(include=set(_READ_FIELDS), exclude=_TEACHING)

    def located_patterns(self) -> Iterator[tuple[tuple[str | int, ...], str]]:
        """The patterns of its points and wrong ideas, each after the keys that lead to it."""
        ideas = (("wrong", "patterns"), ("replies", "patterns"))
        for group, field in (("points", "patterns"), ("points", "unless"), *ideas):
            for place, idea in enumerate(getattr(self, group)):
                for number, pattern in enumerate(getattr(idea, field)):
                    yield (group, place, field, number), pattern

    def hints_in_use(self) -> tuple[PointHint, ...]:
        """Those of its `hints` that name a point of its key."""
        points = [point for scheme in self.key.schemes for point in scheme.points]
        return tuple(each for each in self.hints if any(map(each.is_for, points)))

    def detail_in_force(self, default: Detail | None = None) -> Detail:
        """Its own `detail`, or else the default given, or else the one that suits its worth."""
        return self.detail or default or ("main" if self.marks == 1 else "all")

    @property
    def model_answer(self) -> str:
        """What a student is shown as the right answer."""
        return self.key.model_answer
