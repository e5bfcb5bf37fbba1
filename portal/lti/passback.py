"""Making a column of the LMS's gradebook agree with the classroom's."""

import time
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from classroom.models import Role
from classroom.reports import gradebook
from portal.lti import events, services
from portal.lti.calls import LmsError, Unavailable
from portal.lti.models import Column, LmsUser

# Well inside the outbox's lease. What is left over goes in another turn.
TURN_SECONDS = 30.0
# A score with no mark in it, which an LMS takes as an order to clear the one that it has.
_BLANK = {"activityProgress": "Initialized", "gradingProgress": "NotReady"}

Score = dict[str, Any]


def send(column: Column) -> None:
    """Send the scores that the LMS's column lacks. Only one may run for a column at a time."""
    deadline = time.monotonic() + TURN_SECONDS
    read_at = timezone.now()
    for account, score, last_stamp in _differences(column):
        # An LMS refuses a score that is dated before the one it holds, which protects a newer
        # mark from a request that timed out and arrives late. Moodle compares whole seconds.
        stamp = max(read_at, last_stamp + timedelta(seconds=1)) if last_stamp else read_at
        _post(column, account, score, stamp)
        if time.monotonic() > deadline:
            events.ask_for_scores(column)
            return


def _differences(column: Column) -> list[tuple[LmsUser, Score, datetime | None]]:
    here = column.quiz.course.memberships.filter(role=Role.STUDENT).values_list("person", flat=True)
    by_person = gradebook.cells([gradebook.column_of(column.quiz)], list(here))
    cells = {cell.account_id: cell for cell in column.cells.all()}
    students = column.context.enrolments.filter(role=Role.STUDENT).order_by("id")
    found = []
    for enrolment in students.select_related("account__identity"):
        account = enrolment.account
        for total in by_person.get(account.identity.person_id, []):
            score, cell = _score(total), cells.get(account.id)
            if score != (cell.score if cell else _BLANK):
                found.append((account, score, cell.stamped_at if cell else None))
    # The one tried last goes last, so a student whom the LMS chokes on holds up no other.
    return sorted(found, key=lambda each: each[2].timestamp() if each[2] else 0)


def _score(total: gradebook.Cell) -> Score:
    if total.is_excused:
        return {**_BLANK, "comment": "Excused"}
    if total.marks is None:
        return _BLANK
    return {
        "scoreGiven": total.marks,
        "scoreMaximum": total.column.out_of,
        "activityProgress": "Completed" if total.is_finished else "InProgress",
        # Even while a mark is provisional: Moodle drops a score with any other progress.
        "gradingProgress": "FullyGraded",
    }


def _post(column: Column, account: LmsUser, score: Score, stamp: datetime) -> None:
    in_doubt = {"score": None, "stamped_at": stamp, "error": ""}
    cell, _ = column.cells.update_or_create(account=account, defaults=in_doubt)
    heading = {"userId": account.subject, "timestamp": stamp.isoformat(timespec="milliseconds")}
    try:
        services.post_score(column.context.deployment.platform, column.url, heading | score)
    except Unavailable:
        raise
    except LmsError as refusal:
        cell.error = str(refusal)
    column.cells.filter(id=cell.id).update(score=score, error=cell.error)
