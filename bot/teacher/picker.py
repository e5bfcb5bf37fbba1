"""Choosing a post's questions, by their words, their topic or their course."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from bot.messages import paging
from bot.messages.parts import aside, button, in_rows
from bot.messages.wording import dotted, excerpt, n_questions, quoted
from bot.runtime.registry import action, chosen, step
from bot.runtime.turn import Turn
from bot.teacher.plans import change, draft, note, toggled
from classroom.assigning import copying
from classroom.errors import Refusal
from classroom.library import questions, search
from classroom.models import QuestionVersion

_A_PAGE = 8
_MAX_FILTERS = 40
_MAX_SEARCH = 200


@action
def pick_questions(turn: Turn, token: int, page_number: int) -> None:
    course, plan = draft(turn, token)
    if not questions.bank(turn.person, course.id).exists():
        raise Refusal(_("You have no questions yet. Send /newquestion to write one."))
    page = paging.page_of(_found(turn, token), page_number, _A_PAGE)
    rows = []
    for version in page:
        id = version.question_id
        place = f"✅ {plan.questions.index(id) + 1}." if id in plan.questions else "▫️"
        label = f"{place} {excerpt(version.content.question, 44)}"
        rows.append([button(label, "toggle_question", token, id, page.number)])
    narrowed, total = _narrowed(turn, token), page.paginator.count
    done = _("Done: {questions}").format(questions=n_questions(len(plan.questions)))
    is_new = not plan.questions and copying.earlier_quizzes(turn.person).exists()
    turn.expect("take_search", token=token)
    turn.update(
        _("Tap the questions to post, in the order that you want.")
        if page
        else _("No question fits."),
        aside(dotted(narrowed, _("Type some words to search."))),
        buttons=[
            *rows,
            paging.turning(page, "pick_questions", token),
            [button(_("Select all {n}").format(n=total), "select_all", token)] * (total > 1)
            + [button(_("Clear"), "select_none", token)] * bool(plan.questions),
            [button(_("Search, topics, courses"), "list_narrowings", token)]
            + [button(_("Show all"), "widen", token)] * bool(narrowed),
            [button(_("Set an earlier quiz again"), "list_earlier", course.id, 1)] * is_new,
            [button(done, "show_plan", token)] * bool(plan.questions),
        ],
    )


@action
def toggle_question(turn: Turn, token: int, question_id: int, page_number: int) -> None:
    questions.own(turn.person, question_id)
    change(turn, token, questions=toggled(draft(turn, token)[1].questions, question_id))
    pick_questions(turn, token, page_number)


@action
def select_all(turn: Turn, token: int) -> None:
    """Add all that were found, in the order that they were written."""
    found = sorted(_found(turn, token).values_list("question_id", flat=True))
    change(turn, token, questions=list(dict.fromkeys([*draft(turn, token)[1].questions, *found])))
    pick_questions(turn, token, 1)


@action
def select_none(turn: Turn, token: int) -> None:
    change(turn, token, questions=())
    pick_questions(turn, token, 1)


@action
def list_narrowings(turn: Turn, token: int) -> None:
    course, _plan = draft(turn, token)
    topics = sorted(search.topics(turn.person, course.id).most_common(_MAX_FILTERS))
    sources = search.sources(turn.person, course.id)[:_MAX_FILTERS]
    note(turn, token, topics=[topic for topic, _count in topics])
    by_topic = [
        button(f"#{excerpt(topic, 24)} ({count})", "narrow_to_topic", token, place)
        for place, (topic, count) in enumerate(topics)
    ]
    by_course = [button(excerpt(c.name, 30), "narrow_to_course", token, c.id) for c in sources]
    turn.expect("take_search", token=token)
    turn.update(
        _("Type some words to search, or tap a topic or a course. What you ticked stays ticked."),
        buttons=[
            *in_rows(by_topic, 2),
            *in_rows(by_course, 2),
            [button(_("‹ Back"), "pick_questions", token, 1)],
        ],
    )


@step
def take_search(turn: Turn, text: str) -> None:
    _narrow(turn, turn.notes["token"], text=text[:_MAX_SEARCH])


@action
def narrow_to_topic(turn: Turn, token: int, place: int) -> None:
    _narrow(turn, token, topic=chosen(turn.held("plan", token).get("topics", []), place), text="")


@action
def narrow_to_course(turn: Turn, token: int, course_id: int) -> None:
    _narrow(turn, token, source=course_id, text="")


@action
def widen(turn: Turn, token: int) -> None:
    _narrow(turn, token, text="", topic="", source=None)


def _narrow(turn: Turn, token: int, **wanted: object) -> None:
    note(turn, token, wanted={**turn.held("plan", token).get("wanted", {}), **wanted})
    pick_questions(turn, token, 1)


def _found(turn: Turn, token: int) -> QuerySet[QuestionVersion]:
    held = turn.held("plan", token)
    return search.find(turn.person, held["course"], **held.get("wanted", {}))


def _narrowed(turn: Turn, token: int) -> str:
    """What the list is narrowed to, in words."""
    held = turn.held("plan", token)
    text, topic, source = map(held.get("wanted", {}).get, ("text", "topic", "source"))
    sources = search.sources(turn.person, held["course"]) if source else []
    names = [each.name for each in sources if each.id == source]
    return dotted(text and quoted(text, 40), topic and f"#{topic}", *names)
