"""What follows a message that suggests harm: the school's help text, and an alert.

A detection that was unsure raises an alert too. A false one costs an instructor a tap, and a
student who is asked whether to tell anyone may well say no.
"""

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from classroom.contact import threads
from classroom.enrolment import courses
from classroom.models import (
    Exercise,
    Membership,
    OutboxEvent,
    Person,
    Role,
    Screening,
    ThreadMessage,
)
from classroom.queues import outbox


@transaction.atomic
def report(said: Screening) -> None:
    """Send the student the help text, and alert their instructors if they have any.

    The caller holds the lock on the person, and reports a text once.
    """
    identity, text, is_sure = said.message.identity, said.text, said.is_sure
    assert identity is not None
    person = identity.person
    exercise = person.exercises.filter(screenings=said).first()
    place = _place_to_alert(person, exercise)
    payload: dict[str, object] = {"is_sure": is_sure}
    if exercise:
        # Kept in case they say that it was an answer.
        payload["answer"] = {"exercise": exercise.id, "message": said.message_id}
    if place:
        added = _add_to_alert(place, exercise, text, is_sure=is_sure)
        payload |= {"thread": added.thread_id, "seen": added.id}
    outbox.announce(identity, OutboxEvent.Kind.HELP_TEXT, payload)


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
    return threads.add(alert, text, is_urgent=is_graver)
