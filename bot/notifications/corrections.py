"""Telling a student that they have corrections to do."""

from django.utils.translation import gettext as _

from bot.messages.corrections import n_corrections
from bot.messages.parts import Message, aside, bold, button, line, message
from bot.messages.wording import title
from classroom.models import OutboxEvent, Quiz
from classroom.studying import correcting


def to_do(event: OutboxEvent) -> Message:
    assert event.recipient is not None
    quiz = Quiz.objects.get(id=event.payload["quiz"])
    left = correcting.tally(event.recipient.person, quiz.id).left
    notice = _("Your instructor has set you {corrections}: another go at what you missed.")
    return message(
        line(bold(quiz.course.name), ": ", title(quiz, 200)),
        notice.format(corrections=n_corrections(left)),
        aside(_("Your quiz mark stays as it is. Your instructor sees how you get on.")),
        buttons=[[button(_("Do corrections"), "do_corrections", quiz.id)]],
    )
