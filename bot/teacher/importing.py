"""Bringing in several questions at once, from a file or a paste. A worker reads them."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from bot.messages import keys
from bot.messages.parts import Part, aside, bold, button, in_rows
from bot.notifications import imports
from bot.runtime.registry import action, chosen, step
from bot.runtime.turn import Turn
from classroom.enrolment import courses
from classroom.library import questions, uploads
from classroom.library.previews import Preview


def take_bank(turn: Turn, attachment_id: int) -> None:
    course = courses.current_course_run(turn.person)
    name, data = uploads.take(turn.person, attachment_id)
    uploads.preview(turn.person, course.id, name, data, turn.identity)
    turn.reply(_("Reading that file for {course}…").format(course=course.name))


def take_test(turn: Turn, course_id: int, *messages: str) -> None:
    job = uploads.preview_text(turn.person, course_id, *messages, reply_to=turn.identity)
    turn.expect("take_more_of_test", preview=job.id)


@step
def take_more_of_test(turn: Turn, text: str) -> None:
    """The rest of a long paste, its mark scheme, or a key that is given again."""
    job = uploads.add_text(turn.person, turn.notes["preview"], text)
    turn.expect("take_more_of_test", preview=job.id)


@action
def show_preview(turn: Turn, preview_id: int, page_number: int) -> None:
    shown = imports.page_of(_opened(turn, preview_id), page_number)
    turn.update(*shown.lines, buttons=shown.buttons)


@action
def show_previewed(turn: Turn, preview_id: int, place: int, notice: Sequence[Part] = ()) -> None:
    preview = _opened(turn, preview_id)
    shown = uploads.question_in(preview, place)
    kinds = keys.other_kinds(shown.content, "set_previewed_kind", preview_id, place)
    back = button(_("‹ Back"), "show_preview", preview_id, imports.page_with(preview, shown))
    turn.update(
        *notice,
        bold(f"{shown.label}. {shown.content.question}"),
        *keys.in_full(shown.content),
        *([aside(_("Tap ⇄ to have it marked another way."))] if kinds else []),
        buttons=[*in_rows(kinds, 2), [back]],
    )


@action
def set_previewed_kind(turn: Turn, preview_id: int, place: int, kind: int) -> None:
    uploads.set_kind(turn.person, preview_id, place, chosen(keys.KINDS, kind))
    show_previewed(turn, preview_id, place, [_("Changed.")])


@action
def import_bank(turn: Turn, preview_id: int, for_practice: int) -> None:
    uploads.confirm(
        turn.person, preview_id, for_practice=bool(for_practice), reply_to=turn.identity
    )


@action
def drop_bank(turn: Turn, preview_id: int) -> None:
    uploads.discard(turn.person, preview_id)
    turn.reply(_("All right. Nothing more is saved from that."))


@action
def open_imported(turn: Turn, import_id: int) -> None:
    job, question_ids = uploads.imported(turn.person, import_id)
    questions.set_practice(turn.person, job.course_id, question_ids, allowed=True)
    turn.reply(_("Students can now practise them, except while they are in a quiz."))


def _opened(turn: Turn, preview_id: int) -> Preview:
    """While a pasted test is in view, the next text adds to it."""
    preview = uploads.own_preview(turn.person, preview_id)
    if preview.is_pasted:
        turn.expect("take_more_of_test", preview=preview_id)
    return preview
