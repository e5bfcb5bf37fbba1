"""How a worker's errand came out: a file that was sent or asked for, or a regrade."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from bot.messages.parts import Document, Message, aside, bold, button, message
from bot.messages.wording import excerpt, n_answers
from bot.notifications import imports
from classroom.models import Errand, OutboxEvent


def done(event: OutboxEvent) -> Message:
    errand = Errand.objects.defer("file").get(id=event.payload["errand"])
    if errand.result is None:
        return message(errand.error)
    tell = {
        Errand.Kind.READ_BANK: imports.previewed,
        Errand.Kind.IMPORT_BANK: imports.imported,
        Errand.Kind.EXPORT: _exported,
        Errand.Kind.REPORT_REGRADE: _regraded,
    }[Errand.Kind(errand.kind)]
    return tell(errand, errand.result)


def _exported(errand: Errand, written: dict[str, Any]) -> Message:
    course = errand.course
    text = {
        "gradebook": _("The gradebook of {course}."),
        "answers": _("Every answer in {course}, with its feedback."),
    }[errand.arguments["contents"]]
    content = message(
        text.format(course=course.name),
        buttons=[
            [button(_("Gradebook as CSV"), "export", course.id, 0, 1)],
            [
                button(_("All answers"), "export", course.id, 1, 0),
                button(_("All answers as CSV"), "export", course.id, 1, 1),
            ],
        ],
    )
    return content.model_copy(update={"document": Document(errand=errand.id, name=written["name"])})


def _regraded(errand: Errand, counts: dict[str, Any]) -> Message:
    raised, lower = counts["raised"], counts["lower"]
    went_up = ngettext(
        "{n} mark went up, and the student has been told.",
        "{n} marks went up, and the students have been told.",
        raised,
    )
    would_fall = ngettext(
        "{n} mark would go down. It stands unless you lower it.",
        "{n} marks would go down. They stand unless you lower them.",
        lower,
    )
    changes = [text.format(n=n) for text, n in [(went_up, raised), (would_fall, lower)] if n]
    return message(
        bold(_("Regraded {answers}").format(answers=n_answers(counts["answers"]))),
        aside(excerpt(errand.arguments["question"], 200)),
        *(changes or [_("No mark went up or down.")]),
        buttons=[[button(_("Review"), "review")] * bool(lower)],
    )
