"""Edit a key's list of points or its model answer, leaving the other as it is.

Each function that makes a question raises InputError, with a message fit for the teacher.
"""

from grading.key.editing import BETWEEN_KEYS, retyped, revised, typed_key
from grading.key.key import Kind
from grading.key.reading import is_scheme
from grading.question import Question

_BETWEEN = f"\n{BETWEEN_KEYS}\n"
_IDEAS = (Kind.PROSE, Kind.LIST, Kind.TERM)


def points_text(question: Question) -> str:
    """The list of points as it would be typed, or nothing if the key lists none."""
    return _halves(question)[0]


def model_text(question: Question) -> str:
    return next(iter(_halves(question)[1]), "")


def with_model(question: Question, text: str) -> Question:
    """The question with this model answer. A text that is itself a scheme replaces the points."""
    points, models = _halves(question)
    if text.strip() == points or (points and is_scheme(text)):
        return with_points(question, text)
    changed = retyped(question, _BETWEEN.join([points, text, *models[1:]]))
    # A plain answer says nothing of its worth, so the question's stays.
    is_plain = changed.marks == 1 and not is_scheme(text)
    return revised(changed, marks=question.marks) if points or is_plain else changed


def with_points(question: Question, text: str) -> Question:
    """The question with the text as its points, whatever its opening words. Empty removes them."""
    points, models = _halves(question)
    if text.strip() == points:
        return retyped(question, _BETWEEN.join([points, *models]))
    listed = f"points:\n{text}" if text.strip() and not is_scheme(text) else text
    changed = retyped(question, _BETWEEN.join([listed, *models]))
    return changed if listed else revised(changed, marks=question.marks)


def _halves(question: Question) -> tuple[str, list[str]]:
    first, *others = typed_key(question).split(_BETWEEN)
    # The steps of a calculation, or an answer with its ALLOW lines, are one answer.
    ideas = [point for point in question.key.listed if point.kind in _IDEAS and not point.is_step]
    is_list = len(ideas) == len(question.key.listed) > 1 and is_scheme(first)
    if question.points or question.scheme or is_list:
        return first, others
    return "", [first, *others]
