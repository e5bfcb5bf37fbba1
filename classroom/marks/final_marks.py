"""Deciding an answer's final mark.

An instructor's mark wins. A regrade may raise a mark, but only an instructor lowers a quiz's.
"""

from collections.abc import Collection

from django.db.models import QuerySet
from django.utils import timezone

from classroom.marks import findings
from classroom.models import (
    Exercise,
    Grade,
    LiveCount,
    Mark,
    OutboxEvent,
    Question,
    Review,
    Submission,
)
from classroom.queues import outbox
from classroom.studying import attempts, practice_cards
from grading import MarkedAnswer

Reason = Review.Reason
Source = Submission.Source

# A rescaled mark is rounded, so one this close to it is the same mark.
ROUNDING = 0.015


def lock(question_ids: Collection[int]) -> None:
    """Lock those questions, to change their marks. Take this before any other row's lock.

    A change reaches many answers, reviews and practice cards, in no fixed order, so two at once
    could deadlock. The key is left free, for rows that only refer to the question.
    """
    rows = Question.objects.filter(id__in=question_ids).select_for_update(no_key=True)
    list(rows.order_by("id").values_list("id"))


def lock_work_of(*person_ids: int) -> None:
    """Hold off grades and marks while those people's answers are moved or deleted."""
    theirs = Exercise.objects.filter(person__in=person_ids)
    lock(set(theirs.values_list("version__question", flat=True)))


def take_grade(submission: Submission, grade: Grade, precedent: MarkedAnswer | None) -> None:
    """Make the grader's mark final, if it may be. The caller holds `lock` and the answer's row."""
    before, exercise = submission.marks, submission.exercise
    if submission.source in Submission.BY_A_PERSON:
        _set(submission, before, submission.source, submission.ticks, grade)
        tell_if_rescaled(submission)
        return
    if findings.is_open(exercise.version.content):
        _leave_to_a_person(submission, grade)
        tell_if_rescaled(submission)
        return
    marks, source, ticks = grade.marks, Source.GRADER, None
    if precedent:
        marks, source = precedent.marks, Source.PRECEDENT
        ticks = None if precedent.points is None else list(precedent.points)
    is_unsure = grade.result.provisional and not precedent
    if submission.rescaled_from and before is not None and abs(marks - before) < ROUNDING:
        before = marks
    if before is not None and marks < before and not _may_fall(submission, is_unsure=is_unsure):
        _propose(submission, marks)
        tell_if_rescaled(submission)
        return
    is_regrade = before is not None or submission.grade_id is not None
    # A student who waits for an instructor's check hears that the doubt is over.
    is_doubt_over = submission.is_in_doubt and not is_unsure and _waiting(submission).exists()
    _set(submission, marks, source, ticks, grade)
    if before is None:
        outbox.announce(submission.identity, OutboxEvent.Kind.GRADED, _about(submission))
    elif marks != before or is_doubt_over:
        _tell(submission, before)
    else:
        tell_if_rescaled(submission)
    is_settled = marks == exercise.worth and not is_unsure
    if is_regrade:
        waiting = _waiting(submission)
        waiting.filter(reason=Reason.APPEAL).update(proposed=None)
        still_needed = [Reason.APPEAL] * (not is_settled) + [Reason.UNSURE] * is_unsure
        _close(waiting.exclude(reason__in=still_needed))
    if submission.set_aside:
        return
    if is_settled:
        # With sure full marks in hand, doubt about another attempt changes nothing.
        _close(_waiting_in(exercise).filter(reason=Reason.UNSURE))
    elif is_unsure and exercise.item_id and (not is_regrade or attempts.is_in_doubt(exercise)):
        submission.reviews.get_or_create(closed_at=None, defaults={"reason": Reason.UNSURE})


def take_files(submission: Submission, *, is_new: bool) -> None:
    """Leave to a person an answer with no text to grade. The caller locks as for `take_grade`."""
    if submission.marks is None:
        if is_new:
            outbox.announce(submission.identity, OutboxEvent.Kind.GRADED, _about(submission))
        _ask_a_person(submission)
    tell_if_rescaled(submission)


def take_mark(submission: Submission, mark: Mark) -> None:
    """Save an instructor's mark as final. The caller holds `lock` and the answer's row."""
    before, waiting = submission.marks, _waiting(submission)
    comment = mark.comment if mark.comment != submission.comment else ""
    mark.save()
    submission.note_change()
    # Someone who appealed, or was told that the mark was provisional, hears how it ended.
    known = waiting if submission.is_in_doubt else waiting.exclude(reason=Reason.LOWER)
    is_expected = known.exists()
    _close(waiting)
    source = Source.INSTRUCTOR if mark.teaches else Source.KEPT
    _set(submission, mark.marks, source, mark.ticks, submission.grades.order_by("id").last())
    is_worth_telling = is_expected or comment or mark.marks != before
    if is_worth_telling and submission.exercise.person_id != mark.marker_id:
        _tell(submission, before, mark=mark.id, has_new_comment=bool(comment))


def withdraw(submission: Submission) -> None:
    """Take back the grader's mark for an answer whose text has grown. Lock as for `take_grade`."""
    submission.note_change()
    _close(_waiting(submission))
    _forget_old_scale(submission)
    _set(submission, None, Source.GRADER, None, None)
    untold = submission.identity.events.filter(kind=OutboxEvent.Kind.GRADED, message__isnull=True)
    untold.filter(payload__submission=submission.id).delete()


def tell_if_rescaled(submission: Submission) -> None:
    """Tell a student that a mark only kept its share of a new worth, if it is their best."""
    if not submission.rescaled_from:
        return
    is_best = attempts.best_first(submission.exercise.submissions.all()).first() == submission
    if is_best and submission.rescaled_from[1] != submission.exercise.worth:
        _tell(submission, submission.marks, is_only_rescaled=True)
    else:
        _forget_old_scale(submission)


def give_up(submission: Submission) -> None:
    """Tell the student that the grader failed, and put the answer in the instructors' queue."""
    exercise = submission.exercise
    if not submission.reviews.filter(reason=Reason.UNGRADED).exists():
        outbox.announce(submission.identity, OutboxEvent.Kind.NOT_GRADED, _about(submission))
    if exercise.kind not in Exercise.OFF_THE_RECORD and not exercise.course.is_private:
        submission.reviews.get_or_create(closed_at=None, defaults={"reason": Reason.UNGRADED})


def _leave_to_a_person(submission: Submission, grade: Grade) -> None:
    """Leave an open answer unmarked."""
    if submission.marks is None:
        if submission.grade_id is None:
            outbox.announce(submission.identity, OutboxEvent.Kind.GRADED, _about(submission))
        _set(submission, None, Source.GRADER, None, grade)
    _ask_a_person(submission)


def _ask_a_person(submission: Submission) -> None:
    """Put a quiz's answer in the queue. Of those to an open question, only the latest waits."""
    exercise = submission.exercise
    if not exercise.item_id or submission.set_aside:
        return
    if findings.is_open(exercise.version.content):
        later = exercise.submissions.filter(id__gt=submission.id, set_aside="")
        if later.exclude(status=Submission.Status.FAILED).exists():
            return
        _close(_waiting_in(exercise).filter(reason=Reason.OPEN, submission__lt=submission.id))
    _close(_waiting(submission).filter(reason=Reason.UNSURE))
    submission.reviews.get_or_create(closed_at=None, defaults={"reason": Reason.OPEN})
    recount(exercise)


def _may_fall(submission: Submission, *, is_unsure: bool) -> bool:
    """Whether the grader may lower it unasked: only in practice, which never counts."""
    is_appealed = _waiting(submission).filter(reason=Reason.APPEAL).exists()
    return not (submission.exercise.item_id or is_unsure or is_appealed)


def _propose(submission: Submission, marks: float) -> None:
    """Ask an instructor about a lower mark. In practice, only on appeal."""
    is_appealed = _waiting(submission).filter(reason=Reason.APPEAL).update(proposed=marks)
    if not is_appealed and submission.exercise.item_id:
        submission.reviews.update_or_create(
            closed_at=None, defaults={"reason": Reason.LOWER, "proposed": marks}
        )


def _set(
    submission: Submission,
    marks: float | None,
    source: str,
    ticks: list[str] | None,
    grade: Grade | None,
) -> None:
    before, was_in_doubt = submission.marks, submission.is_in_doubt
    submission.marks, submission.source = marks, source
    submission.ticks, submission.grade = ticks, grade
    submission.save(update_fields=["marks", "source", "ticks", "grade"])
    if marks != before or submission.is_in_doubt != was_in_doubt:
        practice_cards.refresh(submission.exercise)
    if marks != before:
        recount(submission.exercise)


def recount(exercise: Exercise) -> None:
    """Have the live counts of its quiz made again."""
    if exercise.quiz_id:
        fresh = LiveCount.objects.filter(quiz=exercise.quiz_id, is_stale=False)
        # In order, since markers of the quiz's other questions lock the same rows.
        in_order = fresh.select_for_update(no_key=True).order_by("id").values("id")
        LiveCount.objects.filter(id__in=in_order).update(is_stale=True)


def _tell(submission: Submission, before: float | None, **more: int) -> None:
    """Tell the student their final mark, and the one that they last saw."""
    worth = submission.exercise.worth
    before, was_out_of = submission.rescaled_from or (before, worth)
    _forget_old_scale(submission)
    outbox.notify(
        submission.exercise.person,
        OutboxEvent.Kind.REMARKED,
        **_about(submission),
        before=before,
        was_out_of=was_out_of,
        now=submission.marks,
        out_of=worth,
        **more,
    )


def _forget_old_scale(submission: Submission) -> None:
    if submission.rescaled_from:
        submission.rescaled_from = None
        submission.save(update_fields=["rescaled_from"])


def _about(submission: Submission) -> dict[str, int]:
    return {"submission": submission.id, "exercise": submission.exercise_id}


def _waiting(submission: Submission) -> QuerySet[Review]:
    return submission.reviews.filter(closed_at=None)


def _waiting_in(exercise: Exercise) -> QuerySet[Review]:
    return Review.objects.filter(submission__exercise=exercise, closed_at=None)


def _close(reviews: QuerySet[Review]) -> None:
    reviews.update(closed_at=timezone.now())
