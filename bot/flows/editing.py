"""Changing one part of a question, which makes a new version of it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

import grading
from bot.flows import browsing
from bot.flows.authoring import scheme_help, show_batch
from bot.messages import Part, aside, bold, button, copyable, in_rows
from bot.routes import action, chosen, picture_step, step
from bot.turn import Turn
from bot.wording import excerpt, n_questions, number
from classroom.errors import Refusal
from classroom.library import questions
from classroom.marks import regrading
from grading.key.scheme import is_scheme, scheme_fields, split_worth
from grading.records import build_question

Fields = dict[str, Any]

_NONE = "-"
_MAX_TAGS, _MAX_TAG_LENGTH = 10, 40


@dataclass(frozen=True)
class Editable:
    label: str
    prompt: list[Part]
    present: str
    change: Callable[[grading.Question, str], Fields]


def _editables(content: grading.Question) -> list[Editable]:
    points = "\n".join(" / ".join(p.wordings) + browsing.weight_of(p) for p in content.key.points)
    how = _(
        "Send the points, one on each line. Put “ / ” between wordings of one point. End a "
        "line with “(2 marks)” to weigh it, or begin with “any two of:” to offer a choice."
    )
    return [
        Editable(_("Question"), [_("Send the new question.")], content.question, _question),
        Editable(
            _("Model answer"),
            [_("Send the new model answer."), scheme_help()],
            content.answers[0] if content.answers else "",
            _model_answer,
        ),
        Editable(_("Points"), [how], points, _points),
        Editable(_("Marks"), [_("How many marks is it worth?")], number(content.marks), _marks),
        Editable(
            _("Hint"),
            [_("Send a hint that does not give the answer away, or - for none.")],
            content.hint or "",
            lambda _content, text: {"hint": None if text == _NONE else text},
        ),
        Editable(
            _("Tags"),
            [_tags_prompt()],
            ", ".join(content.tags),
            lambda _content, text: {"tags": _tags(text)},
        ),
    ]


@action
def list_edits(turn: Turn, question_id: int) -> None:
    content = questions.own(turn.person, question_id).latest.content
    parts = [button(e.label, "ask_edit", question_id, n) for n, e in enumerate(_editables(content))]
    turn.update(
        bold(excerpt(content.question, 300)),
        _("What do you want to change?"),
        buttons=[
            *in_rows(parts, 2),
            [
                button(_("Picture"), "ask_picture", question_id),
                button(_("Retire it"), "set_retired", question_id, 1),
            ],
            [button(_("‹ Back"), "show_question", question_id)],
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
    content = question.latest.content
    changes = _editables(content)[turn.notes["place"]].change(content, text.strip())
    questions.edit(turn.person, question.id, _changed(content, changes))
    turn.expect(None)
    news = _("Saved.")
    if regrading.outdated(turn.person, question.id).exists():
        news = _("Saved as a new version. Quizzes with answers keep the old one until you regrade.")
    browsing.show_question(turn, question.id, news)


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
    version = questions.set_picture(turn.person, turn.notes["question"], turn.incoming.picture)
    turn.expect(None)
    browsing.show_question(turn, version.question_id, _("Saved."))


@action
def remove_picture(turn: Turn, question_id: int) -> None:
    questions.set_picture(turn.person, question_id, None)
    browsing.show_question(turn, question_id, _("Saved."))


@action
def ask_batch_tags(turn: Turn, token: int) -> None:
    turn.held("batch", token)
    turn.expect("take_batch_tags", token=token)
    turn.reply(_tags_prompt())


@step
def take_batch_tags(turn: Turn, text: str) -> None:
    token, tags = turn.notes["token"], _tags(text.strip())
    ids = turn.held("batch", token)["questions"]
    for question_id in ids:
        content = questions.own(turn.person, question_id).latest.content
        questions.edit(turn.person, question_id, _changed(content, {"tags": tags}))
    turn.expect(None)
    show_batch(turn, token, _("Tagged {questions}.").format(questions=n_questions(len(ids))))


def _changed(content: grading.Question, changes: Fields) -> grading.Question:
    return build_question(content.model_dump(mode="json", exclude={"key"}) | changes)


def _question(content: grading.Question, text: str) -> Fields:
    question, marks = split_worth(text)
    return {"question": question} | ({} if marks is None else _marks(content, str(marks)))


def _marks(content: grading.Question, text: str) -> Fields:
    """The points keep their shares, so that every one that was needed still is."""
    marks = _changed(content, {"marks": re.sub(r"\s*marks?$", "", text, flags=re.I)}).marks
    scale = marks / content.marks
    points = [p.model_dump(mode="json") | {"weight": p.weight * scale} for p in content.points]
    return {"marks": marks, "points": points}


def _model_answer(content: grading.Question, text: str) -> Fields:
    if is_scheme(text):
        return {"answers": [], **_points(content, text)}
    return {"answers": [text, *content.answers[1:]], "points": []}


def _points(content: grading.Question, text: str) -> Fields:
    """A point whose wording is unchanged keeps its hint and its patterns."""
    fields = scheme_fields(text)
    if not content.points and content.marks != 1:
        fields = scheme_fields(text, content.marks)
        if (
            total := sum(point["weight"] for point in fields["points"])
        ) > content.marks and not is_scheme(text):
            share = content.marks / total
            fields["points"] = [p | {"weight": p["weight"] * share} for p in fields["points"]]
    known = {point.text: point.model_dump(mode="json") for point in content.points}
    return fields | {"points": [known.get(p["text"], {}) | p for p in fields["points"]]}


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
