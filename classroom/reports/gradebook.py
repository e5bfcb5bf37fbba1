"""A course's marks, a row for each student and a column for each quiz, in a few queries.

Every total for a quiz is added up here: the chat's, the dashboard's, an export's and an LMS's.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, OuterRef, QuerySet, Subquery, Sum
from django.utils import timezone

from classroom.assigning import quizzes
from classroom.models import (
    Accommodation,
    Course,
    Exercise,
    Membership,
    QuestionVersion,
    Quiz,
    QuizItem,
    Review,
    Submission,
)
from classroom.studying import attempts


@dataclass(frozen=True)
class Column:
    quiz: Quiz
    name: str
    # The ids of the questions that count, and what they are worth together.
    items: list[int]
    out_of: float


@dataclass(frozen=True)
class Cell:
    column: Column
    terms: quizzes.Terms
    is_open: bool
    # The sum of the marks that count, or None, and how many questions have one.
    marks: float | None
    marked: int
    # The worth of each open question whose answer waits for its first mark.
    to_mark: Sequence[float]
    # The grader was unsure of part of it. Only a student's own cells say so.
    is_provisional: bool = False

    @property
    def out_of(self) -> float:
        """The quiz's worth, less what is still to be marked, which must not count as nought."""
        return _total([self.column.out_of, -sum(self.to_mark)])

    @property
    def answered(self) -> int:
        return self.marked + len(self.to_mark)

    @property
    def is_finished(self) -> bool:
        return self.marked == len(self.column.items)

    @property
    def is_excused(self) -> bool:
        return self.terms.is_excused

    @property
    def counts(self) -> bool:
        """Whether it is in the student's total. Missing work is, as nought, once it has closed."""
        return not self.is_excused and (self.marks is not None or not self.is_open)

    @property
    def share(self) -> float | None:
        return share(self.marks, self.out_of)


@dataclass(frozen=True)
class Row:
    student: Membership
    cells: list[Cell]

    @property
    def marks(self) -> float:
        return sum(cell.marks or 0 for cell in self.cells if cell.counts)

    @property
    def out_of(self) -> float:
        return sum(cell.out_of for cell in self.cells if cell.counts)

    @property
    def share(self) -> float | None:
        return share(self.marks, self.out_of)


@dataclass(frozen=True)
class Average:
    marks: float
    out_of: float
    students: int
    # How many have a mark but are left out, because they can still answer the rest.
    unfinished: int

    @property
    def share(self) -> float | None:
        return share(self.marks, self.out_of)


def average(of: Iterable[Cell]) -> Average:
    """A quiz's average, wherever one is shown, over the students who have a mark in it.

    It leaves out anyone who alone is excused, and anyone who is partway through and has time left.
    """
    marked = [
        cell
        for cell in of
        if cell.marks is not None and (cell.column.quiz.is_excused or not cell.is_excused)
    ]
    done = [each for each in marked if not each.is_open or each.answered == len(each.column.items)]
    size = len(done) or 1
    marks, out_of = sum(each.marks or 0 for each in done), sum(each.out_of for each in done)
    return Average(marks / size, out_of / size, len(done), len(marked) - len(done))


def share(marks: float | None, out_of: float) -> float | None:
    return marks / out_of if out_of and marks is not None else None


def posted(course: Course) -> QuerySet[Quiz]:
    return course.quizzes.exclude(posted_at=None).order_by("opens_at", "id")


def columns(of: Iterable[Quiz]) -> list[Column]:
    of = list(of)
    items = QuizItem.objects.filter(quiz__in=of).order_by("id")
    first: dict[int, str] = {}
    worth: dict[int, dict[int, float]] = defaultdict(dict)
    for item in items.select_related("version"):
        first.setdefault(item.quiz_id, item.version.data["question"])
        if not item.is_void:
            worth[item.quiz_id][item.id] = item.version.data["marks"]
    return [
        Column(q, q.title or first.get(q.id, ""), list(worth[q.id]), _total(worth[q.id].values()))
        for q in of
    ]


def column_of(quiz: Quiz) -> Column:
    return columns([quiz])[0]


def rows(of: Sequence[Column], students: Sequence[Membership]) -> list[Row]:
    """A row for each of those students. It checks nobody's permission."""
    found = cells(of, [each.person_id for each in students])
    return [Row(each, found[each.person_id]) for each in students]


def cells(of: Sequence[Column], people: Sequence[int]) -> dict[int, list[Cell]]:
    """Each person's cell in each column, by their id. It reads no answer's text or grade."""
    given = exercises(of).filter(person__in=people).annotate(best=counted("marks"))
    sums = given.values_list("person", "item__quiz").annotate(Sum("best"), Count("best"))
    earned = {(person, quiz): (_total([marks]), n) for person, quiz, marks, n in sums if n}
    to_mark: dict[tuple[int, int], list[float]] = defaultdict(list)
    unmarked = given.filter(id__in=_awaiting_a_person(), best=None)
    for person, quiz, worth in unmarked.values_list("person", "item__quiz", "version__data__marks"):
        to_mark[person, quiz].append(worth)
    accommodations = Accommodation.objects.filter(quiz__in=[each.quiz for each in of])
    arranged = {(each.person_id, each.quiz_id): each for each in accommodations}
    usual, now = {each.quiz.id: quizzes.terms_under(each.quiz, None) for each in of}, timezone.now()

    def cell(person: int, column: Column) -> Cell:
        key = person, column.quiz.id
        own = arranged.get(key)
        terms = quizzes.terms_under(column.quiz, own) if own else usual[column.quiz.id]
        marks, marked = earned.get(key, (None, 0))
        return Cell(column, terms, terms.is_open_at(now), marks, marked, to_mark.get(key, ()))

    return {person: [cell(person, column) for column in of] for person in people}


def counted_answers(column: Column, people: Sequence[int]) -> dict[int, dict[int, Submission]]:
    """The answers behind those people's cells, by person's id and then by item's."""
    best = exercises([column]).filter(person__in=people).annotate(best=counted("id"))
    # Not prefetched, which SQLite refuses for more than a thousand answers.
    versions = QuestionVersion.objects.filter(id__in=exercises([column]).values("version"))
    by_id = versions.in_bulk()
    found: dict[int, dict[int, Submission]] = {person: {} for person in people}
    answers = Submission.objects.filter(id__in=best.values("best"))
    for answer in answers.select_related("grade", "exercise"):
        exercise = answer.exercise
        assert exercise.item_id is not None
        # One that a regrade has moved on meanwhile fetches its own.
        exercise.version = by_id.get(exercise.version_id) or exercise.version
        found[exercise.person_id][exercise.item_id] = answer
    return found


def counting(of: Sequence[Column], people: Sequence[int]) -> set[int]:
    """The ids of the answers whose marks are in those people's totals."""
    theirs = cells(of, people)
    counts = {(id, each.column.quiz.id) for id in people for each in theirs[id] if each.counts}
    best = exercises(of).values_list("person", "item__quiz", counted("id"))
    return {answer for person, quiz, answer in best if answer and (person, quiz) in counts}


def exercises(of: Sequence[Column]) -> QuerySet[Exercise]:
    return Exercise.objects.filter(item__in=[item for column in of for item in column.items])


def counted(field: str) -> Subquery:
    """A field of an exercise's answer that counts."""
    best = attempts.best_first(Submission.objects.filter(exercise=OuterRef("id")))
    return Subquery(best.values(field)[:1])


def answered_by(of: Sequence[Column], students: QuerySet[Membership]) -> dict[int, int]:
    """How many of them have answered, by quiz id."""
    theirs = exercises(of).filter(person__in=students.values("person"), submissions__isnull=False)
    return dict(theirs.values_list("item__quiz").annotate(Count("person", distinct=True)))


def _awaiting_a_person() -> QuerySet[Submission, Any]:
    """A subquery for the exercises that have an open answer in the review queue."""
    # Not a join, which SQLite would begin from the many answers instead of the few reviews.
    waiting = Review.objects.filter(reason=Review.Reason.OPEN, closed_at=None)
    return Submission.objects.filter(id__in=waiting.values("submission")).values("exercise")


def _total(marks: Iterable[float]) -> float:
    """Their sum, rounded so that 0.1 and 0.2 make 0.3 in any order."""
    return round(sum(marks), 6)
