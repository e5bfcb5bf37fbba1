"""Writing to the course's instructors. The question that was waiting waits on afterwards."""

from django.utils.translation import gettext as _

from bot.messages.next_steps import next_steps
from bot.messages.parts import Button, aside, button, filled
from bot.messages.threads import readers
from bot.runtime.incoming import Act
from bot.runtime.registry import DeadButton, action, step
from bot.runtime.turn import Turn
from bot.student.answering import still_waiting, waiting_exercise
from bot.student.not_answers import mark_anyway
from classroom.contact import alerts, threads
from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.models import Exercise, OutboxEvent, Thread
from classroom.studying import answering, appeals


def ask(turn: Turn, text: str) -> None:
    """/ask, which is about the question that waits, or else about their current course."""
    waiting = waiting_exercise(turn)
    exercise = answering.own_exercise(turn.person, waiting.id) if waiting else None
    course_id = exercise.course_id if exercise else courses.current_course(turn.person).id
    if text:
        send(turn, course_id, exercise, text)
    else:
        _prompt(turn, course_id, exercise)


@action
def ask_teacher(turn: Turn, exercise_id: int) -> None:
    exercise = answering.own_exercise(turn.person, exercise_id)
    _prompt(turn, exercise.course_id, exercise)


@action
def ask_with_words(turn: Turn, exercise_id: int, message_id: int) -> None:
    exercise = answering.own_exercise(turn.person, exercise_id)
    said = turn.earlier(message_id).content
    if said["act"] == Act.PRESSED or not said["text"].strip():
        raise DeadButton
    send(turn, exercise.course_id, exercise, said["text"])


@action
def say_stuck(turn: Turn, exercise_id: int) -> None:
    exercise = answering.own_exercise(turn.person, exercise_id)
    send(turn, exercise.course_id, exercise, _("I am stuck on this"))


@step
def take_words_for_teacher(turn: Turn, text: str) -> None:
    notes = turn.notes
    appeals.check_note(text)
    turn.resume()
    try:
        asked = answering.own_exercise(turn.person, notes["about"]) if notes["about"] else None
        send(turn, notes["course"], asked, text)
    except Refusal as refusal:
        # Not raised, which would leave their next answer to be taken for a question too.
        turn.reply(str(refusal), *still_waiting(turn))


@action
def write_back(turn: Turn, thread_id: int) -> None:
    thread = threads.writable(turn.person, thread_id)
    turn.interrupt("take_more", thread=thread.id)
    turn.reply(
        filled(_("Type your message for {names}."), names=readers(thread.course)),
        buttons=[[button(_("Never mind"), "stop_writing")]],
    )


@step
def take_more(turn: Turn, text: str) -> None:
    thread_id = turn.notes["thread"]
    turn.resume()
    try:
        add_to(turn, thread_id, text)
    except Refusal as refusal:
        turn.reply(str(refusal), buttons=[[button(_("Write back"), "write_back", thread_id)]])


@action
def stop_writing(turn: Turn) -> None:
    """Only say so: like any button, it has already ended the prompt."""
    turn.reply(_("All right."), *still_waiting(turn), buttons=[[button(_("Menu"), "show_menu")]])


def add_to(turn: Turn, thread_id: int, text: str) -> None:
    _confirm(turn, threads.write_back(turn.person, thread_id, text))


@action
def mark_after_all(turn: Turn, event_id: int) -> None:
    """Mark a text that was taken for a call for help, now that they say it was an answer."""
    event = turn.identity.events.filter(id=event_id, kind=OutboxEvent.Kind.HELP_TEXT).first()
    if event is None or "answer" not in event.payload:
        raise DeadButton
    held = event.payload.pop("answer")
    event.save(update_fields=["payload"])
    alerts.note_as_answer(turn.person, event.payload.get("seen", 0))
    mark_anyway(turn, held["message"])


def _prompt(turn: Turn, course_id: int, exercise: Exercise | None) -> None:
    course = threads.require_open(turn.person, course_id, exercise)
    turn.interrupt(
        "take_words_for_teacher", course=course.id, about=exercise.id if exercise else None
    )
    seen = (
        _("It goes to {names}, with the question and your attempts. It uses no attempt.")
        if exercise
        else _("It goes to {names}.")
    )
    stuck = [button(_("I am stuck on this"), "say_stuck", exercise.id)] if exercise else []
    turn.reply(
        _("What would you like to ask? Type it now."),
        aside(filled(seen, names=readers(course))),
        buttons=[[*stuck, button(_("Never mind"), "stop_writing")]],
    )


def send(turn: Turn, course_id: int, exercise: Exercise | None, text: str) -> None:
    thread = threads.ask(turn.person, course_id, exercise, text)
    own, *_others, way_on = next_steps(exercise) if exercise else [[], []]
    if exercise and still_waiting(turn):
        # In a quiz, the next question is this one until it is answered or skipped.
        own, way_on = [], way_on if exercise.answers else [button(_("Skip"), "skip", exercise.id)]
    _confirm(turn, thread, own, way_on)


def _confirm(turn: Turn, thread: Thread, *rows: list[Button]) -> None:
    sent = filled(_("Sent to {names}. Any reply will come here."), names=readers(thread.course))
    if thread.is_alert:
        # There is often more to tell, and none of it must be marked.
        turn.interrupt("take_more", thread=thread.id)
        done = button(_("That is all"), "stop_writing")
        more = _("Type more if you like.")
        turn.reply(sent, more, buttons=[[done]], about={"thread": thread.id})
        return
    turn.reply(
        sent,
        *still_waiting(turn),
        buttons=[[button(_("Add more"), "write_back", thread.id)], *rows],
        about={"thread": thread.id},
    )
