"""Hints in words, with buttons for any options."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from bot.messages.parts import Button, Line, Tone, button, in_rows, line
from classroom.models import Exercise
from classroom.studying.hints import option_id_of
from grading.checkers.choice import letter
from grading.checkers.hint import Hint

# What a phone shows of a button that shares its row.
_LONGEST_LABEL = 16


def worded(hints: Sequence[Hint]) -> list[Line]:
    lines = []
    for hint in hints:
        lines.append(line(_("Hint: {hint}").format(hint=hint.text), tone=Tone.MISSING))
        if not _fit_on_buttons(hint):
            lines += [line(f"{letter(n)}. {option}") for n, option in enumerate(hint.options)]
    return lines


def option_buttons(exercise: Exercise, hints: Sequence[Hint]) -> list[Sequence[Button]]:
    """Rows with a button for each option. A tap is no attempt."""
    rows = []
    for hint in hints:
        is_short = _fit_on_buttons(hint)
        each = [
            button(
                option if is_short else letter(place),
                "try_option",
                exercise.id,
                hint.id,
                option_id_of(option),
            )
            for place, option in enumerate(hint.options)
        ]
        rows += in_rows(each, 2 if is_short else 4)
    return rows


def _fit_on_buttons(hint: Hint) -> bool:
    return all(len(option) <= _LONGEST_LABEL for option in hint.options)
