"""How a key was read, in a teacher's words. Every part is plain text."""

import math
from dataclasses import dataclass

from grading.key.key import Key, KeyPoint, Kind, Mistake, Scheme
from grading.question import Question

KIND_NAMES = {
    Kind.OPEN: "Marked by you",
    Kind.CHOICE: "Multiple choice",
    Kind.NUMBER: "Number",
    Kind.CHEMISTRY: "Chemical formula or equation",
    Kind.EXPRESSION: "Algebra",
    Kind.EXACT: "Exact wording",
    Kind.LIST: "List",
    Kind.TERM: "Word or name",
    Kind.PROSE: "Written answer",
}
_COMPARED_BY = {
    Kind.OPEN: "Every answer comes to you.",
    Kind.CHOICE: "Students pick an option, by its button, its letter or its words.",
    Kind.NUMBER: "The value and its unit are checked.",
    Kind.CHEMISTRY: "Symbols, charges and balance are checked.",
    Kind.EXPRESSION: "Any equivalent form is right, unless a form is asked for.",
    Kind.EXACT: "Every letter must be right.",
    Kind.LIST: "Each item counts once, and a wrong extra cancels a right one.",
    Kind.TERM: "Small slips of spelling are forgiven.",
    Kind.PROSE: "Answers are read for their meaning, in any words.",
}


@dataclass(frozen=True)
class DescribedPoint:
    id: str
    text: str
    marks: str
    """As "1 mark"."""
    allowed: tuple[str, ...]
    """Its other wordings."""
    notes: tuple[str, ...]
    """As "for the method"."""

    def __str__(self) -> str:
        return f"{self.text} ({', '.join([self.marks, *self.notes])})"


@dataclass(frozen=True)
class Description:
    kind: str
    how: str
    """A sentence on how this kind is checked."""
    rule: str
    """What earns the marks: "2 marks, for any 2 of these"."""
    points: tuple[DescribedPoint, ...]
    choices: tuple[str, ...]
    """Every option, after its letter."""
    allowed: tuple[str, ...]
    """Other whole answers. A point's other wordings are with the point."""
    refused: tuple[str, ...]
    ignored: tuple[str, ...]
    form: tuple[str, ...]
    unplaced: tuple[str, ...]

    @property
    def remarks(self) -> list[tuple[str, tuple[str, ...]]]:
        """The parts that follow the points, each under its heading. Empty ones are left out."""
        parts = {
            "Also right": self.allowed,
            "Not accepted": self.refused,
            "Ignored": self.ignored,
            "Form": self.form,
            "Not used in marking": self.unplaced,
        }
        return [(heading, texts) for heading, texts in parts.items() if texts]


def describe(question: Question) -> Description:
    key = question.key
    tolerance = [f"within ±{question.tolerance:g}"] if question.tolerance else []
    return Description(
        kind=KIND_NAMES[key.kind],
        how=_COMPARED_BY[key.kind],
        rule=_rule(question),
        points=tuple(_point(key, point) for point in key.points),
        choices=tuple(f"{chr(ord('A') + n)}. {text}" for n, text in enumerate(key.choices)),
        allowed=tuple(
            _whole(scheme)
            for scheme in key.schemes[1:]
            if not _repeats_the_points(key, scheme)
            if not scheme.is_main_idea or is_main_idea_enough(question)
        ),
        refused=tuple(_refusal(key, mistake) for mistake in key.mistakes),
        ignored=key.ignored,
        form=(*(demand.text for demand in key.form), *tolerance),
        unplaced=key.unplaced,
    )


def _marks(number: float) -> str:
    return f"{round(number, 2):g} mark{'s' * (round(number, 2) != 1)}"


def _repeats_the_points(key: Key, scheme: Scheme) -> bool:
    """Whether the scheme's model answer holds every point's text, as a long answer's does."""
    return bool(scheme.models) and all(point.text in scheme.models[0] for point in key.points)


def is_main_idea_enough(question: Question) -> bool:
    return question.detail_in_force() == "main"


def _rule(question: Question) -> str:
    scheme, worth = question.key.schemes[0], _marks(question.marks)
    weights = [point.weight for point in scheme.points]
    if len(weights) == 1:
        return worth
    if any(point.is_step for point in scheme.points):
        return f"{worth}, for the right answer or step by step"
    if scheme.models and question.key.kind == Kind.PROSE and is_main_idea_enough(question):
        return f"{worth}, for the main idea"
    if math.isclose(math.fsum(weights), question.marks):
        return f"{worth}, for {'both' if len(weights) == 2 else 'all'} of these"
    needed = question.marks / weights[0]
    if scheme.limits or len(set(weights)) > 1 or not math.isclose(needed, round(needed)):
        return f"Up to {worth}, from these"
    return f"{worth}, for any {round(needed)} of these"


def _point(key: Key, point: KeyPoint) -> DescribedPoint:
    notes = ["for the method"] if point.is_step else []
    if point.kind != key.kind and not point.is_step:
        notes.append(KIND_NAMES[point.kind].lower())
    if point.is_reversible:
        notes.append("or the reverse argument")
    notes += (
        f"one of {len(limit.points)} that earn {_marks(limit.marks)} at most"
        for limit in key.schemes[0].limits
        if point.id in limit.points
    )
    return DescribedPoint(point.id, point.text, _marks(point.weight), point.also, tuple(notes))


def _whole(scheme: Scheme) -> str:
    shown = [point for point in scheme.points if point.is_lesser] or scheme.points
    points = (f"{' / '.join(point.wordings)} ({_marks(point.weight)})" for point in shown)
    return " / ".join(scheme.models) or "; ".join(points)


def _refusal(key: Key, mistake: Mistake) -> str:
    text = " / ".join(mistake.wordings)
    if mistake.penalty:
        return f"{text} (costs {_marks(mistake.penalty)})"
    lost = [point.text for point in key.listed if point.id in mistake.cancels]
    return f"{text} (for “{lost[0]}”)" if len(lost) == 1 < len(key.points) else text
