"""A reminder of a deadline, a nudge, and an instructor's message to the class."""

from django.utils.translation import gettext as _

from bot.messages.mentions import named
from bot.messages.parts import Message, Part, Span, aside, bold, button, filled, line, message
from bot.messages.wording import deadline, dotted, title
from classroom.assigning import quizzes
from classroom.enrolment import roster
from classroom.models import ClassMessage, Course, OutboxEvent, Person, Quiz
from classroom.privacy.mentions import Subject


def due_soon(event: OutboxEvent) -> Message:
    return _unfinished(event, _("A reminder: this is due soon."))


def nudge(event: OutboxEvent) -> Message:
    return _unfinished(event, _("Your instructor asks you to finish this."))


def class_message(event: OutboxEvent) -> Message:
    written = ClassMessage.objects.get(id=event.payload["message"])
    return message(*as_read(written.course, written.author, written.text))


def as_read(course: Course, author: Person, text: str) -> list[Part]:
    """A message to the class, as a student reads it."""
    name = named(roster.place_of(author.id, course.id))
    return [
        filled(_("{course}: a message from {name}"), course=bold(course.name), name=name),
        Span(text=text, about=(Subject(author.id),)),
    ]


def _unfinished(event: OutboxEvent, notice: str) -> Message:
    assert event.recipient is not None
    quiz, person = Quiz.objects.get(id=event.payload["quiz"]), event.recipient.person
    given = person.exercises.filter(item__quiz=quiz, item__is_void=False).exclude(submissions=None)
    answered = given.count()
    so_far = _("{n} of {all} answered").format(n=answered, all=len(quiz.counted_items))
    closes_at = quizzes.terms(quiz, person.id).closes_at
    return message(
        notice,
        line(bold(quiz.course.name), ": ", title(quiz, 200)),
        aside(dotted(deadline(closes_at, quiz.course), so_far if answered else None)),
        buttons=[[button(_("Carry on") if answered else _("Start"), "open_quiz", quiz.id)]],
    )
