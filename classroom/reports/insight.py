"""What a class's marks say to its instructor. The caller checks who is asking."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from django.db.models import Exists, OuterRef, QuerySet, Subquery

from classroom.marks import findings
from classroom.models import Course, Grade, Mark, QuizItem, Role, Submission
from classroom.reports import gradebook
from classroom.reports.gradebook import Column, Row
from grading import Status
from grading.key.key import KeyPoint
from grading.result import SECOND_READER

BANDS = 5


@dataclass(frozen=True)
class Heat:
    """How one student did on one point, or on a whole question."""

    share: float | None
    is_contradicted: bool = False


@dataclass(frozen=True)
class Heading:
    number: int
    item: QuizItem
    # Empty for a question that is marked as a whole.
    points: list[str]


@dataclass(frozen=True)
class Overrides:
    confirmed: int
    raised: int
    lowered: int

    @property
    def checked(self) -> int:
        return self.confirmed + self.raised + self.lowered

    @classmethod
    def of(cls, changes: list[float]) -> Self:
        return cls(changes.count(0), sum(c > 0 for c in changes), sum(c < 0 for c in changes))

    @property
    def share(self) -> float | None:
        return gradebook.share(self.raised + self.lowered, self.checked)


def spread(rows: Sequence[Row]) -> list[int]:
    """How many students fall in each fifth of one quiz's marks."""
    counts = [0] * BANDS
    for row in rows:
        if (share := row.cells[0].share) is not None:
            counts[min(int(round(share * BANDS, 6)), BANDS - 1)] += 1
    return counts


def heat_map(
    column: Column, rows: Sequence[Row]
) -> tuple[list[Heading], list[tuple[Row, list[Heat]]]]:
    headings = [
        Heading(number, item, [point.text for point in _columns(item)])
        for number, item in enumerate(column.quiz.counted_items, start=1)
    ]
    answers = gradebook.counted_answers(column, [row.student.person_id for row in rows])
    return headings, [
        (
            row,
            [
                heat
                for each in headings
                for heat in _heat(each.item, answers[row.student.person_id].get(each.item.id))
            ],
        )
        for row in rows
    ]


def progress(course: Course, of: Sequence[Column]) -> list[tuple[Column, gradebook.Average]]:
    """The average of each quiz in which a student has a mark."""
    students = course.memberships.filter(role=Role.STUDENT).values_list("person", flat=True)
    theirs = gradebook.cells(of, list(students)).values()
    averages = [gradebook.average(row[place] for row in theirs) for place in range(len(of))]
    return [
        pair for pair in zip(of, averages, strict=True) if pair[1].students or pair[1].unfinished
    ]


def overrides(course: Course) -> Overrides:
    """Each answer that an instructor marked, against the mark that it had before."""
    theirs = Submission.objects.filter(id=OuterRef("submission"), exercise__course=course)
    marks = Mark.objects.filter(Exists(theirs), teaches=True).order_by("id")
    first: dict[int, float | None] = {}
    last: dict[int, float] = {}
    for submission, replaced, given in marks.values_list("submission", "replaced", "marks"):
        first.setdefault(submission, replaced)
        last[submission] = given
    return Overrides.of([last[id] - before for id, before in first.items() if before is not None])


def second_reader_overrides(course: Course) -> Overrides:
    """An instructor's last mark for each answer, against the second reader's under that key."""
    earlier = Grade.objects.filter(
        submission=OuterRef("submission"),
        version=OuterRef("version"),
        signature__startswith=SECOND_READER,
    )
    marks = Mark.objects.filter(submission__in=_referred(course), teaches=True).order_by("id")
    read = marks.annotate(read=Subquery(earlier.order_by("-id").values("marks")[:1]))
    rows = read.filter(read__isnull=False).values_list("submission", "marks", "read")
    return Overrides.of(list({id: given - its for id, given, its in rows}.values()))


def has_second_reader_marks(course: Course) -> bool:
    theirs = Grade.objects.filter(submission__in=_referred(course))
    return theirs.filter(signature__startswith=SECOND_READER).exists()


def _referred(course: Course) -> QuerySet[Submission]:
    return Submission.objects.filter(exercise__course=course, second_reading__isnull=False)


def _columns(item: QuizItem) -> tuple[KeyPoint, ...]:
    """The points that get a column each. A question with only one is shown as a whole."""
    points = findings.tickable(item.version.content)
    return points if len(points) > 1 else ()


def _heat(item: QuizItem, answer: Submission | None) -> list[Heat]:
    points, grade = _columns(item), answer.explanation if answer else None
    found = {(each.id, each.text): each for each in grade.points} if grade else {}
    results = [found[key] for each in points if (key := (each.id, each.text)) in found]
    if not points or len(results) < len(points):
        # A bare mark says nothing of which points were made, so each shows the mark's share.
        share = gradebook.share(answer.marks, item.version.content.marks) if answer else None
        return [Heat(share)] * (len(points) or 1)
    return [
        Heat(each.share * (each.status is Status.MATCHED), each.status is Status.CONTRADICTED)
        for each in results
    ]
