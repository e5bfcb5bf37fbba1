"""An instructor's course: creating it, and its front page."""

from bot.messages import Button, Press, bold, button, invitation, line
from bot.turn import Turn
from classroom import courses
from classroom.models import Course

LINK_PREFIX = "link-"


def new_course(turn: Turn, name: str = "") -> None:
    courses.require_creator(turn.person)
    if name:
        take_course_name(turn, name)
    else:
        ask_course_name(turn)


def ask_course_name(turn: Turn, preface: str = "") -> None:
    turn.expect("course_name")
    turn.reply(f"{preface}What is the new course called? Send /cancel to stop.")


def take_course_name(turn: Turn, name: str) -> None:
    membership = courses.create(turn.person, name)
    turn.expect(None)
    show_course(turn, membership.course)


def show_course(turn: Turn, course: Course) -> None:
    titles = ", ".join(group.title for group in course.groups.order_by("id"))
    turn.reply(
        line("You teach ", bold(course.name), "."),
        line("Students join with ", invitation(course.join_code)),
        *([f"Linked groups: {titles}"] if titles else []),
        buttons=[
            [button("Write a question", "write", course.id)],
            link_button(turn, course),
            [
                button("Questions", "questions", course.id, 1),
                button("Results", "quizzes", course.id, 1),
            ],
        ],
    )


def link_button(turn: Turn, course: Course) -> list[Button]:
    """Only Telegram has groups."""
    if turn.identity.channel != "telegram":
        return []
    return [
        Button(label="Link a group", value=f"{LINK_PREFIX}{course.id}", press=Press.START_IN_GROUP)
    ]
