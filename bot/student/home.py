"""Finding one's way: the menu, help, switching courses, and giving up on a step."""

from django.utils.translation import gettext as _

from bot.messages.goals import this_week
from bot.messages.mentions import named
from bot.messages.parts import Line, Part, aside, bold, button, filled
from bot.runtime import commands
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from bot.student import own_sets
from bot.student.answering import still_waiting
from bot.teacher import teaching
from classroom.enrolment import courses
from classroom.models import Membership
from classroom.studying import correcting, goals, own_work, progress
from grading.key.points import MAX_TEXT_LENGTH


@action
def show_menu(turn: Turn, _argument: str = "", *, preface: str = "") -> None:
    opening: list[Part] = [preface] if preface else []
    if membership := courses.memberships(turn.person).first():
        show_place(turn, membership, opening)
        return
    turn.reply(
        _(
            "Hello! I ask questions, you answer in your own words, and I tell you what you got "
            "and what you missed."
        ),
        "",
        _("To join a course, send /start and the code from your instructor."),
        buttons=[
            [button(_("Create a course"), "new_course")] * courses.may_create(turn.person),
            [button(_("Study alone"), "list_sets")],
            [button(_("My marks"), "list_marks")] * own_work.places(turn.person).exists(),
        ],
    )


def show_place(turn: Turn, membership: Membership, opening: list[Part]) -> None:
    course = membership.course
    if course.is_private:
        own_sets.show_set(turn, course.id, opening)
    elif membership.teaches:
        teaching.show_course(turn, course.id, opening)
    else:
        due = len(progress.due(turn.person)) + len(correcting.owed(turn.person))
        week = goals.this_week(turn.person, course)
        turn.reply(
            *opening,
            filled(_("You are in {course}. What next?"), course=bold(course.name)),
            *([this_week(week)] if week else []),
            *_listed_as(membership),
            *still_waiting(turn),
            buttons=[
                [
                    button(_("Practise"), "practise_course", course.id),
                    button(_("Due ({n})").format(n=due) if due else _("Due"), "show_due"),
                ],
                [button(_("Topics"), "list_topics"), button(_("Progress"), "show_progress")],
                [button(_("Reminder"), "offer_reminder"), button(_("My own sets"), "list_sets")],
                [button(_("My marks"), "list_marks")]
                + [button(_("Another course"), "list_courses")]
                * (courses.memberships(turn.person).count() > 1),
            ],
        )


def _listed_as(membership: Membership) -> list[Line]:
    if not hasattr(membership, "roster_entry"):
        return []
    return [aside(filled(_("On the class list you are {name}."), name=named(membership)))]


@action
def list_courses(turn: Turn, _argument: str = "") -> None:
    places = list(courses.memberships(turn.person)[:40])
    archived = courses.courses_run(turn.person).exclude(archived_at=None).order_by("-id")[:20]
    ended = own_work.places(turn.person).exclude(course__archived_at=None)[:20]
    if not places and not archived and not ended:
        show_menu(turn)
        return
    turn.reply(
        _("Choose a course. To join another, send /start and its code."),
        *still_waiting(turn),
        buttons=[
            *(
                [
                    button(
                        "● " * (each is places[0]) + each.course.name,
                        "choose_course",
                        each.course_id,
                    )
                ]
                for each in places
            ),
            *(
                [button(f"{each.course.name} ({_('ended')})", "show_marks", each.course_id, 1)]
                for each in ended
            ),
            *(
                [button(_("Restore {course}").format(course=each.name), "set_archived", each.id, 0)]
                + [button(_("Copy it"), "ask_copy_name", each.id)] * (not each.is_private)
                for each in archived
            ),
            [button(_("Create a course"), "new_course")] * courses.may_create(turn.person),
        ],
    )


@action
def choose_course(turn: Turn, course_id: int) -> None:
    show_place(turn, courses.choose(turn.person, course_id), [])


def show_help(turn: Turn, _argument: str) -> None:
    def listed(described: dict[str, str]) -> list[str]:
        return [f"/{name} – {description}" for name, description in described.items()]

    teaching_help: list[Part] = [
        bold(_("For instructors")),
        *listed(commands.for_teaching()),
        _("In a group where you are an admin, /link links it to your course."),
        "",
    ]
    tips = _(
        "An answer can have {limit:,} characters. A question, a remark or “I don't know” costs no "
        "attempt. To answer an earlier question, reply to its message."
    )
    turn.reply(
        _("Answer in your own words, and I will show you what you got and what you missed."),
        "",
        *(teaching_help if courses.is_instructor(turn.person) else []),
        *listed(commands.for_students() | commands.for_everyone()),
        _("/start CODE – Join a course"),
        "",
        aside(tips.format(limit=MAX_TEXT_LENGTH)),
        *still_waiting(turn),
    )


@action
def cancel(turn: Turn, _argument: str = "") -> None:
    held = ("erasure", "plan", "answer", "review", "class list", "class message")
    was_waiting = turn.drop(*held) or turn.step is not None
    if not turn.resume():
        turn.expect(None)
    turn.reply(
        _("Cancelled.") if was_waiting else _("There is nothing to cancel."),
        *still_waiting(turn),
        buttons=[[button(_("Menu"), "show_menu")]],
    )
