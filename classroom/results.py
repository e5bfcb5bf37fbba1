"""What an instructor may read of a class's answers: a row of the gradebook for each student."""

from dataclasses import dataclass

from classroom import answering, outbox, quizzes, roster
from classroom.errors import NotYours
from classroom.models import (
    Identity,
    LiveCount,
    Membership,
    OutboxEvent,
    Person,
    QuestionVersion,
    Quiz,
    QuizItem,
    Submission,
)


@dataclass(frozen=True)
class Row:
    student: Membership
    terms: quizzes.Terms
    # The answer that counts, by the id of each item that they have a mark for.
    answers: dict[int, Submission]

    @property
    def marks(self) -> float:
        return sum(answer.marks or 0 for answer in self.answers.values())


@dataclass(frozen=True)
class Results:
    quiz: Quiz
    # Without the void ones.
    items: list[QuizItem]
    rows: list[Row]

    @property
    def out_of(self) -> float:
        return sum(item.version.content.marks for item in self.items)

    @property
    def answered(self) -> list[Row]:
        return [row for row in self.rows if row.answers]

    @property
    def finished(self) -> list[Row]:
        return [row for row in self.answered if len(row.answers) == len(self.items)]

    @property
    def missing(self) -> list[Row]:
        return [row for row in self.rows if not row.answers and not row.terms.is_excused]

    @property
    def excused(self) -> list[Row]:
        return [row for row in self.rows if not row.answers and row.terms.is_excused]


def of_quiz(person: Person, quiz_id: int) -> Results:
    return tabulate(quizzes.taught(person, quiz_id, archived=True))


def of_student(person: Person, quiz_id: int, membership_id: int) -> tuple[Results, Row]:
    table = of_quiz(person, quiz_id)
    for row in table.rows:
        if row.student.id == membership_id:
            return table, row
    raise NotYours


def tabulate(quiz: Quiz) -> Results:
    """For the rules of the classroom: it checks nobody's permission."""
    items = quiz.counted_items
    given = Submission.objects.filter(exercise__item__in=items)
    best: dict[int, dict[int, Submission]] = {}
    # Not prefetched, which SQLite refuses for more than a thousand answers.
    versions = QuestionVersion.objects.filter(id__in=given.values("exercise__version")).in_bulk()
    for answer in answering.best_first(given).select_related("grade", "exercise"):
        assert answer.exercise.item_id is not None
        answer.exercise.version = versions[answer.exercise.version_id]
        best.setdefault(answer.exercise.person_id, {}).setdefault(answer.exercise.item_id, answer)
    arranged = {each.person_id: each for each in quiz.arrangements.all()}
    rows = [
        Row(
            each,
            quizzes.terms_under(quiz, arranged.get(each.person_id)),
            best.get(each.person_id, {}),
        )
        for each in roster.students(quiz.course)
    ]
    return Results(quiz, items, rows)


def watch(identity: Identity, quiz_id: int, *, replaces: str = "") -> None:
    """Send an instructor a quiz's count, and keep that message up to date."""
    quiz = quizzes.taught(identity.person, quiz_id, archived=True)
    event = outbox.announce(identity, OutboxEvent.Kind.COUNT, {"quiz": quiz.id}, replaces=replaces)
    LiveCount.objects.update_or_create(
        quiz=quiz, identity=identity, defaults={"event": event, "is_stale": False}
    )
