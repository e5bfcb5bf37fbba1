"""Bringing in several questions at once, from a file or a paste, and undoing that."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from bot.messages import keys, mentions, paging
from bot.messages.parts import Line, Part, aside, bold, button, in_rows, line
from bot.messages.wording import dotted, excerpt, when
from bot.notifications import imports
from bot.runtime.registry import action, chosen, step
from bot.runtime.turn import Turn
from classroom.enrolment import courses
from classroom.library import questions, uploads
from classroom.library.importing import Choice, undoing
from classroom.library.previews import Preview
from classroom.models import Import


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
    """Add a text to a pasted test: the rest of it, its mark scheme, or a key given again."""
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
    choices = imports.other_choices(preview, shown)
    kinds = keys.other_kinds(shown.content, "set_previewed_kind", preview_id, place)
    back = button(_("‹ Back"), "show_preview", preview_id, imports.page_with(preview, shown))
    turn.update(
        *notice,
        bold(f"{shown.label}. {shown.content.question}"),
        *imports.against_the_course(shown),
        *keys.in_full(shown.content),
        *([aside(_("Tap ⇄ to have it marked another way."))] if kinds else []),
        buttons=[choices, *in_rows(kinds, 2), [back]],
    )


@action
def set_previewed_kind(turn: Turn, preview_id: int, place: int, kind: int) -> None:
    uploads.set_kind(turn.person, preview_id, place, chosen(keys.KINDS, kind))
    show_previewed(turn, preview_id, place, [_("Changed.")])


@action
def choose_previewed(turn: Turn, preview_id: int, place: int, choice: int) -> None:
    preview = uploads.choose(turn.person, preview_id, {place: chosen(list(Choice), choice)})
    show_preview(turn, preview_id, imports.page_with(preview, uploads.question_in(preview, place)))


@action
def take_offers(turn: Turn, preview_id: int) -> None:
    uploads.take_offers(turn.person, preview_id)
    show_preview(turn, preview_id, 1)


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


def list_imports(turn: Turn, _argument: str) -> None:
    show_imports(turn, courses.current_course_run(turn.person).id, 1)


@action
def show_imports(turn: Turn, course_id: int, page_number: int) -> None:
    page = paging.page_of(undoing.of_course(turn.person, course_id), page_number)
    undoable = [each for each in page if not each.undone_at]
    turn.update(
        bold(_("Imports")) if page else _("Nothing has been imported here yet."),
        *map(_described, page),
        buttons=[
            *([button(_undoing(each), "offer_undo_import", each.id)] for each in undoable),
            paging.turning(page, "show_imports", course_id),
        ],
    )


@action
def offer_undo_import(turn: Turn, import_id: int) -> None:
    record = undoing.own(turn.person, import_id)
    back = button(_("‹ All imports"), "show_imports", record.course_id, 1)
    if record.undone_at:
        turn.update(_described(record), buttons=[[back]])
        return
    turn.update(
        bold(_("Undo this import?")),
        _described(record),
        "",
        *undoing.forecast(turn.person, record),
        buttons=[[button(_("Yes, undo it"), "undo_import", record.id), back]],
    )


@action
def undo_import(turn: Turn, import_id: int) -> None:
    undoing.ask(turn.person, import_id, turn.identity)


def _described(record: Import) -> Line:
    facts = dotted(
        _name(record),
        when(record.created_at, record.course),
        _("{added} added, {changed} changed").format(added=record.added, changed=record.changed),
        _("undone") if record.undone_at else None,
    )
    return line(facts, " · ", mentions.named(record.person)) if record.person else line(facts)


def _undoing(record: Import) -> str:
    return _("Undo {file}").format(
        file=dotted(_name(record), when(record.created_at, record.course))
    )


def _name(record: Import) -> str:
    return excerpt(record.name, 30) or _("Pasted test")


def _opened(turn: Turn, preview_id: int) -> Preview:
    """Load a preview. If it is a pasted test, the next text adds to it."""
    preview = uploads.own_preview(turn.person, preview_id)
    if preview.is_pasted:
        turn.expect("take_more_of_test", preview=preview_id)
    return preview
