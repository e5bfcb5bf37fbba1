"""The options of a multiple-choice question, as they are shown and picked."""

import math

from grading import Question
from grading.checkers.choice import letter
from grading.key.key import Kind
from grading.language.yes_no import verdict_key


def offered(question: Question) -> tuple[str, ...]:
    """Those that a student picks from by button. None unless the key is a choice."""
    return question.key.choices if question.key.kind == Kind.CHOICE else ()


def lettered(question: Question) -> list[str]:
    """To list under the question, unless its text has them or they are only true and false."""
    options = question.choices or offered(question)
    is_in_text = not question.choices and all(option in question.question for option in options)
    if is_in_text or is_true_or_false(question):
        return []
    return [f"{letter(place)}. {option}" for place, option in enumerate(options)]


def stem(question: Question) -> str:
    """Its text without the lines that list its options, for where those are shown apart."""
    first, *others = question.question.split("\n")
    listed = offered(question) if not question.choices else ()
    kept = (line for line in others if line.strip().partition(" ")[2].strip() not in listed)
    return "\n".join([first, *kept]).strip()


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


def can_be_tried_through(question: Question, attempts: int) -> bool:
    """Whether a student could pick every option in turn."""
    return 0 < len(offered(question)) <= attempts and not takes_several(question)
