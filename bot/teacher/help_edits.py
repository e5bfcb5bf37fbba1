"""Writing a point's hint, and a wrong idea with its reply."""

from django.utils.translation import gettext as _

from bot.messages import help_texts
from bot.messages.parts import Button, Part, aside, bold, button, copyable, filled
from bot.messages.wording import excerpt
from bot.runtime.registry import action, chosen, step
from bot.runtime.turn import Turn
from bot.teacher.editing import change
from bot.teacher.question_parts import unless_none
from classroom.library import options, questions, versions
from classroom.models import QuestionVersion
from grading import WrongIdea
from grading.key import teaching


@action
def ask_point_hint(turn: Turn, question_id: int, seen: int, place: int) -> None:
    listed, version = _versions(turn, question_id, seen)
    text = chosen(teaching.hintable(listed.content), place).text
    present = next((p.hint for p in version.content.key.points if p.text == text), None)
    prompt = _("Send a hint for “{point}” that does not give it away, or - for none.")
    _expect(turn, version, "point hint", point=text)
    turn.reply(
        prompt.format(point=excerpt(text, 200)),
        *_to_copy(present),
        buttons=[[button(_("Leave it as it is"), "list_point_hints", question_id)]],
    )


@action
def show_wrong_idea(turn: Turn, question_id: int, seen: int, place: int) -> None:
    idea = chosen(teaching.ideas(_versions(turn, question_id, seen)[0].content), place)
    ids, effect = (question_id, seen, place), _("It only gives your reply, and moves no mark.")
    if isinstance(idea, WrongIdea):
        effect = _("It counts in marking, so new words or its removal wait for a regrade.")
    turn.update(
        help_texts.wrong_idea(idea),
        aside(effect),
        buttons=[
            [
                button(_("Change the reply"), "ask_idea_reply", *ids),
                button(_("Change its words"), "ask_wrong_answers", *ids),
            ],
            [
                button(_("‹ Back"), "list_wrong_ideas", question_id),
                button(_("Remove it"), "remove_wrong_idea", *ids),
            ],
        ],
    )


@action
def ask_wrong_idea(turn: Turn, question_id: int) -> None:
    version = questions.own(turn.person, question_id).latest
    ids, right = (version.question_id, version.id), options.right_places(version.content)
    wrong = [
        [button(excerpt(option, 44), "pick_wrong_option", *ids, place)]
        for place, option in enumerate(options.offered(version.content))
        if place not in right
    ]
    turn.expect("take_wrong_idea", question=version.question_id, seen=version.id)
    turn.reply(
        _("Which wrong option?") if wrong else _wordings_prompt(),
        buttons=[*wrong, _leave(question_id)],
    )


@action
def pick_wrong_option(turn: Turn, question_id: int, seen: int, place: int) -> None:
    listed, version = _versions(turn, question_id, seen)
    _ask_first_reply(turn, version, [chosen(options.offered(listed.content), place)])


@step
def take_wrong_idea(turn: Turn, text: str) -> None:
    version = _versions(turn, turn.notes["question"], turn.notes["seen"])[1]
    _ask_first_reply(turn, version, text.splitlines())


@action
def ask_idea_reply(turn: Turn, question_id: int, seen: int, place: int) -> None:
    version, idea = _idea_now(turn, question_id, seen, place)
    _expect(turn, version, "reply", id=idea.id, wordings=[])
    _prompt_reply(turn, question_id, help_texts.wordings(idea), idea.feedback)


@action
def ask_wrong_answers(turn: Turn, question_id: int, seen: int, place: int) -> None:
    version, idea = _idea_now(turn, question_id, seen, place)
    _expect(turn, version, "wrong answers", id=idea.id)
    turn.reply(
        _wordings_prompt(), *_to_copy("\n".join(idea.wordings)), buttons=[_leave(question_id)]
    )


@action
def remove_wrong_idea(turn: Turn, question_id: int, seen: int, place: int) -> None:
    idea = chosen(teaching.ideas(_versions(turn, question_id, seen)[0].content), place)
    change(turn, question_id, seen, "no wrong idea", idea.id)


@step
def take_help_text(turn: Turn, text: str) -> None:
    notes = turn.notes
    value = notes["about"] | {"text": unless_none(text.strip())}
    change(turn, notes["question"], notes["seen"], notes["what"], value)
    turn.expect(None)


def _ask_first_reply(turn: Turn, version: QuestionVersion, typed: list[str]) -> None:
    wordings = teaching.checked_wordings(version.content, typed)
    known = teaching.idea_worded(version.content, wordings)
    _expect(turn, version, "reply", id="", wordings=wordings)
    quoted = " / ".join(f"“{text}”" for text in wordings)
    _prompt_reply(turn, version.question_id, quoted, known.feedback if known else None)


def _prompt_reply(turn: Turn, question_id: int, wrong: str, present: str | None) -> None:
    turn.reply(
        filled(_("What shall I say to a student who answers {wrong}?"), wrong=bold(wrong)),
        aside(_("They may have attempts left, so do not give the answer away.")),
        *_to_copy(present),
        buttons=[_leave(question_id)],
    )


def _wordings_prompt() -> str:
    return _("Send the wrong answer as a student would write it. Put other wordings on new lines.")


def _expect(turn: Turn, version: QuestionVersion, what: str, **about: object) -> None:
    turn.expect(
        "take_help_text", question=version.question_id, seen=version.id, what=what, about=about
    )


def _versions(turn: Turn, question_id: int, seen: int) -> tuple[QuestionVersion, QuestionVersion]:
    """The version whose list a button's place is in, and the latest, which a prompt shows."""
    question = questions.own(turn.person, question_id)
    return versions.as_seen(question, seen), question.latest


def _idea_now(
    turn: Turn, question_id: int, seen: int, place: int
) -> tuple[QuestionVersion, teaching.Idea]:
    listed, version = _versions(turn, question_id, seen)
    wanted = chosen(teaching.ideas(listed.content), place)
    return version, teaching.idea_with(version.content, wanted.id)


def _to_copy(present: str | None) -> list[Part]:
    return [aside(_("Tap to copy what it is now:")), copyable(present)] if present else []


def _leave(question_id: int) -> list[Button]:
    return [button(_("Leave it as it is"), "list_wrong_ideas", question_id)]
