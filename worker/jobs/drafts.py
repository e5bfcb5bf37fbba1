"""Asking the optional language model for a draft."""

import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from django.conf import settings
from django.utils.translation import gettext as _

from classroom.errors import Refusal
from classroom.marks import second_readings
from classroom.models import Job
from grading import Grader, Question
from grading.second_reader import drafts
from grading.second_reader.client import Client
from grading.second_reader.endpoint import Endpoint, SecondReaderError

log = logging.getLogger(__name__)

# Writing takes a model longer than reading, but must end before the job's claim does.
_TIMES_AS_LONG, _MOST_SECONDS = 3, 90

Draft = TypeVar("Draft")


def draft_questions(job: Job, _grader: Grader) -> dict[str, Any]:
    found = _asked(job, lambda client: drafts.questions_from(client, job.arguments["notes"]))
    return {"questions": [each.model_dump(mode="json") for each in found], "saved": {}}


def draft_help(job: Job, _grader: Grader) -> dict[str, Any]:
    question = Question.model_validate(job.arguments["draft"])
    found = _asked(job, lambda client: drafts.help_for(client, question))
    return {"pieces": [each.model_dump(mode="json") for each in found]}


def _asked(job: Job, ask: Callable[[Client], list[Draft]]) -> list[Draft]:
    endpoint: Endpoint | None = settings.SECOND_READER
    if endpoint is None:
        raise Refusal(_("The workers have no language model set up. Tell whoever runs the server."))
    if not second_readings.count_call(endpoint):
        raise Refusal(_("The school's daily limit on the language model is reached. Try tomorrow."))
    timeout = min(_TIMES_AS_LONG * endpoint.timeout, _MOST_SECONDS)
    try:
        found = ask(Client(replace(endpoint, timeout=timeout)))
    except SecondReaderError as error:
        log.warning("The language model failed on job %s: %s", job.id, error)
        notice = _("The language model gave no draft: {why}. Nothing has changed.")
        raise Refusal(notice.format(why=error)) from None
    if not found:
        raise Refusal(_("The language model wrote nothing that I can use. Nothing has changed."))
    return found
