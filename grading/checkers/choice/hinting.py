"""Hints at a choice: how to weigh the options, and then fewer of them."""

import re
from collections.abc import Iterator

from grading.checkers.hint import Hint, Need, Rung, cue, id_of
from grading.language.yes_no import verdict_key

_NEGATIVE = re.compile(r"(?i)\b(?:not|except|incorrect|false|least)\b")
# With fewer left, ruling one out would be telling.
_FEWEST_LEFT = 2


def hints(need: Need) -> Iterator[Hint]:
    task = need.task
    if all(verdict_key(choice) is not None for choice in task.choices):
        yield cue("Check the statement one part at a time. Can you think of a case where it fails?")
        return
    if (task.needed or len(task.points)) > 1:
        yield cue("Take each option by itself, and ask whether it fits. Several do.")
    elif _NEGATIVE.search(task.question):
        yield cue("Check which way round the question asks. Then find the odd one out.")
    else:
        yield cue("Cover the options and answer for yourself. Then look for the closest.")
    if need.is_guarded:
        return
    right = {wording for point in task.points for wording in point.wordings}
    wrong = sorted((each for each in task.choices if each not in right), key=id_of)
    for option in wrong[: len(task.choices) - max(_FEWEST_LEFT, len(task.points) + 1)][:2]:
        yield Hint(Rung.GAP, f"You can rule out “{option}”.")
