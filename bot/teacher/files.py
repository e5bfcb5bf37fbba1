"""Marks as a file. A worker writes it, and `bot.notifications.jobs` says how it went."""

from bot.runtime.registry import action, chosen
from bot.runtime.turn import Turn
from classroom.enrolment import courses
from classroom.queues import jobs
from classroom.reports import exports


def send_gradebook(turn: Turn, _argument: str) -> None:
    export(turn, courses.current_course_taught(turn.person).id, 0, 0)


@action
def export(turn: Turn, course_id: int, contents: int, format: int) -> None:
    jobs.start(
        turn.person,
        courses.require_instructor(turn.person, course_id, archived=True).id,
        jobs.Kind.EXPORT,
        reply_to=turn.identity,
        contents=chosen(list(exports.CONTENTS), contents),
        format=chosen(exports.FORMATS, format),
    )
