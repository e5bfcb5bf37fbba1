"""The order of the review queue: by what one mark would settle."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from enum import IntEnum, auto

from django.db.models import OuterRef, QuerySet, Subquery

from classroom.models import QuestionVersion, Review, Submission
from classroom.studying import attempts
from grading.learning.sameness import same_answer

# Finding the same answers reads their words while someone waits. So it is done only near the head
# of a long queue, and a long answer must be the same letter for letter.
_COMPARED = 1000
_LONG = 200


class Urgency(IntEnum):
    # A quiz's answer with no mark, which holds up its student's result.
    UNMARKED = auto()
    APPEALED = auto()
    MARKED = auto()


@dataclass(frozen=True)
class Waiting:
    """An answer in the queue."""

    id: int
    version: int
    text: str
    has_files: bool
    reason: int
    # Its place in a quiz. None in practice.
    item: int | None
    worth: float
    marks: float | None
    proposed: float | None
    confidence: float | None
    # The best mark among the student's other attempts, which they keep whatever this one gets.
    other_marks: float | None

    @property
    def urgency(self) -> Urgency:
        if self.item and self.marks is None:
            return Urgency.UNMARKED
        return Urgency.APPEALED if self.reason == Review.Reason.APPEAL else Urgency.MARKED

    @property
    def stake(self) -> float:
        """How far a mark could move the student's, times the chance that the grader is wrong."""
        kept = self.other_marks or 0
        now = max(self.marks or 0, kept)
        if self.reason == Review.Reason.LOWER:
            return now - max(self.proposed or 0, kept)
        doubt = 1 - (self.confidence or 0) if self.reason == Review.Reason.UNSURE else 1
        return max(self.worth - now, now - kept) * doubt


def in_order(reviews: QuerySet[Review]) -> list[Waiting]:
    """The answers under those reviews, in two queries.

    Copies of one answer take one mark, so they stay together and their stakes add up.
    """
    alone = sorted(_read(reviews), key=lambda each: _place([each]))
    head, tail = alone[:_COMPARED], alone[_COMPARED:]
    versions = QuestionVersion.objects.in_bulk({each.version for each in head})
    copies: dict[Hashable, list[Waiting]] = defaultdict(list)
    for each in head:
        question = versions[each.version].content
        wording = each.text if len(each.text) > _LONG else same_answer(question, each.text)
        copies[each.urgency, each.version, each.id if each.has_files else wording].append(each)
    return [each for same in sorted(copies.values(), key=_place) for each in same] + tail


def _place(same: list[Waiting]) -> tuple[Urgency, float, int]:
    return same[0].urgency, -sum(each.stake for each in same), same[0].id


def _read(reviews: QuerySet[Review]) -> list[Waiting]:
    others = Submission.objects.filter(exercise=OuterRef("submission__exercise"))
    best_other = attempts.best_first(others.exclude(id=OuterRef("submission"))).values("marks")
    rows = reviews.values_list(
        "submission",
        "submission__exercise__version",
        "submission__text",
        "submission__has_files",
        "reason",
        "submission__exercise__item",
        "submission__exercise__version__data__marks",
        "submission__marks",
        "proposed",
        "submission__grade__data__confidence",
        Subquery(best_other[:1]),
    )
    return [Waiting(*row) for row in rows]
