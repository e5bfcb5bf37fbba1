"""A student's side of a question: attempts, submitting, and what may be shown when."""

from datetime import datetime

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from classroom import jobs, quizzes
from classroom.errors import Refusal
from classroom.models import Exercise, Grade, Identity, Person, Submission
from grading.question import MAX_TEXT_LENGTH


def own_exercise(person: Person, exercise_id: int) -> Exercise:
    exercise = person.exercises.filter(id=exercise_id).first()
    if exercise is None:
        raise Refusal("That question was not put to you. Send /practice for one.")
    return exercise


def standing_grades() -> QuerySet[Grade]:
    """Each answer's present mark, the best first. Of equal marks, the earlier answer's."""
    return Grade.objects.filter(run=F("submission__run")).order_by("-marks", "submission_id")


def counted_grade(exercise: Exercise) -> Grade | None:
    """The best attempt counts."""
    return standing_grades().filter(submission__exercise=exercise).first()


def attempts_left(exercise: Exercise) -> int:
    # An answer that the grader failed on costs the student nothing.
    used = exercise.submissions.exclude(status=Submission.Status.FAILED).count()
    return max(exercise.attempts - used, 0)


def why_closed(exercise: Exercise, moment: datetime) -> str | None:
    """Why an answer sent at that moment would not be taken, or None if it would."""
    if exercise.item and not exercise.item.quiz.is_open_at(moment):
        return "This question has closed."
    if not exercise.item and _is_in_open_quiz(exercise):
        return "This question is now part of a quiz, so it is not open for practice."
    if (best := counted_grade(exercise)) and best.marks == best.max_marks:
        return "You already have full marks for this question."
    if not attempts_left(exercise):
        return "You have used all your attempts at this question."
    return None


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT_LENGTH:
        raise Refusal(
            f"That is {len(text):,} characters, and the limit is {MAX_TEXT_LENGTH:,}. "
            "Shorten it and send it again. No attempt was used."
        )


@transaction.atomic
def submit(identity: Identity, exercise_id: int, text: str, sent_at: datetime) -> Submission:
    """Take an answer and have it graded. The caller holds the lock on the person."""
    exercise = own_exercise(identity.person, exercise_id)
    if reason := why_closed(exercise, sent_at):
        raise Refusal(reason)
    check_length(text)
    submission = exercise.submissions.create(identity=identity, text=text, sent_at=sent_at)
    jobs.grade_later(submission.id)
    return submission


def may_see_missed_points(exercise: Exercise) -> bool:
    """Not while they could still be copied into another attempt."""
    if not exercise.item and _is_in_open_quiz(exercise):
        return False
    return why_closed(exercise, timezone.now()) is not None


def may_see_model_answer(exercise: Exercise) -> bool:
    """Not while any open quiz holds the question."""
    return not _is_in_open_quiz(exercise)


def model_answer(exercise: Exercise) -> str:
    if not may_see_model_answer(exercise):
        raise Refusal("The model answer stays hidden until your instructor closes the question.")
    return exercise.version.content.model_answer


def _is_in_open_quiz(exercise: Exercise) -> bool:
    return quizzes.open_items().filter(version__question=exercise.version.question_id).exists()
