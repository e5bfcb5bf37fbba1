"""What follows a message that suggests harm: the school's help text, and an alert.

A detection that was unsure raises an alert too. A false one costs an instructor a tap, and a
student who is asked whether to tell anyone may well say no.
"""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.contact import threads
from classroom.enrolment import courses
from classroom.models import (
    Exercise,
    Identity,
    Membership,
    OutboxEvent,
    Person,
    Role,
    Screening,
    Thread,
    ThreadMessage,
)
from classroom.queues import outbox
from classroom.studying import unmarked

_FOLLOW_UP_TIME = timedelta(minutes=15)


@transaction.atomic
def report(said: Screening) -> None:
    """Send the student the help text, and alert their instructors if they have any.

    The caller holds the lock on the person, and reports a text once.
    """
    identity = said.message.identity
    assert identity is not None
    person = identity.person
    exercise = person.exercises.filter(screenings=said).first()
    place, before = _place_to_alert(person, exercise), under_way(identity)
    added = _add_to_alert(place, exercise, said.text, is_sure=said.is_sure) if place else None
    is_more = bool(added and before and before.id == added.thread_id)
    _answer(identity, said, added, is_sure=said.is_sure, is_more=is_more)


def under_way(identity: Identity) -> Thread | None:
    """Their alert, if the bot's last message to them was about it, and is recent."""
    last = identity.events.order_by("id").last()
    if last is None or last.created_at < timezone.now() - _FOLLOW_UP_TIME:
        return None
    theirs = Thread.objects.filter(person=identity.person_id, is_alert=True)
    return theirs.filter(id=last.payload["thread"]).first() if "thread" in last.payload else None


@transaction.atomic
def follow_up(said: Screening) -> bool:
    """Add a remark or a question to the alert that is under way, and say whether there was one."""
    identity = said.message.identity
    assert identity is not None
    if alert := under_way(identity):
        added = threads.add(Thread.objects.select_for_update().get(id=alert.id), said.text)
        _answer(identity, said, added, is_more=True)
    return alert is not None


def note_as_answer(person: Person, message_id: int) -> None:
    """Tell an alert's readers that the student meant those words as an answer. It stays open."""
    ThreadMessage.objects.filter(id=message_id, thread__person=person).update(was_an_answer=True)


def help_text() -> str:
    """The school's own, or else one that is true in every country."""
    text: str = settings.HELP_TEXT or _(
        "If you are in danger now, call your local emergency number. Please talk to an adult whom "
        "you trust, such as a teacher or a school counsellor. You can find a free helpline for "
        "your country at findahelpline.com."
    )
    return text


def _answer(identity: Identity, said: Screening, added: ThreadMessage | None, **how: bool) -> None:
    payload: dict[str, object] = dict(how)
    if said.exercise and unmarked.can_be_marked(said, said.exercise):
        # Kept in case they say that it was an answer.
        payload["answer"] = {"exercise": said.exercise_id, "message": said.message_id}
    if added:
        payload |= {"thread": added.thread_id, "seen": added.id}
    outbox.announce(identity, OutboxEvent.Kind.HELP_TEXT, payload)


def _place_to_alert(person: Person, exercise: Exercise | None) -> Membership | None:
    """Their place in the question's course, or else in the one that they chose last.

    Only a course with an instructor counts. What is written in a private set stays there.
    """
    if exercise and exercise.is_self_marked:
        return None
    instructors = Membership.objects.filter(course=OuterRef("course"), role=Role.INSTRUCTOR)
    places = courses.memberships(person).filter(Exists(instructors), role=Role.STUDENT)
    own = places.filter(course=exercise.course_id).first() if exercise else None
    return own or places.first()


def _add_to_alert(
    place: Membership, exercise: Exercise | None, text: str, *, is_sure: bool
) -> ThreadMessage:
    person, course = place.person, place.course
    theirs = person.threads.select_for_update().filter(course=course)
    alert = theirs.filter(is_alert=True, acknowledged_at=None).order_by("id").last()
    if alert is None:
        # Another course's question is not for these instructors to read.
        asked = exercise if exercise and exercise.course_id == course.id else None
        alert = threads.begin(person, course, asked, is_alert=True)
    is_graver = is_sure and not alert.is_sure
    alert.is_sure |= is_sure
    alert.save(update_fields=["is_sure"])
    return threads.add(alert, text, is_urgent=is_graver)
