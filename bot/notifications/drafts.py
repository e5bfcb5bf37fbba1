"""The language model's drafts, shown one at a time for the teacher to keep or skip."""

from typing import Any

from django.utils.translation import gettext as _

from bot.messages import keys
from bot.messages.parts import Message, Part, aside, bold, button, copyable, message
from bot.messages.wording import excerpt, n_questions
from classroom.library import drafting, questions
from classroom.models import Job
from grading.second_reader.drafts import Piece


def ready(job: Job, _found: dict[str, Any]) -> Message:
    return shown(job, 0)


def failed(job: Job) -> Message:
    return message(job.error, buttons=[[button(_("Try again"), "draft_again", job.id)]])


def shown(job: Job, place: int, *notice: Part) -> Message:
    """The draft at that place, or how it ended if there are no more."""
    show = _question if job.kind == Job.Kind.DRAFT_QUESTIONS else _piece
    return show(job, place, list(notice))


def pieces_in(job: Job) -> list[Piece]:
    return [Piece.model_validate(each) for each in (job.result or {}).get("pieces", [])]


def _question(job: Job, place: int, notice: list[Part]) -> Message:
    drafted = drafting.questions_in(job)
    if place >= len(drafted):
        kept = [(each.content.question, each.saved_as) for each in drafted if each.saved_as]
        ending = _("You kept {questions}. Students see one only when you post it or open it.")
        return message(
            ending.format(questions=n_questions(len(kept))) if kept else _("Nothing is saved."),
            buttons=[[button(excerpt(text, 44), "show_question", id)] for text, id in kept],
        )
    content = drafted[place].content
    keep, skip = (job.id, place), (job.id, place + 1)
    return message(
        *notice,
        _count(place, len(drafted)),
        bold(content.question),
        *keys.in_full(content),
        buttons=[
            [
                button(_("Keep it"), "keep_drafted", *keep),
                button(_("Skip it"), "show_drafted", *skip),
            ]
        ],
    )


def _piece(job: Job, place: int, notice: list[Part]) -> Message:
    pieces = pieces_in(job)
    version = questions.own(job.person, job.arguments["question"]).latest
    if place >= len(pieces):
        card = button(_("See the question"), "show_question", version.question_id)
        return message(*notice, _("That is the last draft."), buttons=[[card]])
    piece = pieces[place]
    heading = {
        "explanation": _("Explanation"),
        "hint": _("Hint"),
        "point-hint": _("Hint for “{point}”").format(point=excerpt(piece.point, 200)),
    }[piece.part]
    present = piece.present_in(version.content)
    replaces = aside(_("It would replace: {text}").format(text=excerpt(present, 300)))
    return message(
        *notice,
        _count(place, len(pieces)),
        excerpt(version.content.question, 200),
        bold(heading),
        copyable(piece.text),
        *[replaces] * bool(present),
        buttons=[
            [
                button(_("Use it"), "use_drafted", job.id, place, version.id),
                button(_("Skip it"), "show_drafted", job.id, place + 1),
            ]
        ],
    )


def _count(place: int, total: int) -> Part:
    text = _("Draft {n} of {total}, by an AI model. Check that it is true.")
    return aside(text.format(n=place + 1, total=total))
