"""Pasting a class list, and saying which of its columns has the names."""

from typing import Any

from django.utils.translation import gettext as _

from bot.messages.parts import Line, aside, bold, button, filled
from bot.messages.wording import excerpt, n_students
from bot.runtime.registry import action, chosen, step
from bot.runtime.turn import Turn
from bot.teacher import people
from classroom.enrolment import class_lists, courses
from classroom.enrolment.pasted_lists import WhichColumn
from classroom.errors import Stale
from classroom.models import Course
from classroom.privacy import mentions


@action
def ask_class_list(turn: Turn, course_id: int) -> None:
    course = courses.require_instructor(turn.person, course_id)
    turn.expect("take_class_list", course=course.id, seen=course.revision)
    turn.reply(
        _("Paste your students' names, one on each line, or the rows of a sheet."),
        aside(_("A new list replaces the names that nobody has picked. Send /cancel to stop.")),
        buttons=[
            [button(_("Drop the unpicked names"), "clear_class_list", course.id, course.revision)]
            * class_lists.unclaimed(course).exists()
        ],
    )


@step
def take_class_list(turn: Turn, _text: str) -> None:
    # The text is read from the stored message, so that no second copy of it is kept.
    _save(turn, {"column": "", "message": turn.received.id} | turn.notes)


@action
def clear_class_list(turn: Turn, course_id: int, seen: int) -> None:
    _save(turn, {"course": course_id, "seen": seen, "column": "", "message": None})


@action
def pick_column(turn: Turn, token: int, place: int) -> None:
    pasted = turn.take("class list", token)
    _save(turn, pasted | {"column": chosen(pasted["columns"], place)})


@action
def replace_class_list(turn: Turn, token: int) -> None:
    _save(turn, turn.take("class list", token))


def _save(turn: Turn, pasted: dict[str, Any]) -> None:
    course = courses.require_instructor(turn.person, pasted["course"])
    received = turn.earlier(pasted["message"]) if pasted["message"] else None
    text = received.content["text"] if received else ""
    turn.expect(None)
    try:
        entries = class_lists.save(turn.person, course.id, pasted["seen"], text, pasted["column"])
    except WhichColumn as asked:
        _ask_column(turn, pasted, asked)
    except Stale as stale:
        course.refresh_from_db()
        token = turn.hold("class list", pasted | {"seen": course.revision})
        go_on = _("Replace it with mine") if received else _("Drop the unpicked names")
        turn.reply(
            str(stale),
            _as_it_stands(course),
            buttons=[
                [button(go_on, "replace_class_list", token)],
                [button(_("Keep that list"), "list_people", course.id, 1)],
            ],
        )
    else:
        if received:
            mentions.record_list(received, entries)
            _forget_examples(turn, received.id)
        size = _("The class list has {students}.").format(students=n_students(len(entries)))
        people.list_people(turn, course.id, 1, size, "")


def _ask_column(turn: Turn, pasted: dict[str, Any], asked: WhichColumn) -> None:
    token = turn.hold("class list", pasted | {"columns": [each.key for each in asked.choices]})
    turn.reply(
        bold(str(asked)),
        buttons=[
            *(
                [button(excerpt(f"{each.label}: {each.names[0]}", 60), "pick_column", token, place)]
                for place, each in enumerate(asked.choices)
            ),
            [button(_("Cancel"), "list_people", pasted["course"], 1)],
        ],
        about={"class_list": pasted["message"]},
    )


def _forget_examples(turn: Turn, message_id: int) -> None:
    """Drop the stored buttons that showed a row of the list, whose owner was not yet known."""
    for event in turn.identity.events.filter(payload__class_list=message_id):
        event.message = (event.message or {}) | {"buttons": []}
        event.save(update_fields=["message"])


def _as_it_stands(course: Course) -> Line:
    names = list(class_lists.entries(course))
    return filled(_("It now has: {names}"), names=people.some_of(names) if names else _("no names"))
