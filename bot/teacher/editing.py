"""Changing one part of a question, which makes a new version of it."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from bot.messages import keys
from bot.messages.parts import Button, Part, aside, bold, button, copyable, in_rows
from bot.messages.wording import excerpt, n_questions, number
from bot.notifications import imports
from bot.runtime.registry import DeadButton, action, chosen, picture_step, step
from bot.runtime.turn import Turn
from bot.teacher import browsing
from bot.teacher.authoring import scheme_help
from classroom.errors import Refusal
from classroom.library import options, questions, uploads, versions
from classroom.marks import regrading
from grading import Question
from grading.files.banks.paper.options import without_letters
from grading.key import halves
from grading.key.describing import is_main_idea_enough
from grading.key.editing import revised
from grading.key.key import Kind

_NONE = "-"
_MAX_TAGS, _MAX_TAG_LENGTH = 10, 40


@dataclass(frozen=True)
class Editable:
    label: str
    prompt: list[Part]
    present: str
    change: Callable[[str], Question]
    is_offered: bool = True


def _editables(content: Question) -> list[Editable]:
    how = _(
        "Send the points, one on each line. Put “ / ” between wordings of one point. End a "
        "line with “(2 marks)” to weigh it, or begin with “any two of:” to offer a choice."
    )
    return [
        Editable(
            _("Question"),
            [_("Send the new question.")],
            content.question,
            lambda text: options.reworded(content, text),
        ),
        Editable(
            _("Model answer"),
            [_("Send the new model answer."), scheme_help()],
            halves.model_text(content) or halves.points_text(content),
            lambda text: halves.with_model(content, text),
        ),
        Editable(
            _("Points"),
            [how],
            halves.points_text(content) or "\n".join(point.text for point in content.key.points),
            lambda text: halves.with_points(content, text),
            is_offered=content.key.kind != Kind.CHOICE,
        ),
        Editable(
            _("Marks"),
            [_("How many marks is it worth?")],
            number(content.marks),
            lambda text: revised(content, marks=re.sub(r"(?i)(?<=\d)\s*marks?$", "", text)),
        ),
        Editable(
            _("Hint"),
            [_("Send a hint that does not give the answer away, or - for none.")],
            content.hint or "",
            lambda text: revised(content, hint=None if text == _NONE else text),
        ),
        Editable(
            _("Tags"),
            [_tags_prompt()],
            ", ".join(content.tags),
            lambda text: revised(content, tags=_tags(text)),
        ),
        Editable(
            _("Explanation"),
            [_("Send an explanation to show with the model answer, or - for none.")],
            content.explanation or "",
            lambda text: revised(content, explanation=None if text == _NONE else text),
        ),
        Editable(
            _("Options"),
            [_("Send the options, one on each line. Then check which is shown as right.")],
            "\n".join(content.choices),
            lambda text: options.with_options(content, without_letters(text)),
            is_offered=bool(content.choices),
        ),
    ]


@action
def list_edits(turn: Turn, question_id: int) -> None:
    version = questions.own(turn.person, question_id).latest
    content = version.content
    parts = [
        button(editable.label, "ask_edit", question_id, place)
        for place, editable in enumerate(_editables(content))
        if editable.is_offered
    ]
    turn.update(
        bold(excerpt(content.question, 300)),
        _("What do you want to change?"),
        buttons=[
            *in_rows([*parts, button(_("Picture"), "ask_picture", question_id)], 2),
            _other_detail(question_id, content),
            [
                button(_("‹ Back"), "show_question", question_id),
                button(_("Retire it"), "set_retired", question_id, 1),
            ],
        ],
    )


@action
def ask_edit(turn: Turn, question_id: int, place: int) -> None:
    editable = chosen(_editables(questions.own(turn.person, question_id).latest.content), place)
    turn.expect("take_edit", question=question_id, place=place)
    present: list[Part] = [aside(_("Tap to copy what it is now:")), copyable(editable.present)]
    turn.reply(
        *editable.prompt,
        *(present if editable.present else []),
        buttons=[[button(_("Leave it as it is"), "show_question", question_id)]],
    )


@step
def take_edit(turn: Turn, text: str) -> None:
    question = questions.own(turn.person, turn.notes["question"])
    before = question.latest.content
    content = _editables(before)[turn.notes["place"]].change(text.strip())
    turn.expect(None)
    is_new_model = halves.model_text(content) != halves.model_text(before)
    _save(
        turn, question.id, content, keeps_points=is_new_model and bool(halves.points_text(content))
    )


@action
def set_kind(turn: Turn, question_id: int, kind: int) -> None:
    content = questions.own(turn.person, question_id).latest.content
    _save(turn, question_id, revised(content, kind=chosen(keys.KINDS, kind)))


@action
def set_detail(turn: Turn, question_id: int, wants_all: int) -> None:
    content = questions.own(turn.person, question_id).latest.content
    _save(turn, question_id, revised(content, detail="all" if wants_all else "main"))


@action
def drop_points(turn: Turn, question_id: int, version_id: int) -> None:
    version = questions.own(turn.person, question_id).latest
    if version.id != version_id:
        raise DeadButton
    _save(turn, question_id, halves.with_points(version.content, ""))


@action
def ask_picture(turn: Turn, question_id: int) -> None:
    has_one = questions.own(turn.person, question_id).latest.picture_id is not None
    turn.expect("take_picture", question=question_id)
    turn.reply(
        _("Send a picture to show with the question."),
        buttons=[
            [button(_("Remove the picture"), "remove_picture", question_id)] * has_one,
            [button(_("Leave it as it is"), "show_question", question_id)],
        ],
    )


@picture_step
def take_picture(turn: Turn, _caption: str) -> None:
    if turn.incoming.picture is None:
        raise Refusal(_("I am waiting for a picture. Send one, or /cancel."))
    seen = questions.own(turn.person, turn.notes["question"]).latest
    version = versions.edit(
        turn.person, seen.question_id, seen.id, seen.content, picture=turn.incoming.picture
    )
    turn.expect(None)
    browsing.show_question(turn, version.question_id, _("Saved."))


@action
def remove_picture(turn: Turn, question_id: int) -> None:
    seen = questions.own(turn.person, question_id).latest
    versions.edit(turn.person, question_id, seen.id, seen.content, picture=None)
    browsing.show_question(turn, question_id, _("Saved."))


@action
def ask_imported_tags(turn: Turn, import_id: int) -> None:
    uploads.imported(turn.person, import_id)
    turn.expect("take_imported_tags", batch=import_id)
    turn.reply(_tags_prompt())


@step
def take_imported_tags(turn: Turn, text: str) -> None:
    job, ids = uploads.imported(turn.person, turn.notes["batch"])
    tags = _tags(text.strip())
    for question_id in ids:
        seen = questions.own(turn.person, question_id).latest
        content = seen.content
        together = list(dict.fromkeys([*content.tags, *tags]))
        versions.edit(turn.person, question_id, seen.id, revised(content, tags=together))
    turn.expect(None)
    notice = _("Tagged {questions}.").format(questions=n_questions(len(ids)))
    turn.reply(notice, buttons=imports.uses_of(job, ids))


def _save(turn: Turn, question_id: int, content: Question, *, keeps_points: bool = False) -> None:
    before = questions.own(turn.person, question_id).latest
    version = versions.edit(turn.person, question_id, before.id, content)
    notice = _("Saved.") if version != before else _("That changes nothing.")
    if version != before and regrading.outdated(turn.person, question_id).exists():
        notice = _(
            "Saved as a new version. Quizzes with answers keep the old one until you regrade."
        )
    offers = []
    if keeps_points:
        notice = f"{notice} {_('The points stay, and still earn their marks.')}"
        offers = [button(_("Drop the points"), "drop_points", question_id, version.id)]
    browsing.show_question(turn, question_id, notice, offers=offers)


def _other_detail(question_id: int, content: Question) -> list[Button]:
    """It matters only to a model answer that is read for its meaning."""
    if content.key.kind != Kind.PROSE or not content.key.models:
        return []
    if is_main_idea_enough(content):
        return [button(_("Ask for every detail"), "set_detail", question_id, 1)]
    return [button(_("Accept the main idea"), "set_detail", question_id, 0)]


def _tags_prompt() -> str:
    return _("Send tags, with commas between them, such as “cells, revision”. Send - for none.")


def _tags(text: str) -> list[str]:
    parts = [] if text == _NONE else re.split(r"[,;\n#]", text.casefold())
    tags = list(dict.fromkeys(" ".join(part.split()) for part in parts if part.strip()))
    if len(tags) > _MAX_TAGS or any(len(tag) > _MAX_TAG_LENGTH for tag in tags):
        raise Refusal(
            _("A question can have {tags} tags of up to {length} characters.").format(
                tags=_MAX_TAGS, length=_MAX_TAG_LENGTH
            )
        )
    return tags
