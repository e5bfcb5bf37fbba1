"""Telling people of a thread's messages, and answering a student who may be at risk."""

from django.utils import timezone
from django.utils.translation import gettext as _

from bot.messages import threads as cards
from bot.messages.mentions import named
from bot.messages.parts import Button, Line, Message, aside, button, filled, line, message
from bot.messages.wording import excerpt
from classroom.contact import alerts, replying
from classroom.models import Exercise, OutboxEvent, Thread, ThreadMessage
from classroom.studying import answering


def asked(event: OutboxEvent) -> Message:
    return cards.card(_taught(event), event.payload["seen"])


def replied(event: OutboxEvent) -> Message:
    """An instructor's reply, for the student or for a colleague."""
    said = ThreadMessage.objects.get(id=event.payload["seen"])
    assert said.instructor is not None
    assert event.recipient is not None
    thread, name = said.thread, named(said.instructor, 40, bold=True)
    if event.recipient.person_id != thread.person_id:
        student = cards.student_name(_taught(event))
        return message(
            filled(_("{name} replied to {student}:"), name=name, student=student),
            line(cards.words(said)),
            buttons=[[button(_("Open it"), "open_thread", thread.id, 0)]],
        )
    is_about_a_question = bool(thread.question) and not thread.is_alert
    may_write = thread.is_alert or (thread.course.takes_questions and not thread.course.archived_at)
    return message(
        filled(_("{name} replied, in {course}:"), name=name, course=thread.course.name),
        line(cards.words(said)),
        *[aside(_("About: {question}").format(question=excerpt(thread.question, 200)))]
        * is_about_a_question,
        buttons=[
            [button(_("Write back"), "write_back", thread.id)] * may_write
            + _back_to(thread.exercise) * is_about_a_question
        ],
    )


def acknowledged(event: OutboxEvent) -> Message:
    thread = _taught(event)
    about = _("The alert about {name}, in {course}:")
    return message(
        filled(about, name=cards.student_name(thread), course=thread.course.name),
        cards.acknowledgement(thread),
        buttons=[[button(_("Open it"), "open_thread", thread.id, 0)]],
    )


def help_text(event: OutboxEvent) -> Message:
    """The reply to a message that suggests harm. It promises only what has been done."""
    alert = Thread.objects.filter(id=event.payload.get("thread", 0)).first()
    held = event.payload.get("answer")
    back = _back_to(Exercise.objects.filter(id=held["exercise"]).first()) if held else []
    buttons = [
        [button(_("Tell them more"), "write_back", alert.id)] if alert else [],
        [button(_("That was my answer"), "mark_after_all", event.id), *back] * bool(held),
    ]
    advice = alerts.help_text().splitlines()
    if alert and event.payload.get("is_more"):
        thanks = _("Thank you. {names} will see that too, so that they can help.")
        # Something new and grave has the help text again.
        again = ["", *advice] if event.payload.get("is_sure") else []
        return message(filled(thanks, names=cards.readers(alert.course)), *again, buttons=buttons)
    opening = (
        _("I am sorry, that sounds hard. You were right to say it, and you deserve help.")
        if event.payload.get("is_sure")
        else _("I may have misread that, but in case you or someone else is not safe:")
    )
    return message(opening, "", *advice, "", _who_sees(alert), buttons=buttons)


def _who_sees(alert: Thread | None) -> Line:
    if alert is None:
        return line(_("I am only a program, and I have told nobody. Please tell someone yourself."))
    notice = _(
        "I have passed your message to whoever teaches {course}: {names}. No classmate sees it. "
        "They may not read it straight away, so do not wait if you need help now."
    )
    return filled(notice, course=alert.course.name, names=cards.readers(alert.course))


def _back_to(exercise: Exercise | None) -> list[Button]:
    if exercise is None or answering.why_closed(exercise, timezone.now()):
        return []
    return [button(_("Back to the question"), "ask_again", exercise.id)]


def _taught(event: OutboxEvent) -> Thread:
    """The event's thread. It is gone for someone who has stopped teaching the course since."""
    assert event.recipient is not None
    return replying.taught(event.recipient.person).get(id=event.payload["thread"])
