"""The parts of a question that can be typed anew, each with its prompt."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from bot.messages.parts import Part
from bot.messages.wording import number
from bot.teacher.authoring import scheme_help
from classroom.library import fields, options
from grading import Question
from grading.files.banks.paper.options import without_letters
from grading.key import halves
from grading.key.key import Kind

_NONE = "-"


@dataclass(frozen=True)
class Editable:
    label: str
    prompt: list[Part]
    present: str
    change: Callable[[str], Question]
    is_offered: bool = True


def editables(content: Question) -> list[Editable]:
    """The parts that can be edited. Buttons name one by its place, so a new one goes at the end."""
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
            lambda text: fields.changed(content, marks=text),
        ),
        Editable(
            _("Hint"),
            [_("Send a hint that does not give the answer away, or - for none.")],
            content.hint or "",
            lambda text: fields.changed(content, hint=unless_none(text) or None),
        ),
        Editable(
            _("Tags"),
            [tags_prompt()],
            fields.tags_text(content.tags),
            lambda text: fields.changed(content, tags=unless_none(text)),
        ),
        Editable(
            _("Explanation"),
            [_("Send an explanation to show with the model answer, or - for none.")],
            content.explanation or "",
            lambda text: fields.changed(content, explanation=unless_none(text) or None),
        ),
        Editable(
            _("Options"),
            [_("Send the options, one on each line. Then check which is shown as right.")],
            "\n".join(content.choices),
            lambda text: options.with_options(content, without_letters(text)),
            is_offered=bool(content.choices),
        ),
    ]


def tags_prompt() -> str:
    return _("Send tags, with commas between them, such as “cells, revision”. Send - for none.")


def unless_none(text: str) -> str:
    """The text, or nothing for a dash, since a message cannot be empty."""
    return "" if text == _NONE else text
