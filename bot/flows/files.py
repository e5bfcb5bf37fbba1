"""Marks as a file. A worker writes it, and `bot.news.errands` says how it went."""

from bot.routes import action, chosen
from bot.turn import Turn
from classroom.enrolment import courses
from classroom.queues import errands
from classroom.reports import exports


def send_gradebook(turn: Turn, _argument: str) -> None:
    export(turn, courses.current_course_taught(turn.person).id, 0, 0)


@action
def export(turn: Turn, course_id: int, contents: int, format: int) -> None:
    errands.start(
        turn.person,
        courses.require_instructor(turn.person, course_id, archived=True).id,
        errands.Kind.EXPORT,
        reply_to=turn.identity,
        contents=chosen(list(exports.CONTENTS), contents),
        format=chosen(exports.FORMATS, format),
    )
