"""How a worker's job came out: a file that was sent or asked for, or a regrade."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from bot.messages.parts import Document, Message, aside, bold, button, message
from bot.messages.wording import excerpt, n_answers
from bot.notifications import imports
from classroom.models import Job, OutboxEvent


def done(event: OutboxEvent) -> Message:
    job = Job.objects.defer("file").get(id=event.payload["job"])
    if job.result is None:
        return message(job.error)
    tell = {
        Job.Kind.READ_BANK: imports.previewed,
        Job.Kind.IMPORT_BANK: imports.imported,
        Job.Kind.EXPORT: _exported,
        Job.Kind.REPORT_REGRADE: _regraded,
    }[Job.Kind(job.kind)]
    return tell(job, job.result)


def _exported(job: Job, written: dict[str, Any]) -> Message:
    course = job.course
    text = {
        "gradebook": _("The gradebook of {course}."),
        "answers": _("Every answer in {course}, with its feedback."),
    }[job.arguments["contents"]]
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
    return content.model_copy(update={"document": Document(job=job.id, name=written["name"])})


def _regraded(job: Job, counts: dict[str, Any]) -> Message:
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
        aside(excerpt(job.arguments["question"], 200)),
        *(changes or [_("No mark went up or down.")]),
        buttons=[[button(_("Review"), "review")] * bool(lower)],
    )
