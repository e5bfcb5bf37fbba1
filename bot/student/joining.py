"""Arriving: /start, with or without a code, and picking one's name from the class list."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from bot.messages import paging
from bot.messages.mentions import name_button, named
from bot.messages.parts import Part, aside, bold, button, filled, in_rows
from bot.messages.privacy import who_reads_answers
from bot.messages.wording import excerpt
from bot.notifications.posts import QUIZ_LINK_PREFIX
from bot.runtime.registry import action, step
from bot.runtime.turn import Turn
from bot.student import answering, home
from bot.teacher import teaching
from classroom.enrolment import courses, joining, names
from classroom.models import Course, RosterEntry
from classroom.studying import progress

_NAMES_A_PAGE = 16


def start(turn: Turn, code: str) -> None:
    code = code.strip()
    if code.startswith(QUIZ_LINK_PREFIX):
        quiz, is_new = joining.follow_link(turn.person, code.removeprefix(QUIZ_LINK_PREFIX))
        if is_new:
            _welcome(turn, quiz.course, quiz.id)
        else:
            answering.open_quiz(turn, quiz.id)
    elif not code:
        home.show_menu(turn)
    elif (membership := joining.redeem(turn.person, code)) is None:
        teaching.ask_course_name(turn, _("Welcome! You can now create courses."))
    elif membership.teaches:
        teaching.show_course(turn, membership.course_id)
    else:
        _welcome(turn, membership.course, 0)


@action
def greet(turn: Turn, course_id: int) -> None:
    _welcome(turn, courses.require_member(turn.person, course_id).course, 0)


@action
def greet_at_quiz(turn: Turn, course_id: int, quiz_id: int) -> None:
    _welcome(turn, courses.require_member(turn.person, course_id).course, quiz_id)


@action
def list_names(turn: Turn, course_id: int, quiz_id: int, page_number: int) -> None:
    """Offer a page of the class list's free names. `quiz_id` is the quiz to go on to, or 0."""
    if entries := names.to_claim(turn.person, course_id):
        _offer_names(turn, course_id, quiz_id, entries, page_number)
    else:
        go_on(turn, course_id, quiz_id)


@step
def take_name(turn: Turn, text: str) -> None:
    course_id, quiz_id = turn.notes["course"], turn.notes["quiz"]
    entries = names.to_claim(turn.person, course_id, text)
    preface = [] if entries else [_("I can't find that name on the list.")]
    entries = entries or names.to_claim(turn.person, course_id)
    _offer_names(turn, course_id, quiz_id, entries, 1, preface)


@action
def claim_name(turn: Turn, course_id: int, quiz_id: int, entry_id: int) -> None:
    entry = names.claimable(turn.person, course_id, entry_id)
    turn.update(
        filled(_("Are you {name}?"), name=named(entry, bold=True)),
        aside(_("Your marks go under this name, and only your instructor can change it.")),
        buttons=[
            [
                button(_("✔ Yes, that is me"), "confirm_name", course_id, quiz_id, entry.id),
                button(_("No, go back"), "list_names", course_id, quiz_id, 1),
            ]
        ],
    )


@action
def confirm_name(turn: Turn, course_id: int, quiz_id: int, entry_id: int) -> None:
    name = named(names.claim(turn.person, course_id, entry_id), bold=True)
    go_on(turn, course_id, quiz_id, [filled(_("Thanks, {name}."), name=name), ""])


@action
def go_on(turn: Turn, course_id: int, quiz_id: int, preface: Sequence[Part] = ()) -> None:
    if quiz_id:
        answering.open_quiz(turn, quiz_id, preface)
        return
    courses.require_member(turn.person, course_id)
    turn.expect(None)
    due = len(progress.due(turn.person))
    turn.reply(
        *preface,
        _("Answer in your own words, and I will show you what you got and what you missed."),
        _("Send /practice for a question, /due for set work, or /menu for the rest."),
        buttons=[
            [button(_("Due ({n})").format(n=due), "show_due")] * bool(due)
            + [button(_("Practise"), "practise_course", course_id)]
        ],
    )


def _welcome(turn: Turn, course: Course, quiz_id: int) -> None:
    notice = who_reads_answers()
    if turn.identity.channel == "telegram":
        notice += " " + _("Messages pass through Telegram.")
    preface: list[Part] = [
        filled(_("Welcome to {course}."), course=bold(course.name)),
        aside(notice),
        "",
    ]
    if entries := names.to_claim(turn.person, course.id):
        _offer_names(turn, course.id, quiz_id, entries, 1, preface)
    else:
        go_on(turn, course.id, quiz_id, preface)


def _offer_names(
    turn: Turn,
    course_id: int,
    quiz_id: int,
    entries: list[RosterEntry],
    page_number: int,
    preface: Sequence[Part] = (),
) -> None:
    # The likeliest comes first: one that has every word of the name that their channel gave.
    likely = names.to_claim(turn.person, course_id, turn.person.name)
    page = paging.page_of(
        sorted(entries, key=lambda e: e not in likely), page_number, _NAMES_A_PAGE
    )
    turn.expect("take_name", course=course_id, quiz=quiz_id)
    choices = [
        name_button(e, excerpt(e.name, 30), "claim_name", course_id, quiz_id, e.id) for e in page
    ]
    turn.update(
        *preface,
        _("Which name on the class list is yours? Tap it, or type part of it."),
        buttons=[
            *in_rows(choices, 2),
            paging.turning(page, "list_names", course_id, quiz_id),
            [button(_("I'm not on the list"), "go_on", course_id, quiz_id)],
        ],
    )
