"""What a quiz says about a class, and so what to teach again."""

from collections import Counter
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.assigning import quizzes
from classroom.enrolment import roster
from classroom.errors import Refusal
from classroom.library.options import stem
from classroom.marks import findings, likeness
from classroom.models import OutboxEvent, Person, Quiz, Submission
from classroom.notices import delivery
from classroom.privacy.mentions import Subject
from classroom.queues import outbox
from classroom.reports import results
from classroom.studying import visibility
from grading import Question
from grading.checkers import choice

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
    # The answers that read as the text does, if it is a quotation.
    quoted_from: tuple[Subject, ...] = ()


@dataclass(frozen=True)
class Option:
    letter: str
    text: str
    is_right: bool
    students: int


@dataclass(frozen=True)
class Picks:
    """How many students picked each option of a question, in the attempt that counts."""

    number: int
    question: str
    options: list[Option]
    answered: int


@dataclass(frozen=True)
class Summary:
    """A quiz's totals, and where its marks were lost. It names nobody."""

    out_of: float
    totals: list[float]
    missed: list[Finding]
    wrong: list[Finding]
    picks: list[Picks]


def summarise(table: results.Results) -> Summary:
    missed, wrong, picks = [], [], []
    for number, item in enumerate(table.items, start=1):
        question = item.version.content
        answers = [row.answers[item.id] for row in table.rows if item.id in row.answers]
        short = [each for each in answers if each.marks != question.marks]
        missed += [Finding(number, *found, len(answers)) for found in _missed(question, short)]
        if not question.key.choices:
            for text, students in _wrong(question, short):
                sources = tuple(Subject.of(each) for each in short if each.text == text)
                wrong.append(Finding(number, text, students, len(answers), sources))
        elif answers:
            picks.append(Picks(number, stem(question), _options(question, answers), len(answers)))
    totals = [row.marks for row in table.rows if row.answers]
    return Summary(table.out_of, totals, _commonest(missed), _commonest(wrong), picks)


def for_the_class(quiz: Quiz) -> Summary:
    """The summary, less what could point at a student or give away a hidden answer."""
    table = results.tabulate(quiz)
    whole = summarise(table)
    shown = visibility.shown_to_class(quiz)
    free = {number for number, item in enumerate(table.items, start=1) if item.id in shown}
    return Summary(
        whole.out_of,
        whole.totals,
        [each for each in whole.missed if each.number in free and each.answered >= ANONYMOUS],
        [each for each in whole.wrong if each.number in free and each.students >= ANONYMOUS],
        [each for each in whole.picks if each.number in free and each.answered >= ANONYMOUS],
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
    if not groups:
        students = roster.students(quiz.course)
        delivery.queue(quiz.course, students, OutboxEvent.Kind.SHARED_SUMMARY, quiz=quiz)
    return quiz


def _missed(question: Question, short: list[Submission]) -> list[tuple[str, int]]:
    return Counter(text for each in short for text in _missed_in(question, each)).most_common()


def _missed_in(question: Question, answer: Submission) -> list[str]:
    if grade := answer.explanation:
        return [point.text for point in findings.still_wanted(question, grade)]
    points = findings.tickable(question)
    if points and (len(points) == 1 or not answer.marks):
        return [point.text for point in points]
    # A bare part mark does not say which points were missed, and must still be counted.
    return [_("Marks lost, with no point named")]


def _wrong(question: Question, short: list[Submission]) -> list[tuple[str, int]]:
    """The most typical wording of each group of answers that surely earned under half marks."""
    poor = [
        (each.text, each.explanation or each.grade.result)
        for each in short
        if each.grade
        and (each.marks or 0) < question.marks / 2
        and not (each.is_in_doubt or each.has_files)
    ]
    groups = likeness.group_similar(question, poor)
    return [(poor[group[0]][0], len(group)) for group in groups if len(group) > 1]


def _options(question: Question, answers: list[Submission]) -> list[Option]:
    key = question.key
    right = {text for each in key.schemes for point in each.points for text in point.wordings}
    counts = Counter(place for each in answers for place in choice.picked(key.choices, each.text))
    return [
        Option(choice.letter(place), text, text in right, counts[place])
        for place, text in enumerate(key.choices)
    ]


def _commonest(found: list[Finding]) -> list[Finding]:
    return sorted(found, key=lambda each: -each.students)[:_SHOWN]
