"""A course's marks, a row for each student and a column for each quiz, in a few queries."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.db.models import Count, OuterRef, QuerySet, Subquery, Sum
from django.utils import timezone

from classroom import answering, quizzes
from classroom.models import Arrangement, Course, Exercise, Membership, Quiz, QuizItem, Submission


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
    # None when they have no marked answer.
    marks: float | None
    is_excused: bool
    is_open: bool

    @property
    def counts(self) -> bool:
        """Missing work counts as nought once it has closed."""
        return not self.is_excused and (self.marks is not None or not self.is_open)

    @property
    def share(self) -> float | None:
        return share(self.marks, self.column.out_of)


@dataclass(frozen=True)
class Row:
    student: Membership
    cells: list[Cell]

    @property
    def marks(self) -> float:
        return sum(cell.marks or 0 for cell in self.cells if cell.counts)

    @property
    def out_of(self) -> float:
        return sum(cell.column.out_of for cell in self.cells if cell.counts)

    @property
    def share(self) -> float | None:
        return share(self.marks, self.out_of)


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
        Column(q, q.title or first.get(q.id, ""), list(worth[q.id]), sum(worth[q.id].values()))
        for q in of
    ]


def rows(of: Sequence[Column], students: Sequence[Membership]) -> list[Row]:
    """For the rules of the classroom: it checks nobody's permission."""
    people, now = [each.person_id for each in students], timezone.now()
    given = with_best(of).filter(person__in=people).values_list("person", "item__quiz")
    marks = {(person, quiz): total for person, quiz, total in given.annotate(Sum("best"))}
    arrangements = Arrangement.objects.filter(quiz__in=[each.quiz for each in of])
    arranged = {(each.person_id, each.quiz_id): each for each in arrangements}
    usual = {each.quiz.id: quizzes.terms_under(each.quiz, None) for each in of}

    def cell(student: Membership, column: Column) -> Cell:
        key = student.person_id, column.quiz.id
        own = arranged.get(key)
        terms = quizzes.terms_under(column.quiz, own) if own else usual[column.quiz.id]
        return Cell(column, marks.get(key), terms.is_excused, terms.is_open_at(now))

    return [Row(student, [cell(student, column) for column in of]) for student in students]


def exercises(of: Sequence[Column]) -> QuerySet[Exercise]:
    return Exercise.objects.filter(item__in=[item for column in of for item in column.items])


def counted(field: str) -> Subquery:
    """A field of an exercise's answer that counts."""
    attempts = answering.best_first(Submission.objects.filter(exercise=OuterRef("id")))
    return Subquery(attempts.values(field)[:1])


def with_best(of: Sequence[Column]) -> QuerySet[Exercise]:
    return exercises(of).annotate(best=counted("marks"))


def answered_by(of: Sequence[Column], students: QuerySet[Membership]) -> dict[int, int]:
    """How many of them have answered, by quiz id."""
    theirs = exercises(of).filter(person__in=students.values("person"), submissions__isnull=False)
    return dict(theirs.values_list("item__quiz").annotate(Count("person", distinct=True)))
