"""What a quiz says about a class, and so what to teach again."""

from collections import Counter
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.assigning import quizzes
from classroom.enrolment import roster
from classroom.errors import Refusal
from classroom.marks import likeness
from classroom.models import OutboxEvent, Person, Quiz, QuizItem, Reveal, Submission
from classroom.queues import outbox
from classroom.reports import results
from grading import Status

# With fewer students than this behind it, a figure or a quotation points at someone.
ANONYMOUS = 3
_SHOWN = 5


@dataclass(frozen=True)
class Finding:
    """A point that students missed, or an answer that they gave."""

    # The question's place in the quiz, from 1.
    number: int
    text: str
    students: int
    answered: int


@dataclass(frozen=True)
class Summary:
    """It names nobody."""

    out_of: float
    totals: list[float]
    missed: list[Finding]
    wrong: list[Finding]


def summarise(table: results.Results) -> Summary:
    missed, wrong = [], []
    for number, item in enumerate(table.items, start=1):
        answers = [row.answers[item.id] for row in table.rows if item.id in row.answers]
        short = [each for each in answers if each.marks != item.version.content.marks]
        missed += [Finding(number, *found, len(answers)) for found in _missed(short)]
        wrong += [Finding(number, *found, len(answers)) for found in _wrong(item, short)]
    totals = [row.marks for row in table.answered]
    return Summary(table.out_of, totals, _commonest(missed), _commonest(wrong))


def for_the_class(quiz: Quiz) -> Summary:
    """Without what could point at a student, or give away an answer that is still hidden."""
    table = results.tabulate(quiz)
    whole = summarise(table)
    at_stake = set(quizzes.items_at_stake().values_list("version__question", flat=True))
    free = {
        number
        for number, item in enumerate(table.items, start=1)
        if item.version.question_id not in at_stake and quiz.reveal != Reveal.NEVER
    }
    return Summary(
        whole.out_of,
        whole.totals,
        [each for each in whole.missed if each.number in free and each.answered >= ANONYMOUS],
        [each for each in whole.wrong if each.number in free and each.students >= ANONYMOUS],
    )


@transaction.atomic
def share(person: Person, quiz_id: int) -> Quiz:
    """Send the class the summary without names: in its groups, or else to each student."""
    quiz = quizzes.taught(person, quiz_id)
    if quiz.posted_at is None or quiz.is_open_at(timezone.now()):
        raise Refusal(_("Close it first, so that the summary gives nothing away."))
    if len(results.tabulate(quiz).answered) < ANONYMOUS:
        raise Refusal(
            _("Fewer than {least} answered, so it would give their marks away.").format(
                least=ANONYMOUS
            )
        )
    groups = list(quiz.groups.all())
    for group in groups:
        outbox.announce(group.address, OutboxEvent.Kind.SHARED_SUMMARY, {"quiz": quiz.id})
    for student in [] if groups else roster.students(quiz.course):
        outbox.notify(student.person, OutboxEvent.Kind.SHARED_SUMMARY, quiz=quiz.id)
    return quiz


def _missed(short: list[Submission]) -> list[tuple[str, int]]:
    grades = [each.grade.result for each in short if each.grade]
    points = (point for grade in grades for point in grade.points)
    return Counter(p.text for p in points if p.status is not Status.MATCHED).most_common()


def _wrong(item: QuizItem, short: list[Submission]) -> list[tuple[str, int]]:
    """The most typical wording of each group of answers that earned under half the marks."""
    question = item.version.content
    poor = [
        (each.text, each.grade.result)
        for each in short
        if each.grade and (each.marks or 0) < question.marks / 2
    ]
    groups = likeness.group_similar(question, poor)
    return [(poor[group[0]][0], len(group)) for group in groups if len(group) > 1]


def _commonest(findings: list[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda each: -each.students)[:_SHOWN]
