"""Arriving: /start, with or without a code, and moving between courses."""

from bot.flows import answering, teaching
from bot.messages import aside, bold, button, line
from bot.turn import Turn
from classroom import courses, quizzes
from classroom.models import Membership

QUIZ_LINK_PREFIX = "quiz-"


def start(turn: Turn, code: str) -> None:
    if code.startswith(QUIZ_LINK_PREFIX):
        exercise, joined = quizzes.enter(turn.person, code.removeprefix(QUIZ_LINK_PREFIX))
        welcome = [
            line(f"You have joined {exercise.course.name}."),
            aside(_who_reads(turn)),
            line(),
        ]
        answering.ask(turn, exercise, preface=welcome if joined else [])
    elif code:
        membership = courses.redeem(turn.person, code)
        turn.expect(None)
        if membership is None:
            teaching.ask_course_name(turn, "You can now create courses. ")
        else:
            _show(turn, membership)
    elif membership := courses.memberships(turn.person).first():
        _show(turn, membership)
    else:
        turn.reply(
            "Hello! I ask questions, you answer in your own words, and I tell you what you got "
            "and what you missed.",
            "",
            "To join a course, send /start and the code from your instructor.",
            buttons=[[button("Create a course", "newcourse")] * turn.person.may_create_courses],
        )


def list_courses(turn: Turn, _: str) -> None:
    current = courses.current_course(turn.person)
    turn.reply(
        line("You are working in ", bold(current.name), ". Choose a course:"),
        buttons=[
            [button(membership.course.name, "course", membership.course_id)]
            for membership in courses.memberships(turn.person)
        ],
    )


def choose_course(turn: Turn, course_id: int) -> None:
    _show(turn, courses.choose(turn.person, course_id))


def _show(turn: Turn, membership: Membership) -> None:
    if membership.teaches:
        teaching.show_course(turn, membership.course)
        return
    turn.reply(
        line("Welcome to ", bold(membership.course.name), "."),
        "Answer in your own words, and I will show you what you got and what you missed. "
        "Send /practice for a question.",
        "",
        aside(_who_reads(turn)),
        buttons=[[button("Practise", "practice")]],
    )


def _who_reads(turn: Turn) -> str:
    notice = (
        "A program marks your answers. The course's instructors and whoever runs this server "
        "can read them; other students cannot."
    )
    through_telegram = turn.identity.channel == "telegram"
    return f"{notice} Messages pass through Telegram." if through_telegram else notice
