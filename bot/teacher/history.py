"""A question's versions: restoring an earlier one, and offering a quiz the latest."""

from django.utils.translation import gettext as _

from bot.messages import keys, paging
from bot.messages.parts import Line, aside, bold, button, in_rows, line
from bot.messages.versions import credit, differences, offer_button, offer_facts, since
from bot.messages.wording import dotted, excerpt, when
from bot.runtime.registry import DeadButton, action
from bot.runtime.turn import Turn
from bot.teacher import editing
from classroom.assigning import quizzes
from classroom.library import following, history, options, questions
from classroom.models import Course


@action
def show_history(turn: Turn, question_id: int, page_number: int) -> None:
    entries = history.of(turn.person, question_id)
    latest = entries[0].version
    course, page = (
        questions.home_of(turn.person, latest.question),
        paging.page_of(entries, page_number),
    )
    versions = [
        button(_name(entry), "show_version", latest.question_id, entry.number) for entry in page
    ]
    turn.update(
        bold(excerpt(latest.content.question, 300)),
        *(_heading(entry, course) for entry in page),
        aside(_("Tap a version to see what it changed, or to restore it.")),
        buttons=[
            *in_rows(versions, 3),
            paging.turning(page, "show_history", latest.question_id),
            [button(_("‹ Back"), "show_question", latest.question_id)],
        ],
    )


@action
def show_version(turn: Turn, question_id: int, number: int) -> None:
    entries = history.of(turn.person, question_id)
    entry = next((each for each in entries if each.number == number), None)
    if entry is None:
        raise DeadButton
    version, latest = entry.version, entries[0].version
    ids = (latest.question_id, latest.id, version.id)
    turn.update(
        _heading(entry, questions.home_of(turn.person, latest.question)),
        bold(options.stem(version.content)),
        *keys.in_full(version.content),
        *([aside(_("What it changed:"))] if entry.differences else []),
        *differences(entry.differences),
        buttons=[
            [button(_("Restore this version"), "restore_version", *ids)] * (not entry.is_latest),
            [button(_("‹ Back"), "show_history", latest.question_id, 1)],
        ],
        image=version.picture_id,
    )


@action
def restore_version(turn: Turn, question_id: int, seen: int, version_id: int) -> None:
    editing.change(turn, question_id, seen, "version", version_id)


@action
def show_newer(turn: Turn, quiz_id: int, page_number: int) -> None:
    """Show one of a quiz's questions that has changed since it was set, and offer to take it."""
    quiz = quizzes.taught(turn.person, quiz_id)
    page = paging.page_of(
        following.offers(following.behind(turn.person).filter(quiz=quiz)), page_number, 1
    )
    back = [button(_("‹ Back"), "watch_quiz", quiz.id)]
    if not page:
        turn.update(_("Every question in it is up to date."), buttons=[back])
        return
    [offer] = page
    turn.update(
        bold(excerpt(offer.item.version.content.question, 300)),
        *since(offer.item.version, offer.latest),
        aside(offer_facts(offer)),
        buttons=[
            [offer_button(offer, _("this quiz"))],
            paging.turning(page, "show_newer", quiz.id),
            back,
        ],
    )


def _name(entry: history.Entry) -> str:
    return _("Version {n}").format(n=entry.number)


def _heading(entry: history.Entry, course: Course) -> Line:
    changed = ", ".join(each.label for each in entry.differences)
    more = dotted(when(entry.version.created_at, course), changed)
    return line(f"{_name(entry)} · ", *credit(entry.version).spans, f" · {more}")
