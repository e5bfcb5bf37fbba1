"""A student's own word on a practice answer that the grader was unsure of.

While the doubt lasts it sets their practice schedule. It is no mark, and the grader learns nothing.
"""

from django.db import transaction
from django.utils.translation import gettext as _

from classroom.errors import Refusal
from classroom.marks import final_marks
from classroom.models import Exercise, Person, PracticeCard, Submission
from classroom.studying import answering, practice_cards, visibility


def is_offered(answer: Submission) -> bool:
    """Whether to show the model answer beside it, and ask."""
    is_practice = answer.exercise.kind == Exercise.Kind.PRACTICE
    return is_practice and answer.is_in_doubt and visibility.of(answer.exercise).answer


@transaction.atomic
def record(person: Person, submission_id: int, *, had_it: bool) -> PracticeCard:
    """Take their word, in place of any earlier one. Returns the question's schedule."""
    answer = answering.own_submission(person, submission_id)
    if answer.exercise.kind != Exercise.Kind.PRACTICE:
        raise Refusal(_("You can judge only a practice answer yourself."))
    question_id = answer.exercise.version.question_id
    final_marks.lock([question_id])
    answer.refresh_from_db()
    if not answer.is_in_doubt:
        raise Refusal(_("That answer is no longer in doubt, so there is nothing to decide."))
    answer.had_it = had_it
    answer.save(update_fields=["had_it"])
    practice_cards.refresh(answer.exercise)
    return person.practice_cards.get(question=question_id)
