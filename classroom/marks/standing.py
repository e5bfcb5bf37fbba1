"""Which mark stands for an answer.

An instructor's mark wins. A regrade may raise a mark, but only an instructor lowers one.
"""

from django.db.models import QuerySet
from django.utils import timezone

from classroom.models import Exercise, Grade, LiveCount, Mark, OutboxEvent, Review, Submission
from classroom.queues import outbox
from classroom.studying import memory

Source = Submission.Source


def take_grade(submission: Submission, grade: Grade, precedent: float | None) -> None:
    """The caller has locked the submission's row."""
    marks, source = (
        (grade.marks, Source.GRADER) if precedent is None else (precedent, Source.PRECEDENT)
    )
    before, exercise = submission.marks, submission.exercise
    is_unsure = grade.result.provisional and source == Source.GRADER
    waiting = submission.reviews.filter(closed_at=None)
    if before is None:
        _set(submission, marks, source, grade)
        outbox.announce(submission.identity, OutboxEvent.Kind.GRADED, _about(submission))
        if is_unsure and exercise.item_id:
            submission.reviews.create(reason=Review.Reason.UNSURE)
    elif submission.source == Source.INSTRUCTOR:
        _set(submission, before, Source.INSTRUCTOR, grade)
    elif marks < before:
        if not waiting.filter(reason=Review.Reason.APPEAL).exists():
            submission.reviews.update_or_create(
                closed_at=None, defaults={"reason": Review.Reason.LOWER, "proposed": marks}
            )
        return
    else:
        _set(submission, marks, source, grade)
        _close(waiting.filter(reason=Review.Reason.LOWER))
        if not is_unsure:
            _close(waiting.filter(reason=Review.Reason.UNSURE))
        if marks > before:
            _tell(submission, before)
            if marks == exercise.worth:
                _close(waiting)
    if marks == exercise.worth and not is_unsure:
        # With sure full marks in hand, doubt about another attempt changes nothing.
        attempts = Review.objects.filter(submission__exercise=exercise, closed_at=None)
        _close(attempts.filter(reason=Review.Reason.UNSURE))


def take_mark(submission: Submission, mark: Mark) -> None:
    """The caller has locked the submission's row."""
    before = submission.marks
    waiting = submission.reviews.filter(closed_at=None)
    # Someone who appealed, or was told that the mark was provisional, hears how it ended.
    is_expected = waiting.exclude(reason=Review.Reason.LOWER).exists()
    _close(waiting)
    _set(submission, mark.marks, Source.INSTRUCTOR, submission.grades.order_by("id").last())
    is_news = is_expected or mark.comment or mark.marks != before
    if is_news and submission.exercise.person_id != mark.marker_id:
        _tell(submission, before, mark=mark.id)


def give_up(submission: Submission) -> None:
    """The grader could not mark it. The course's instructors can, or can have it retried."""
    exercise = submission.exercise
    if not submission.reviews.filter(reason=Review.Reason.UNGRADED).exists():
        outbox.announce(submission.identity, OutboxEvent.Kind.NOT_GRADED, _about(submission))
    if exercise.kind != Exercise.Kind.TRIAL and not exercise.course.is_private:
        submission.reviews.get_or_create(
            closed_at=None, defaults={"reason": Review.Reason.UNGRADED}
        )


def _set(submission: Submission, marks: float, source: str, grade: Grade | None) -> None:
    has_changed = marks != submission.marks
    submission.marks, submission.source, submission.grade = marks, source, grade
    submission.save(update_fields=["marks", "source", "grade"])
    if has_changed:
        memory.refresh(submission.exercise)
        if item := submission.exercise.item:
            LiveCount.objects.filter(quiz=item.quiz_id, is_stale=False).update(is_stale=True)


def _tell(submission: Submission, before: float | None, **more: int) -> None:
    news = {**_about(submission), "before": before, **more}
    outbox.notify(submission.exercise.person, OutboxEvent.Kind.REMARKED, **news)


def _about(submission: Submission) -> dict[str, int]:
    return {"submission": submission.id, "exercise": submission.exercise_id}


def _close(reviews: QuerySet[Review]) -> None:
    reviews.update(closed_at=timezone.now())
