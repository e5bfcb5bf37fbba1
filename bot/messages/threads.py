"""A thread as an instructor sees it in the chat."""

from django.utils.translation import gettext as _

from bot.messages.mentions import listed, named, words_of
from bot.messages.parts import (
    Button,
    Line,
    Message,
    Part,
    Span,
    aside,
    bold,
    button,
    filled,
    line,
    message,
)
from bot.messages.wording import excerpt, mark, quoted, when
from classroom.enrolment import roster
from classroom.models import Course, Exercise, Thread, ThreadMessage
from classroom.privacy.mentions import Subject

_PAGE = 4


def card(thread: Thread, seen: int, *preface: Part) -> Message:
    """The thread up to the message `seen`, which its buttons name."""
    latest = thread.messages.filter(id__lte=seen).select_related("instructor").order_by("-id")
    found = list(latest[: _PAGE + 1])
    earlier = [button(_("Earlier messages"), "open_thread", thread.id, e.id) for e in found[_PAGE:]]
    student = student_name(thread)
    said = [_said(each, student) for each in reversed(found[:_PAGE])]
    about = _alert(thread, student, said) if thread.is_alert else _question(thread, student, said)
    return message(*preface, *about, buttons=[_choices(thread, seen), _to_files(thread), earlier])


def attempts(exercise: Exercise) -> list[Line]:
    """Every answer that a student gave to a question, with its mark."""
    return [
        filled(
            _("Attempt {n} ({mark}): {answer}"),
            n=str(number),
            mark=mark(each.marks, exercise.worth),
            answer=words_of([each], quoted(each.text, 600)),
        )
        for number, each in enumerate(exercise.answers, 1)
    ]


def words(said: ThreadMessage) -> Span:
    return Span(text=said.text, about=(Subject(said.instructor_id or said.thread.person_id),))


def student_name(thread: Thread) -> Span:
    return named(roster.place_of(thread.person_id, thread.course_id), 40, bold=True)


def readers(course: Course) -> Line:
    """The names of those who read a course's threads."""
    return listed([named(each, 40) for each in roster.instructors(course)])


def acknowledgement(thread: Thread) -> Line:
    assert thread.acknowledged_at is not None
    who = thread.acknowledged_by
    return filled(
        _("Acknowledged by {name}, {time}."),
        name=named(who, 40) if who else _("a former instructor"),
        time=when(thread.acknowledged_at, thread.course),
    )


def _said(said: ThreadMessage, student: Span) -> Line:
    author = named(said.instructor, 40, bold=True) if said.instructor else student
    note = aside(" ", _("(They say that this was an answer.)"))
    return line(author, ": ", words(said), *[note] * said.was_an_answer)


def _question(thread: Thread, student: Span, said: list[Line]) -> list[Part]:
    lines: list[Part] = [
        filled(_("{name} asks, in {course}"), name=student, course=thread.course.name)
    ]
    if thread.question:
        lines.append(aside(excerpt(thread.question, 400)))
    if thread.exercise:
        lines += attempts(thread.exercise) or [aside(_("No attempt yet."))]
    return [*lines, "", *said]


def _alert(thread: Thread, student: Span, said: list[Line]) -> list[Part]:
    heading = filled(
        _("{name} may need help, in {course}"), name=student, course=thread.course.name
    )
    notes = []
    if thread.question:
        asked = _("They had been asked: {question}").format(question=excerpt(thread.question, 200))
        notes.append(aside(asked))
    if not thread.is_open_alert:
        return [heading, "", *said, "", *notes, acknowledgement(thread)]
    reading = (
        _("This reads as if they may be at risk.")
        if thread.is_sure
        else _("I am not sure of this. It may be harmless, or only an answer.")
    )
    advice = _(
        "I told them where to get help, and that you see this. Please follow your school's steps."
    )
    return [line(bold("⚠ "), heading), "", *said, "", *notes, f"{reading} {advice}"]


def _to_files(thread: Thread) -> list[Button]:
    """The way to the latest attempt that is a photo or a voice note."""
    answers = thread.exercise.answers if thread.exercise and not thread.is_alert else []
    return [
        button(_("📎 Open attempt {n}").format(n=number), "open_answer", each.id)
        for number, each in enumerate(answers, 1)
        if each.has_files
    ][-1:]


def _choices(thread: Thread, seen: int) -> list[Button]:
    reply = button(_("Reply"), "ask_reply", thread.id, seen)
    if thread.is_open_alert:
        return [button(_("Acknowledge"), "settle_thread", thread.id, seen), reply]
    no_reply = button(_("No reply needed"), "settle_thread", thread.id, seen)
    return [reply, no_reply] if thread.waiting_since else [reply]
