"""Files in and out. A worker reads or writes each, and `bot.news.errands` says how it went."""

from django.utils.translation import gettext as _

from bot.routes import action, chosen
from bot.turn import Turn
from classroom.enrolment import courses
from classroom.library import uploads
from classroom.queues import errands
from classroom.reports import exports


def take_bank(turn: Turn, attachment_id: int) -> None:
    course = courses.current_course_run(turn.person)
    name, data = uploads.take(turn.person, attachment_id)
    uploads.preview(turn.person, course.id, name, data, turn.identity)
    turn.reply(_("Reading that file for {course}…").format(course=course.name))


@action
def import_bank(turn: Turn, preview_id: int, for_practice: int) -> None:
    uploads.confirm(
        turn.person, preview_id, for_practice=bool(for_practice), reply_to=turn.identity
    )


@action
def drop_bank(turn: Turn, preview_id: int) -> None:
    uploads.discard(turn.person, preview_id)
    turn.reply(_("All right. Nothing more is imported from that file."))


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
