"""Setting a closed quiz's corrections: each student gets the questions that they missed.

A correction is practice, so it goes out only when `visibility` lets its question be practised.
What a deadline or a review holds back follows by itself.
"""

from collections import defaultdict
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.assigning import quizzes
from classroom.enrolment import roster
from classroom.errors import Refusal
from classroom.models import (
    Correction,
    Exercise,
    Membership,
    OutboxEvent,
    Person,
    Quiz,
    QuizItem,
    Review,
    Submission,
)
from classroom.notices import audience, delivery
from classroom.notices.audience import Reach
from classroom.reports import gradebook
from classroom.studying import correcting, practice
from classroom.studying.correcting import Tally
from classroom.studying.visibility import Hidden

# A review may never come, and by then the class has moved on.
LONGEST_WAIT = timedelta(days=30)

# A person's id and an item's.
Pair = tuple[int, int]


class Held(Enum):
    """Why a question is held back from everyone's corrections."""

    REOPENED = auto()
    EXTENSION = auto()
    ANOTHER_QUIZ = auto()
    NEVER_SHOWN = auto()
    WITHDRAWN_ELSEWHERE = auto()
    NOT_FOR_PRACTICE = auto()

    @property
    def passes(self) -> bool:
        """Whether it ends with a deadline, and needs no change of mind."""
        return self in (Held.REOPENED, Held.EXTENSION, Held.ANOTHER_QUIZ)


@dataclass(frozen=True)
class Standing:
    """A quiz's corrections as they are now."""

    quiz: Quiz
    # The students who have any, by name.
    students: list[tuple[Membership, Tally]]
    # Missed, free to go out, and not set.
    ready: list[Pair]
    # The places in the quiz, from 1, of the questions that someone would get but for that reason.
    held: dict[Held, list[int]]
    # How many students' questions have a mark that is still to be given or reviewed.
    unsettled: int
    withdrawn: int

    @property
    def has_more_to_come(self) -> bool:
        return bool(self.unsettled) or any(why.passes for why in self.held)


@dataclass(frozen=True)
class HandedOut:
    corrections: int
    students: int
    reach: Reach


@transaction.atomic
def set_for(person: Person, quiz_id: int) -> HandedOut:
    """Set whatever is not set yet."""
    quiz = quizzes.to_change(person, quiz_id)
    if quiz.posted_at is None or quiz.is_open_at(timezone.now()):
        raise Refusal(_("Close it first, so that corrections give nothing away."))
    if quiz.summarised_at is None:
        raise Refusal(_("Its last answers are still being marked. Try again in a moment."))
    quiz.corrections_set_at = timezone.now()
    quiz.save(update_fields=["corrections_set_at"])
    return _hand_out(quiz)


def of_quiz(person: Person, quiz_id: int) -> Standing:
    return standing(quizzes.taught(person, quiz_id, archived=True))


def to_come() -> QuerySet[Quiz]:
    return Quiz.objects.filter(has_corrections_to_come=True, course__archived_at=None)


def follow_up(quiz: Quiz) -> None:
    """Hand out what was held back and is now free. The caller is in a transaction."""
    # A quiz that was reopened waits for its second close.
    if closed := quizzes.locked().filter(id=quiz.id).exclude(summarised_at=None).first():
        _hand_out(closed)


def standing(quiz: Quiz) -> Standing:
    """It checks nobody's permission, and takes as many queries for any class."""
    every = list(quiz.items.select_related("version").order_by("id"))
    items, students = [each for each in every if not each.is_void], roster.students(quiz.course)
    terms = {s.person_id: theirs for s, theirs in audience.terms_of(quiz, students).items()}
    missed, unsettled = _outcomes(items, terms)
    why = _why_held(quiz, items, terms)
    given = correcting.in_force(Correction.objects.filter(item__quiz=quiz))
    tallies: dict[int, Tally] = defaultdict(Tally)
    waiting = {*missed, *unsettled}
    for person, item, is_done, is_right in given.values_list(
        "person", "item", "is_done", "is_right"
    ):
        # One that is held back again cannot be done, so it is not counted as owed.
        if is_done or item not in why:
            tallies[person] = tallies[person].plus(is_done=is_done, is_right=is_right)
            waiting.discard((person, item))
    held: dict[Held, list[int]] = {}
    wanted = {item for _person, item in waiting}
    for number, each in enumerate(items, start=1):
        if each.id in why and each.id in wanted:
            held.setdefault(why[each.id], []).append(number)
    free = {(person, item) for person, item in waiting if item not in why}
    return Standing(
        quiz,
        students=[
            (each, tallies[each.person_id]) for each in students if each.person_id in tallies
        ],
        ready=sorted(free & missed),
        held=held,
        unsettled=len(free & unsettled),
        withdrawn=len(every) - len(items),
    )


def _hand_out(quiz: Quiz) -> HandedOut:
    """The caller holds the quiz's lock."""
    assert quiz.corrections_set_at is not None
    found = standing(quiz)
    new = [Correction(person_id=person, item_id=item) for person, item in found.ready]
    Correction.objects.bulk_create(new, ignore_conflicts=True)
    people, kind = dict(found.ready), OutboxEvent.Kind.CORRECTIONS
    students = [each for each in roster.students(quiz.course) if each.person_id in people]
    reach = delivery.queue(quiz.course, students, kind, quiz=quiz)
    is_recent = timezone.now() - quiz.corrections_set_at < LONGEST_WAIT
    quiz.has_corrections_to_come = found.has_more_to_come and is_recent
    quiz.save(update_fields=["has_corrections_to_come"])
    return HandedOut(len(new), len(students), reach)


def _outcomes(
    items: list[QuizItem], terms: dict[int, quizzes.Terms]
) -> tuple[set[Pair], set[Pair]]:
    """What each student missed, and what cannot be called missed until its mark is settled."""
    pending = Submission.objects.filter(
        Q(status__in=[Submission.Status.WAITING, Submission.Status.REGRADING])
        | Exists(Review.objects.filter(submission=OuterRef("id"), closed_at=None)),
        exercise=OuterRef("id"),
    )
    rows = Exercise.objects.filter(item__in=items).values_list(
        "person", "item", gradebook.counted("marks"), Exists(pending)
    )
    found = {(person, item): (marks, is_pending) for person, item, marks, is_pending in rows}
    missed, unsettled = set(), set()
    for person, theirs in terms.items():
        for item in items:
            marks, is_pending = found.get((person, item.id), (None, False))
            if is_pending:
                unsettled.add((person, item.id))
            elif marks is None and theirs.is_excused:
                continue
            elif (marks or 0) < item.version.content.marks:
                missed.add((person, item.id))
    return missed, unsettled


def _why_held(
    quiz: Quiz, items: list[QuizItem], terms: dict[int, quizzes.Terms]
) -> dict[int, Held]:
    """By the id of each item that cannot be practised now, why."""
    now, running = timezone.now(), Held.ANOTHER_QUIZ
    if quiz.is_open_at(now):
        running = Held.REOPENED
    elif any(each.is_open_at(now) for each in terms.values()):
        running = Held.EXTENSION
    reasons = {
        Hidden.NEVER: Held.NEVER_SHOWN,
        Hidden.WITHDRAWN: Held.WITHDRAWN_ELSEWHERE,
        Hidden.NOT_FOR_PRACTICE: Held.NOT_FOR_PRACTICE,
    }
    asked = {each.id: each.version.question_id for each in items}
    kept = practice.kept_back(quiz.course, set(asked.values()))
    return {item: reasons.get(kept[id], running) for item, id in asked.items() if id in kept}
