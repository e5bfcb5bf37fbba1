"""Writing questions, one at a time or several in a message. It happens only in a private chat."""

from typing import Any

from django.utils.translation import gettext as _

import grading
from bot import pasting
from bot.flows import browsing
from bot.messages import Part, Tone, aside, bold, button, filled, line
from bot.routes import action, picture_step
from bot.turn import Turn
from bot.wording import excerpt, n_marks, n_questions
from classroom import codes
from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.library import questions
from grading.authoring import parse_question, warnings_for


def new_question(turn: Turn, text: str) -> None:
    course = courses.current_course_run(turn.person)
    if text:
        turn.expect("take_question", course=course.id)
        take_question(turn, text)
    else:
        write(turn, course.id)


@action
def write(turn: Turn, course_id: int) -> None:
    course = courses.require_owner(turn.person, course_id)
    courses.choose(turn.person, course.id)
    turn.expect("take_question", course=course.id)
    turn.reply(
        filled(_("Type a question for {course}."), course=bold(course.name)),
        aside(
            _(
                "You can end it with “(3 marks)”, or send it as a picture's caption. To add "
                "several at once, paste them as “Q: …” and “A: …” lines. /cancel stops."
            )
        ),
    )


@picture_step
def take_question(turn: Turn, text: str) -> None:
    course_id, picture = turn.notes["course"], turn.incoming.picture or turn.notes.get("picture")
    if not text.strip():
        turn.expect("take_question", course=course_id, picture=picture)
        turn.reply(_("Got the picture. Now type the question."))
    elif not picture and (pairs := pasting.pairs_in(text)):
        _preview(turn, course_id, text, pairs)
    else:
        _ask_model_answer(turn, course_id, text, picture)


@picture_step
def take_model_answer(turn: Turn, text: str) -> None:
    notes: dict[str, Any] = turn.notes | (
        {"picture": turn.incoming.picture} if turn.incoming.picture else {}
    )
    if not text.strip():
        turn.expect("take_model_answer", **notes)
        turn.reply(_("Got the picture. Now type the model answer."))
        return
    content = _parsed(notes["question"], text)
    question = questions.write(turn.person, notes["course"], content, notes["picture"])
    turn.expect(None)
    browsing.show_question(turn, question.id, _("Saved."))


@action
def keep_as_one(turn: Turn, token: int) -> None:
    pasted = turn.take("pasted", token)
    _ask_model_answer(turn, pasted["course"], pasted["text"], None)


@action
def save_pasted(turn: Turn, token: int) -> None:
    pasted = turn.take("pasted", token)
    course = courses.require_owner(turn.person, pasted["course"])
    saved = [questions.write(turn.person, course.id, _parsed(*pair)).id for pair in pasted["pairs"]]
    if len(saved) == 1:
        browsing.show_question(turn, saved[0], _("Saved."))
        return
    batch = turn.hold("batch", {"course": course.id, "questions": saved})
    show_batch(turn, batch, _("Saved {questions}.").format(questions=n_questions(len(saved))))


def show_batch(turn: Turn, token: int, news: str) -> None:
    course = courses.require_owner(turn.person, turn.held("batch", token)["course"])
    uses = [
        [button(_("Post them as a quiz"), "post_batch", token)],
        [button(_("Open them for practice"), "open_batch", token)],
    ]
    if course.is_private:
        uses = [[button(_("Practise"), "practise_course", course.id)]]
    tag = button(_("Tag them"), "ask_batch_tags", token)
    listing = button(_("Questions"), "show_questions", course.id, 0, 1)
    turn.reply(news, buttons=[*uses, [tag, listing]])


@action
def open_batch(turn: Turn, token: int) -> None:
    batch = turn.held("batch", token)
    questions.set_practice(turn.person, batch["course"], batch["questions"], allowed=True)
    turn.reply(_("Students can now practise them, except while they are in a quiz."))


def scheme_help() -> Part:
    return aside(
        _(
            "Write it as a good student would. Or give a mark for each point:\n"
            "points: the vessels narrow; less heat is lost\n"
            "any two of: light; water; carbon dioxide / CO2"
        )
    )


def _ask_model_answer(turn: Turn, course_id: int, text: str, picture: int | None) -> None:
    questions.check_length(text)
    turn.expect("take_model_answer", course=course_id, question=text, picture=picture)
    turn.reply(bold(_("Now type the model answer.")), scheme_help())


def _preview(turn: Turn, course_id: int, text: str, pairs: list[pasting.Pair]) -> None:
    lines: list[Part] = []
    for number, pair in enumerate(pairs, start=1):
        try:
            questions.check_length(pair[0])
            content = _parsed(*pair)
        except (Refusal, grading.InputError) as slip:
            raise Refusal(
                _(
                    "Question {n}: {fault}\nNothing was saved. Fix it, and send them all again."
                ).format(n=number, fault=slip)
            ) from slip
        lines += [
            line(
                bold(f"{number}. {excerpt(content.question, 150)}"), f" ({n_marks(content.marks)})"
            ),
            excerpt(content.model_answer, 150),
            *(line("⚠ ", warning, tone=Tone.MISSING) for warning in warnings_for(content)),
        ]
    pasted: dict[str, Any] = {"course": course_id, "text": text, "pairs": pairs}
    token = turn.hold("pasted", pasted)
    turn.reply(
        _("I found {questions}, with answers:").format(questions=n_questions(len(pairs))),
        "",
        *lines,
        buttons=[
            [button(_("Save"), "save_pasted", token)],
            [button(_("No, it is all one question"), "keep_as_one", token)],
        ],
    )


def _parsed(question: str, answer: str) -> grading.Question:
    return parse_question(codes.short_code().lower(), question, answer)
