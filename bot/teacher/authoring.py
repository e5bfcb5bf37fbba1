"""Writing a question. It happens only in a private chat."""

from typing import Any

from django.utils.translation import gettext as _

from bot.messages.parts import Part, aside, bold, button, filled
from bot.runtime.registry import DeadButton, action, picture_step
from bot.runtime.turn import Turn
from bot.teacher import importing, question_card
from classroom import codes
from classroom.enrolment import courses
from classroom.library import drafting, questions, uploads
from grading.authoring import parse_question
from grading.files.banks.paper import is_its_mark_scheme, is_paper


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
        filled(_("Type a question for {course}, or paste a whole test."), course=bold(course.name)),
        aside(
            _(
                "You can end a question with “(3 marks)”, list options under it as “A. …” and "
                "“B. …”, or send it as a picture's caption. A test's mark scheme can come with "
                "it or in your next message. /cancel stops."
            )
        ),
        buttons=[
            [button(_("Draft from my notes"), "ask_notes", course.id)] * drafting.is_offered(course)
        ],
    )


@picture_step
def take_question(turn: Turn, text: str) -> None:
    course_id, picture = turn.notes["course"], turn.incoming.picture or turn.notes.get("picture")
    if not text.strip():
        turn.expect("take_question", course=course_id, picture=picture)
        turn.reply(_("Got the picture. Now type the question."))
    elif not picture and is_paper(text):
        importing.take_test(turn, course_id, text)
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
    if not notes["picture"] and is_its_mark_scheme(notes["question"], text):
        importing.take_test(turn, notes["course"], notes["question"], text)
        return
    content = parse_question(codes.short_code().lower(), notes["question"], text)
    question = questions.write(turn.person, notes["course"], content, notes["picture"])
    turn.expect(None)
    question_card.show_question(turn, question.id, _("Saved."))


@action
def take_as_one(turn: Turn, preview_id: int) -> None:
    preview = uploads.own_preview(turn.person, preview_id)
    if not preview.is_pasted:
        raise DeadButton
    _ask_model_answer(turn, preview.job.course_id, preview.job.arguments["messages"][0], None)
    uploads.discard(turn.person, preview_id)


def scheme_help() -> Part:
    return aside(
        _(
            "Write it as you would for a colleague: an answer, an option's letter, or a board's "
            "mark scheme. To give a mark for each point:\n"
            "points: the vessels narrow; less heat is lost\n"
            "any two of: light; water; carbon dioxide / CO2"
        )
    )


def _ask_model_answer(turn: Turn, course_id: int, text: str, picture: int | None) -> None:
    questions.check_length(text)
    turn.expect("take_model_answer", course=course_id, question=text, picture=picture)
    turn.reply(bold(_("Now type the model answer.")), scheme_help())
