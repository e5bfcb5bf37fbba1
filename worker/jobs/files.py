"""Reading and writing files, which can take seconds."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from classroom import codes
from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.library import importing, previews, uploads
from classroom.library.importing import notices, saving, undoing
from classroom.library.importing.rows import Row, Rows, rows_of
from classroom.models import Job, Question
from classroom.queues import jobs
from classroom.reports import exports
from grading import Grader, InputError
from grading.files import Upload, load_bank
from grading.files.banks import paper
from grading.key.editing import revised

# Telegram takes no more from a bot.
_LARGEST_SENT = 50_000_000
# The most questions that the chat offers to post, tag or open together.
_LARGEST_BATCH = 100


def read_bank(job: Job, _grader: Grader) -> dict[str, Any]:
    """Read a file or a pasted test, and return a preview with the rows to import."""
    if "messages" in job.arguments:
        bank = notices.within_limits(
            paper.load_paper(paper.joined(job.arguments["messages"]) or "")
        )
        rows = Rows("", tuple(_pasted(row, job.arguments["kinds"]) for row in rows_of(bank).rows))
    else:
        bank = notices.within_limits(load_bank(Upload(job.arguments["name"], bytes(job.file))))
        rows = rows_of(bank)
    plan = importing.plan(job.course, rows, author=job.person)
    warnings = previews.listed(notices.warnings(bank, plan))
    return previews.stored(plan) | {"skipped": previews.listed(bank.skips), "warnings": warnings}


@transaction.atomic
def import_bank(job: Job, _grader: Grader) -> dict[str, Any]:
    """Import a confirmed preview. Returns what was imported, or a new preview's id if outdated."""
    preview = previews.Preview(jobs.own(job.person, job.arguments["preview"]))
    if preview.job.result is None:
        raise Refusal(preview.job.error)
    course = courses.require_owner(job.person, job.course_id)
    for_practice = job.arguments["for_practice"] or course.is_private
    try:
        saved = saving.confirm(course, preview.plan, author=job.person, for_practice=for_practice)
    except saving.Outdated as outdated:
        return _finished(job, {"preview": uploads.show_again(preview, outdated.fresh).id})
    ids = saved.question_ids if len(saved.question_ids) <= _LARGEST_BATCH else []
    usable = set(Question.objects.filter(id__in=ids, retired_at=None).values_list("id", flat=True))
    result = {
        **{change.value: len(saved.plan.of(change)) for change in importing.Change},
        "questions": [id for id in ids if id in usable],
        "is_pasted": preview.is_pasted,
        "record": saved.record and saved.record.id,
    }
    return _finished(job, result)


@transaction.atomic
def undo_import(job: Job, _grader: Grader) -> dict[str, Any]:
    record = undoing.own(job.person, job.arguments["record"])
    return _finished(job, {"outcome": undoing.undo(job.person, record)})


def export(job: Job, _grader: Grader) -> dict[str, Any]:
    sheet = exports.export(job.course, job.arguments["contents"], job.arguments["format"])
    if len(sheet.data) > _LARGEST_SENT:
        raise Refusal(_("That is too large for a chat. Download it from the dashboard: send /web."))
    job.file = sheet.data
    return {"name": sheet.name}


def _finished(job: Job, result: dict[str, Any]) -> dict[str, Any]:
    """End the job in the transaction that did its work, so that a crash cannot repeat it."""
    jobs.finish(job, result)
    return result


def _pasted(row: Row, kinds: dict[str, str]) -> Row:
    """A pasted row with the kind that the teacher set, and a random id in place of its number."""
    content = row.content.model_copy(update={"id": codes.short_code().lower()})
    if kind := kinds.get(content.question):
        # The key may have been given again since, and may no longer be of that kind.
        with suppress(InputError):
            return replace(row, content=revised(content, kind=kind), fields=row.fields | {"kind"})
    return replace(row, content=content)
