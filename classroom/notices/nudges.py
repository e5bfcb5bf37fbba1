"""An instructor's hurrying of a class: a nudge, or news of a quiz that was to wait for morning."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.assigning import quizzes
from classroom.enrolment import roster
from classroom.errors import Refusal
from classroom.models import Membership, OutboxEvent, Person, Quiz
from classroom.notices import audience, delivery
from classroom.notices.audience import Reach

GAP_HOURS = 12
Kind = OutboxEvent.Kind


@dataclass(frozen=True)
class Nudge:
    """What a nudge would do now."""

    students: list[Membership]
    reach: Reach
    # Why there can be none, if there cannot.
    obstacle: str


def preview(quiz: Quiz) -> Nudge:
    """It checks nobody's permission."""
    students = audience.unfinished(quiz, roster.students(quiz.course))
    reach = audience.reach(quiz.course, students, Kind.NUDGE, quiz)
    obstacle = ""
    if not students:
        obstacle = _("Nobody who can still answer has anything left to do.")
    elif quiz.nudged_at and timezone.now() < quiz.nudged_at + timedelta(hours=GAP_HOURS):
        obstacle = _("They have a nudge already. A quiz can have one every {n} hours.").format(
            n=GAP_HOURS
        )
    elif is_unannounced(quiz):
        obstacle = _("They have not been told of this quiz yet, because of the quiet hours.")
    elif not reach.size:
        obstacle = _("All who have not finished have stopped these notices or blocked the bot.")
    return Nudge(students, reach, obstacle)


@transaction.atomic
def nudge(person: Person, quiz_id: int) -> Reach:
    quiz = quizzes.to_change(person, quiz_id)
    planned = preview(quiz)
    if planned.obstacle:
        raise Refusal(planned.obstacle)
    reach = delivery.queue(quiz.course, planned.students, Kind.NUDGE, quiz=quiz)
    quiz.nudged_at = reach.morning if reach.later else timezone.now()
    quiz.save(update_fields=["nudged_at"])
    return reach


def is_unannounced(quiz: Quiz) -> bool:
    """Whether the quiet hours are holding back the news of a quiz."""
    return delivery.held().filter(quiz=quiz, kind=Kind.POSTED).exists()


@transaction.atomic
def announce_now(person: Person, quiz_id: int) -> Reach:
    """Tell the students of a quiz in spite of the quiet hours, as for an evening class."""
    quiz = quizzes.to_change(person, quiz_id)
    if not (untold := audience.unfinished(quiz, delivery.untold(quiz))):
        raise Refusal(_("Nobody is waiting to hear of that quiz."))
    return delivery.queue(quiz.course, untold, Kind.POSTED, quiz=quiz, at_once=True)
