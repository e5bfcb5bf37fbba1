"""Reading and writing files, which can take seconds."""

from typing import Any

from django.utils.translation import gettext as _

from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.library import importing
from classroom.library.importing import Change
from classroom.models import Errand
from classroom.queues import errands
from classroom.reports import exports
from grading import Grader, Question
from grading.files import Notice, Upload, load_bank
from grading.files.source import excerpt

# Telegram takes no more from a bot.
_LARGEST_SENT = 50_000_000


def read_bank(errand: Errand, _grader: Grader) -> dict[str, Any]:
    """The preview, with the questions that a confirmation then imports."""
    bank = importing.within_limits(load_bank(Upload(errand.arguments["name"], bytes(errand.file))))
    plan = importing.plan(errand.course, bank.questions)
    return {
        "questions": [question.model_dump(mode="json") for question in bank.questions],
        "new": [excerpt(step.content.question, 120) for step in plan.of(Change.NEW)],
        "changed": [
            {"question": excerpt(step.content.question, 120), "fields": step.fields}
            for step in plan.of(Change.CHANGED)
        ],
        "unchanged": len(plan.of(Change.UNCHANGED)),
        "skipped": list(map(_notice, bank.skips)),
        "warnings": list(map(_notice, importing.warnings(bank, plan))),
    }


def import_bank(errand: Errand, _grader: Grader) -> dict[str, Any]:
    preview = errands.own(errand.person, errand.arguments["preview"])
    course = courses.require_owner(errand.person, preview.course_id)
    done = importing.import_questions(
        course,
        map(Question.model_validate, (preview.result or {})["questions"]),
        author=errand.person,
        for_practice=errand.arguments["for_practice"] or course.is_private,
    )
    return {change.value: len(done.of(change)) for change in Change}


def export(errand: Errand, _grader: Grader) -> dict[str, Any]:
    sheet = exports.export(errand.course, errand.arguments["contents"], errand.arguments["format"])
    if len(sheet.data) > _LARGEST_SENT:
        raise Refusal(_("That is too large for a chat. Download it from the dashboard: send /web."))
    errand.file = sheet.data
    return {"name": sheet.name}


def _notice(notice: Notice) -> dict[str, str]:
    return {"place": notice.place.position, "title": notice.title, "reason": notice.reason}
