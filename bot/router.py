"""The map of the private conversation: which command, button or text leads where."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass

from bot.flows import answering, authoring, joining, posting, teaching
from bot.incoming import Act, Incoming
from bot.messages import Span, aside, bold, button
from bot.turn import Turn
from classroom import courses
from classroom.errors import Refusal
from grading.question import MAX_TEXT_LENGTH


@dataclass(frozen=True)
class Command:
    run: Callable[[Turn, str], None]
    description: str
    # Only decides who is shown it. The classroom decides who may use it.
    for_instructors: bool = False


def show_help(turn: Turn, _: str) -> None:
    def listed(*, for_instructors: bool) -> list[str]:
        return [
            f"/{name} – {command.description}"
            for name, command in COMMANDS.items()
            if command.for_instructors == for_instructors
        ]

    teaches = turn.person.may_create_courses or courses.courses_taught(turn.person).exists()
    instructors: list[str | Span] = [
        bold("For instructors"),
        *listed(for_instructors=True),
        "In a group where you are an admin, /link links it to your course and /unlink undoes that.",
        "",
    ]
    turn.reply(
        "Answer in your own words, and I will show you what you got and what you missed.",
        "",
        *listed(for_instructors=False),
        "",
        *(instructors if teaches else []),
        aside(f"An answer is one text message of up to {MAX_TEXT_LENGTH:,} characters."),
    )


def cancel(turn: Turn, _: str = "") -> None:
    was_waiting = turn.step is not None
    turn.expect(None)
    turn.reply("Cancelled." if was_waiting else "There is nothing to cancel.")


COMMANDS = {
    "practice": Command(answering.practise, "Get a question to practise"),
    "start": Command(joining.start, "Join a course: add its code"),
    "courses": Command(joining.list_courses, "Switch between your courses"),
    "cancel": Command(cancel, "Stop what you are doing"),
    "help": Command(show_help, "See what I can do"),
    "newcourse": Command(teaching.new_course, "Create a course", for_instructors=True),
    "newquestion": Command(authoring.new_question, "Write a question", for_instructors=True),
    "questions": Command(authoring.list_questions, "Post a question", for_instructors=True),
    "results": Command(posting.list_quizzes, "Read the answers", for_instructors=True),
}
_OTHER_SPELLINGS = {"practise": "practice"}

# A button's value is one of these names, then the function's ids, joined by colons.
ACTIONS: dict[str, Callable[..., None]] = {
    "practice": answering.practise,
    "again": answering.try_again,
    "confirm": answering.confirm_answer,
    "model": answering.show_model_answer,
    "cancel": cancel,
    "course": joining.choose_course,
    "newcourse": teaching.new_course,
    "write": authoring.write,
    "questions": authoring.show_questions,
    "question": authoring.show_question,
    "offer": authoring.set_practice,
    "post": posting.post,
    "quizzes": posting.show_quizzes,
    "results": posting.show_results,
    "close": posting.close,
}

# Who takes the next text, by the name given to `Turn.expect`.
STEPS: dict[str | None, Callable[[Turn, str], None]] = {
    "answer": answering.take_answer,
    "afterthought": answering.offer_as_answer,
    "course_name": teaching.take_course_name,
    "question": authoring.take_question,
    "model_answer": authoring.take_model_answer,
}


def respond(turn: Turn, incoming: Incoming) -> None:
    if incoming.act is Act.PRESSED:
        _press(turn, incoming.text)
    elif incoming.act is Act.EDITED:
        raise Refusal("I don't follow edits. To change what you said, send a new message.")
    elif incoming.act is not Act.SAID:
        raise Refusal("I can only read text, not stickers, pictures or voice. Please type it.")
    elif incoming.is_blank:
        raise Refusal("That message was empty. Type some words, or send /help.")
    elif incoming.command:
        _command(turn, *incoming.command)
    elif turn.step in STEPS:
        STEPS[turn.step](turn, incoming.text)
    elif courses.memberships(turn.person).exists():
        turn.reply(
            "No question is waiting for an answer. Send /practice for one, or /help.",
            buttons=[[button("Practise", "practice")]],
        )
    else:
        joining.start(turn, "")


def _command(turn: Turn, name: str, argument: str) -> None:
    command = COMMANDS.get(_OTHER_SPELLINGS.get(name, name))
    if command is None:
        raise Refusal(
            "I don't know that command. Send /help for the list. "
            "If it was an answer, begin it with a word."
        )
    command.run(turn, argument)


def _press(turn: Turn, value: str) -> None:
    # A client can send any value that it likes.
    name, *ids = value.split(":")
    action = ACTIONS.get(name)
    if (
        action is None
        or len(ids) != ids_taken(action)
        or not all(re.fullmatch("[0-9]{1,15}", each) for each in ids)
    ):
        raise Refusal("That button no longer works. Send /help to see what does.")
    action(turn, *map(int, ids))


def ids_taken(action: Callable[..., None]) -> int:
    return sum(each.annotation is int for each in inspect.signature(action).parameters.values())
