"""Hints in words, with buttons for any options."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from bot.messages.parts import Button, Line, Tone, button, in_rows, line
from classroom.models import Exercise
from classroom.studying.hints import option_id_of
from grading.checkers.choice import letter
from grading.checkers.hint import Hint


def worded(hints: Sequence[Hint]) -> list[Line]:
    lines = []
    for hint in hints:
        lines.append(line(_("Hint: {hint}").format(hint=hint.text), tone=Tone.MISSING))
        if hint.is_lettered:
            lines += [line(f"{letter(n)}. {option}") for n, option in enumerate(hint.options)]
    return lines


def option_buttons(exercise: Exercise, hints: Sequence[Hint]) -> list[Sequence[Button]]:
    """Rows with a button for each option. A tap is no attempt."""
    rows = []
    for hint in hints:
        each = [
            button(
                letter(place) if hint.is_lettered else option,
                "try_option",
                exercise.id,
                hint.id,
                option_id_of(option),
            )
            for place, option in enumerate(hint.options)
        ]
        rows += in_rows(each, 4 if hint.is_lettered else 2)
    return rows
