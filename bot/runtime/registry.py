"""How a button or a typed text finds its function: by the function's name."""

import inspect
from collections.abc import Callable, Sequence
from typing import TypeVar

from django.utils.translation import gettext as _

from bot.runtime.turn import Turn
from classroom.errors import Refusal

Action = TypeVar("Action", bound=Callable[..., None])
Choice = TypeVar("Choice")
Step = Callable[[Turn, str], None]

# A button's value is one of these names, then the function's ids, joined by colons.
ACTIONS: dict[str, Callable[..., None]] = {}
# Who takes the next text, by the name given to `Turn.expect`.
STEPS: dict[str | None, Step] = {}
# The steps that also take a picture, with its caption for the text.
PICTURE_STEPS: set[str | None] = set()


class DeadButton(Refusal):
    def __init__(self) -> None:
        super().__init__(_("That button no longer works. Send /menu to see what does."))


def action(function: Action) -> Action:
    """Register a button's function.

    Anyone can press it with any ids, so it must leave permission to the classroom.
    """
    assert function.__name__ not in ACTIONS
    ACTIONS[function.__name__] = function
    return function


def step(function: Step) -> Step:
    assert function.__name__ not in STEPS
    STEPS[function.__name__] = function
    return function


def picture_step(function: Step) -> Step:
    PICTURE_STEPS.add(function.__name__)
    return step(function)


def chosen(choices: Sequence[Choice], place: int) -> Choice:
    if place >= len(choices):
        raise DeadButton
    return choices[place]


def ids_taken(function: Callable[..., None]) -> int:
    return sum(each.annotation is int for each in inspect.signature(function).parameters.values())
