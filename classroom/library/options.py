"""The options of a multiple-choice question, as they are shown and picked."""

import math
import re
from collections.abc import Sequence

from grading import Question
from grading.checkers.choice import letter, picked, typed_pick
from grading.key.editing import revised
from grading.key.key import Kind
from grading.language.yes_no import implied_verdict, verdict_key


def offered(question: Question) -> tuple[str, ...]:
    """The options that a student picks from by button. Empty unless the key is a choice."""
    return question.key.choices if question.key.kind == Kind.CHOICE else ()


def lettered(question: Question) -> list[str]:
    """The options to list under the question. Empty if its text has them, or for true or false."""
    options = question.choices or offered(question)
    is_in_text = not question.choices and all(option in question.question for option in options)
    if is_in_text or is_true_or_false(question):
        return []
    return _with_letters(options)


def stem(question: Question) -> str:
    """Its text without the lines that list its options, for where those are shown apart."""
    first, *others = question.question.split("\n")
    listed = offered(question) if not question.choices else ()
    kept = (line for line in others if line.strip().partition(" ")[2].strip() not in listed)
    return "\n".join([first, *kept]).strip()


def reworded(question: Question, text: str) -> Question:
    """The question with a new text. Options listed in the old one stay, unless it has its own."""
    changed = revised(question, question=text)
    if offered(question) and not offered(changed):
        return revised(question, question="\n".join([text, *_with_letters(offered(question))]))
    return _keyed_as_before(question, changed)


def with_options(question: Question, options: Sequence[str]) -> Question:
    return _keyed_as_before(question, revised(question, choices=options))


def is_true_or_false(question: Question) -> bool:
    options = offered(question)
    return len(options) == 2 and {verdict_key(option) for option in options} == {True, False}


def right_places(question: Question) -> list[int]:
    right = {wording for point in question.key.points for wording in point.wordings}
    return [place for place, option in enumerate(offered(question)) if option in right]


def takes_several(question: Question) -> bool:
    """Whether no one option earns every mark."""
    most = max(point.weight for point in question.key.points)
    return len(right_places(question)) > 1 and not math.isclose(most, question.marks)


def picks_none(question: Question, answer: str) -> bool:
    """Whether the question has options, and the answer names none of them."""
    if not offered(question) or len(question.key.schemes) > 1:
        return False
    is_implied = is_true_or_false(question) and implied_verdict(answer, question.question)
    return not is_implied and not picked(offered(question), answer)


def attempts_at(question: Question, allowed: int) -> int:
    """The attempts allowed, cut to too few to try every possible answer in turn."""
    possible = len(offered(question)) or 2 * _is_either_or(question)
    return min(allowed, max(possible - 1, 1)) if possible else allowed


def _keyed_as_before(before: Question, after: Question) -> Question:
    """Rewrite the key if its right options have moved, since it may name them by letter."""
    right, options = [offered(before)[place] for place in right_places(before)], offered(after)
    places = [place for place, option in enumerate(options) if option in right]
    if not places or len(places) != len(right) or places == right_places(after):
        return after
    return revised(after, answers=[typed_pick(options, places)], scheme=None, points=[])


def _with_letters(options: tuple[str, ...]) -> list[str]:
    return [f"{letter(place)}. {option}" for place, option in enumerate(options)]


def _is_either_or(question: Question) -> bool:
    """Whether its answer is yes or no, or is one that it offers: "Is 7 odd or even?"."""
    first, *others = question.key.points
    if others or question.key.kind == Kind.OPEN:
        return False
    named = re.compile(rf"(?<!\w){re.escape(first.text.rstrip('.'))}(?!\w)", re.IGNORECASE)
    sentences = re.split(r"[.?!]\s|\n", question.question)
    is_offered = any(" or " in each and named.search(each) for each in sentences)
    return is_offered or verdict_key(first.text) is not None
