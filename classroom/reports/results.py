"""What an instructor may read of a class's answers: a row of the gradebook for each student."""

from dataclasses import dataclass

from classroom.assigning import quizzes
from classroom.enrolment import roster
from classroom.errors import NotYours
from classroom.models import (
    Identity,
    LiveCount,
    Membership,
    OutboxEvent,
    Person,
    Quiz,
    QuizItem,
    Submission,
)
from classroom.queues import outbox
from classroom.reports import gradebook


@dataclass(frozen=True)
class Row:
    student: Membership
    cell: gradebook.Cell
    # The answer that counts, by the id of each item that they have a mark for.
    answers: dict[int, Submission]

    @property
    def marks(self) -> float:
        return self.cell.marks or 0

    @property
    def terms(self) -> quizzes.Terms:
        return self.cell.terms


@dataclass(frozen=True)
class Results:
    quiz: Quiz
    # Without the void ones.
    items: list[QuizItem]
    out_of: float
    rows: list[Row]

    @property
    def answered(self) -> list[Row]:
        return [row for row in self.rows if row.cell.answered]

    @property
    def to_mark(self) -> int:
        """How many answers to open questions have no mark yet."""
        return sum(len(row.cell.to_mark) for row in self.rows)

    @property
    def finished(self) -> list[Row]:
        return [row for row in self.answered if row.cell.answered == len(self.items)]

    @property
    def missing(self) -> list[Row]:
        return [row for row in self.rows if not row.cell.answered and not row.terms.is_excused]

    @property
    def excused(self) -> list[Row]:
        return [row for row in self.rows if not row.cell.answered and row.terms.is_excused]


def of_quiz(person: Person, quiz_id: int) -> Results:
    return tabulate(quizzes.taught(person, quiz_id, archived=True))


def of_student(person: Person, quiz_id: int, membership_id: int) -> tuple[Results, Row]:
    table = of_quiz(person, quiz_id)
    for row in table.rows:
        if row.student.id == membership_id:
            return table, row
    raise NotYours


def tabulate(quiz: Quiz) -> Results:
    """Each student's marks and answers in a quiz. It checks nobody's permission."""
    column, students = gradebook.column_of(quiz), roster.students(quiz.course)
    answers = gradebook.counted_answers(column, [each.person_id for each in students])
    rows = [
        Row(row.student, row.cells[0], answers[row.student.person_id])
        for row in gradebook.rows([column], students)
    ]
    return Results(quiz, quiz.counted_items, column.out_of, rows)


def unmarked_answer(item: QuizItem, student: Membership) -> Submission | None:
    """Their latest answer to an open question. The caller checks who is asking."""
    theirs = Submission.objects.filter(exercise__item=item, exercise__person=student.person_id)
    latest = theirs.filter(set_aside="").order_by("id").last()
    return latest if latest and latest.needs_a_person else None


def watch(identity: Identity, quiz_id: int, *, replaces: str = "") -> None:
    """Send an instructor a quiz's count, and keep that message up to date."""
    quiz = quizzes.taught(identity.person, quiz_id, archived=True)
    event = outbox.announce(identity, OutboxEvent.Kind.COUNT, {"quiz": quiz.id}, replaces=replaces)
    LiveCount.objects.update_or_create(
        quiz=quiz, identity=identity, defaults={"event": event, "is_stale": False}
    )
