"""Routing a private chat's command, button or text to the function that handles it."""

import re

from django.utils.translation import gettext as _

from bot.runtime import commands, replies
from bot.runtime.incoming import Act
from bot.runtime.registry import ACTIONS, STEPS, DeadButton, Step, ids_taken
from bot.runtime.turn import Turn
from bot.student import (
    answering,
    asking,
    goals,
    home,
    joining,
    looking_back,
    offers,
    own_data,
    own_sets,
    picking,  # noqa: F401
    practising,
    progress,
    sending_files,
    skipping,
    web,
    which_question,
)
from bot.teacher import (
    arranging,  # noqa: F401
    authoring,
    browsing,
    class_lists,  # noqa: F401
    copying,  # noqa: F401
    corrections,  # noqa: F401
    drafting,  # noqa: F401
    editing,  # noqa: F401
    files,
    help_edits,  # noqa: F401
    history,  # noqa: F401
    importing,
    inviting,  # noqa: F401
    people,  # noqa: F401
    posting,
    renaming,  # noqa: F401
    replying,
    results,
    retiring,  # noqa: F401
    reviewing,
    teaching,
    telling,
)
from classroom.errors import Refusal

COMMANDS: dict[str, Step] = {
    "start": joining.start,
    "menu": home.show_menu,
    "help": home.show_help,
    "cancel": home.cancel,
    "courses": home.list_courses,
    "due": progress.show_due,
    "progress": progress.show_progress,
    "marks": looking_back.list_marks,
    "practice": practising.practise,
    "practise": practising.practise,
    "topics": practising.list_topics,
    "remind": practising.offer_reminder,
    "ask": asking.ask,
    "goal": goals.offer_goal,
    "skip": skipping.skip_current,
    "mysets": own_sets.list_sets,
    "mydata": own_data.offer,
    "newcourse": teaching.new_course,
    "course": teaching.show_current_course,
    "newquestion": authoring.new_question,
    "questions": browsing.list_questions,
    "imports": importing.list_imports,
    "post": posting.new_quiz,
    "daily": posting.new_daily,
    "tell": telling.write_to_current_class,
    "results": results.list_quizzes,
    "review": reviewing.review,
    "inbox": replying.inbox,
    "gradebook": files.send_gradebook,
    "web": web.send_link,
}


def respond(turn: Turn) -> None:
    incoming = turn.incoming
    if incoming.act is Act.PRESSED:
        _press(turn, incoming.text)
    elif incoming.act is Act.EDITED:
        offers.offer_edit(turn, incoming.text)
    elif incoming.act in (Act.SENT_PICTURE, Act.SENT_VOICE):
        sending_files.take(turn)
    elif incoming.act is Act.SENT_FILE:
        if incoming.attachment is None:
            raise Refusal(incoming.text)
        _move_on(turn)
        importing.take_bank(turn, incoming.attachment)
    elif incoming.act is not Act.SAID:
        sending_files.refuse(turn)
    elif incoming.is_blank:
        raise Refusal(_("That message was empty. Type some words, or send /help."))
    elif incoming.command:
        _command(turn, *incoming.command)
    elif not (
        replies.follow(turn, incoming.text) or which_question.follow_reply(turn, incoming.text)
    ):
        STEPS.get(turn.step, which_question.unexpected)(turn, incoming.text)


def _command(turn: Turn, name: str, argument: str) -> None:
    if name in commands.for_group_admins():
        raise Refusal(_("Add me to your class's group, and send /{name} there.").format(name=name))
    if name not in COMMANDS:
        raise Refusal(
            _(
                "I don't know that command. Send /help for the list. "
                "If it was an answer, begin it with a word."
            )
        )
    if name not in {"help", "cancel"}:
        _move_on(turn)
    COMMANDS[name](turn, argument)


def _press(turn: Turn, value: str) -> None:
    # A client can send any value that it likes.
    name, *ids = value.split(":")
    action = ACTIONS.get(name)
    if (
        action is None
        or len(ids) != ids_taken(action)
        or not all(re.fullmatch("[0-9]{1,15}", each) for each in ids)
    ):
        raise DeadButton
    if action is not home.cancel:
        _move_on(turn)
    action(turn, *map(int, ids))


def _move_on(turn: Turn) -> None:
    """Drop a prompt that the person has walked away from. A question to answer keeps waiting."""
    turn.resume()
    if turn.step is not None and answering.waiting_exercise(turn) is None:
        turn.expect(None)
