"""Reading and writing files, which can take seconds."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from classroom import codes
from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.library import importing, previews
from classroom.library.importing import Change
from classroom.models import Job
from classroom.queues import jobs
from classroom.reports import exports
from grading import Grader, InputError, Question
from grading.files import Bank, Upload, load_bank
from grading.files.banks import paper
from grading.key.editing import revised

# Telegram takes no more from a bot.
_LARGEST_SENT = 50_000_000
# The most questions that the chat offers to post, tag or open together.
_LARGEST_BATCH = 100


def read_bank(job: Job, _grader: Grader) -> dict[str, Any]:
    """The preview, with the questions that a confirmation then imports."""
    if "messages" in job.arguments:
        bank, labels = _pasted(job.arguments["messages"], job.arguments["kinds"])
    else:
        bank, labels = load_bank(Upload(job.arguments["name"], bytes(job.file))), {}
    return previews.found_in(importing.within_limits(bank), job.course, labels)


def import_bank(job: Job, _grader: Grader) -> dict[str, Any]:
    preview = jobs.own(job.person, job.arguments["preview"])
    if preview.result is None:
        raise Refusal(preview.error)
    course = courses.require_owner(job.person, preview.course_id)
    done = importing.import_questions(
        course,
        map(Question.model_validate, preview.result["questions"]),
        author=job.person,
        for_practice=job.arguments["for_practice"] or course.is_private,
    )
    keys = [step.content.id for step in done.steps] if len(done.steps) <= _LARGEST_BATCH else []
    listed = course.course_questions.filter(question__key__in=keys, question__retired_at=None)
    ids = dict(listed.values_list("question__key", "question"))
    return {
        **{change.value: len(done.of(change)) for change in Change},
        "questions": [ids[key] for key in keys if key in ids],
        "is_pasted": previews.Preview(preview).is_pasted,
    }


def export(job: Job, _grader: Grader) -> dict[str, Any]:
    sheet = exports.export(job.course, job.arguments["contents"], job.arguments["format"])
    if len(sheet.data) > _LARGEST_SENT:
        raise Refusal(_("That is too large for a chat. Download it from the dashboard: send /web."))
    job.file = sheet.data
    return {"name": sheet.name}


def _pasted(messages: list[str], kinds: dict[str, str]) -> tuple[Bank, dict[str, str]]:
    """Its questions get new ids, so that they replace none. Returns their labels by those ids."""
    bank = paper.load_paper(paper.joined(messages) or "")
    labels = {codes.short_code().lower(): question.id for question in bank.questions}
    questions = []
    for id, question in zip(labels, bank.questions, strict=True):
        if kind := kinds.get(question.question):
            # The key may have been given again since, and may no longer be of that kind.
            with suppress(InputError):
                question = revised(question, kind=kind)
        questions.append(question.model_copy(update={"id": id}))
    places = {id: bank.places[label] for id, label in labels.items()}
    return replace(bank, questions=tuple(questions), places=places), labels
