"""Putting a model answer into one's own words.

Once a question takes no more attempts, the words go to an exercise of their own. It has no quiz
item, so it is marked as any answer is, and cannot reach a quiz's mark or an LMS.
"""

from django.utils import timezone
from django.utils.translation import gettext as _

import grading
from classroom.errors import Refusal
from classroom.models import Exercise
from classroom.studying import attempts, hints, visibility
from grading.copying import is_copied
from grading.key.key import Kind
from grading.language.alphabets import count_words

_FEWEST_WORDS = 3


def can_be_reworded(question: grading.Question) -> bool:
    """Whether there is another way to say it, as there is not of a number, a name or an option."""
    prose = " ".join(each.text for each in question.key.points if each.kind is Kind.PROSE)
    return question.key.kind is Kind.PROSE and count_words(prose) >= _FEWEST_WORDS


def is_invited(exercise: Exercise) -> bool:
    """Whether they have seen a model answer that they did not match, and can reword it now."""
    if exercise.kind == Exercise.Kind.TRIAL or exercise.course.archived_at:
        return False
    return (
        exercise.revealed_at is not None
        and can_be_reworded(exercise.version.content)
        and not attempts.has_full_marks(exercise)
        and visibility.of(exercise).answer
    )


def begin(exercise: Exercise) -> Exercise | None:
    """Where words for a closed exercise go, or None if it has not asked for any."""
    if not is_invited(exercise):
        return None
    now, source = timezone.now(), exercise.source or exercise
    unused = source.rewrites.filter(version=exercise.version, submissions=None).first()
    return unused or source.rewrites.create(
        kind=Exercise.Kind.REWRITE,
        person=exercise.person,
        course=exercise.course,
        version=exercise.version,
        asked_at=now,
        revealed_at=now,
    )


def check_own_words(exercise: Exercise, text: str) -> None:
    """Refuse a copy of what they were shown: a hint, or outside a quiz the model answer."""
    hints.check_is_an_answer(exercise, text)
    question = exercise.version.content
    if exercise.item_id or not is_invited(exercise):
        return
    shown = [question.model_answer, *(each.text for each in question.key.points)]
    if is_copied(text, [*shown, question.explanation or ""], question.question):
        raise Refusal(
            _(
                "That is very close to the words you were shown, so it does not count yet. "
                "Look away from them, and say it as you would to a friend. That used no attempt."
            )
        )
