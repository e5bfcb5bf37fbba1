"""Looking through one's questions, and searching them."""

from typing import Any

from django.utils.translation import gettext as _

from bot.messages import paging
from bot.messages.parts import aside, button, in_rows
from bot.messages.wording import dotted, excerpt, n_questions, quoted
from bot.runtime.registry import action, chosen, step
from bot.runtime.turn import Turn
from classroom.enrolment import courses
from classroom.library import search

_MAX_TAGS, _MAX_COURSES = 30, 20


def list_questions(turn: Turn, text: str) -> None:
    _search(turn, courses.current_course_run(turn.person).id, text)


@action
def show_questions(turn: Turn, course_id: int, token: int, page_number: int) -> None:
    """List a page of questions. `token` holds arguments for `search.find`, or is 0 for all."""
    wanted = turn.held("search", token) if token else {}
    page = paging.page_of(search.find(turn.person, course_id, **wanted), page_number)
    sources = search.sources(turn.person, course_id) if "source" in wanted else []
    nothing = _("Try other words, or another filter.") if wanted else _("Write the first!")
    turn.update(
        dotted(
            n_questions(page.paginator.count),
            quoted(wanted["text"], 60) if "text" in wanted else None,
            f"#{excerpt(wanted['topic'], 60)}" if "topic" in wanted else None,
            *(course.name for course in sources if course.id == wanted["source"]),
            _("retired") if "retired" in wanted else None,
        ),
        aside(_("Newest first. Tap one to post, try or edit it.") if page else nothing),
        buttons=[
            *(
                [button(excerpt(v.content.question, 50), "show_question", v.question_id)]
                for v in page
            ),
            paging.turning(page, "show_questions", course_id, token),
            [
                button(_("Write one"), "write", course_id),
                button(_("Search"), "ask_question_search", course_id),
                button(_("Filter"), "list_filters", course_id),
            ],
        ],
    )


@action
def ask_question_search(turn: Turn, course_id: int) -> None:
    courses.require_owner(turn.person, course_id)
    turn.expect("take_question_search", course=course_id)
    turn.reply(_("Send some words from the question, its answer or its tags."))


@step
def take_question_search(turn: Turn, text: str) -> None:
    course_id = turn.notes["course"]
    turn.expect(None)
    _search(turn, course_id, text)


@action
def list_filters(turn: Turn, course_id: int) -> None:
    tags = sorted(search.topics(turn.person, course_id).most_common(_MAX_TAGS))
    others = search.sources(turn.person, course_id)[:_MAX_COURSES]
    if [each.id for each in others] == [course_id]:
        others = []
    labelled: list[tuple[str, dict[str, Any]]] = [
        *((f"#{excerpt(tag, 24)} ({count})", {"topic": tag}) for tag, count in tags),
        *((excerpt(course.name, 30), {"source": course.id}) for course in others),
        (_("Retired"), {"retired": True}),
    ]
    token = turn.hold("searches", {"course": course_id, "all": [each for _label, each in labelled]})
    *choices, retired = (
        button(label, "apply_filter", token, place) for place, (label, _each) in enumerate(labelled)
    )
    turn.update(
        _("Which questions?"),
        buttons=[
            *in_rows(choices, 2),
            [button(_("All"), "show_questions", course_id, 0, 1), retired],
        ],
    )


@action
def apply_filter(turn: Turn, token: int, place: int) -> None:
    held = turn.held("searches", token)
    show_questions(turn, held["course"], turn.hold("search", chosen(held["all"], place)), 1)


def _search(turn: Turn, course_id: int, text: str) -> None:
    token = turn.hold("search", {"text": text.strip()}) if text.strip() else 0
    show_questions(turn, course_id, token, 1)
