"""How a worker's job came out: a file that was sent or asked for, or a regrade."""

from typing import Any

from django.utils.translation import gettext as _

from bot.messages import regrades
from bot.messages.parts import Document, Message, aside, bold, button, message
from bot.messages.wording import excerpt
from bot.notifications import drafts, imports
from classroom.library import drafting
from classroom.models import Job, OutboxEvent


def done(event: OutboxEvent) -> Message:
    job = Job.objects.defer("file").get(id=event.payload["job"])
    if job.result is None:
        return drafts.failed(job) if job.kind in drafting.KINDS else message(job.error)
    tell = {
        Job.Kind.READ_BANK: imports.previewed,
        Job.Kind.IMPORT_BANK: imports.imported,
        Job.Kind.UNDO_IMPORT: imports.undone,
        Job.Kind.EXPORT: _exported,
        Job.Kind.REPORT_REGRADE: _regraded,
        Job.Kind.DRAFT_QUESTIONS: drafts.ready,
        Job.Kind.DRAFT_HELP: drafts.ready,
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
    return message(
        bold(regrades.heading(counts)),
        aside(excerpt(job.arguments["question"], 200)),
        *regrades.changes(job, counts),
        buttons=[[button(_("Review"), "review")] * bool(counts["lower"])],
    )
