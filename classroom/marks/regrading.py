"""Grading answers again, after an edit or after the grader has learned something."""

from collections.abc import Collection, Mapping

from django.db import transaction
from django.db.models import Case, F, Q, QuerySet, Value, When
from django.db.models.functions import Round
from django.utils import timezone

from classroom.enrolment import courses
from classroom.library import following, questions
from classroom.models import (
    Exercise,
    Person,
    Question,
    QuestionVersion,
    QuizItem,
    Review,
    Submission,
)
from classroom.queues import broker, jobs, outbox

# After an instructor's mark, at most this many earlier answers are graded again.
MAX_REMARKED = 2000
_UNSETTLED = (Submission.Status.WAITING, Submission.Status.REGRADING)


def outdated(person: Person, question_id: int) -> QuerySet[Submission]:
    """Quiz answers in the person's courses that stand under an earlier version."""
    return Submission.objects.filter(exercise__item__in=_outdated_items(person, question_id))


@transaction.atomic
def regrade(person: Person, question_id: int) -> int:
    """Move the person's quizzes to the question's latest version. Returns how many answers wait.

    The person is told how it came out, once the last of them is graded.
    """
    latest = questions.own(person, question_id).latest
    lock(question_id)
    worth = latest.content.marks
    total = 0
    before: dict[int, float | None] = {}
    for item in _outdated_items(person, question_id).select_related("version"):
        answers = Submission.objects.filter(exercise__item=item)
        was = item.version.content.marks
        # Until it is regraded, each mark keeps its share of what the question is worth.
        answers.update(
            marks=Case(
                When(marks=was, then=Value(worth)), default=Round(F("marks") * worth / was, 2)
            )
        )
        if _to_tick(item.version) != _to_tick(latest):
            answers.update(ticks=None)
        waiting = Review.objects.filter(submission__in=answers, closed_at=None)
        waiting.filter(reason=Review.Reason.LOWER).update(closed_at=timezone.now())
        waiting.update(proposed=None)
        following.move_item(item, latest)
        total += _queue(answers)
        before |= dict(answers.filter(status__in=_UNSETTLED).values_list("id", "marks"))
        course_id = item.quiz.course_id
    if total:
        jobs.start(
            person,
            course_id,
            jobs.Kind.REPORT_REGRADE,
            reply_to=outbox.last_heard(person),
            question=latest.content.question,
            before=list(before.items()),
        )
    return total


def outcome(before: Mapping[int, float | None]) -> dict[str, int]:
    """How a regrade came out, given each answer's mark before it. Raises NotYet while it runs."""
    answers = Submission.objects.filter(id__in=before)
    if answers.filter(status__in=_UNSETTLED).exists():
        raise jobs.NotYet
    now = dict(answers.exclude(marks=None).values_list("id", "marks"))
    lower = answers.filter(reviews__proposed__isnull=False, reviews__closed_at=None)
    return {
        "answers": answers.count(),
        "raised": sum(was is not None and (now.get(id) or 0) > was for id, was in before.items()),
        "lower": lower.count(),
    }


def lock(question_id: int) -> None:
    """Take turns at changing a question's answers, since two who lock many rows can deadlock."""
    Question.objects.select_for_update(no_key=True).get(id=question_id)


def remark_earlier(person: Person, question_id: int, but: Collection[int]) -> int:
    """Grade again the answers in the person's courses that no person marked. Returns how many.

    An answer waits in the queue once, however many marks are given before a worker reaches it.
    """
    # One that a worker holds just now may have been graded without the new mark.
    is_in_hand = Q(status=Submission.Status.WAITING, claimed_until__gt=timezone.now())
    earlier = (
        Submission.objects.filter(
            Q(marks__isnull=False) | is_in_hand,
            exercise__version__question=question_id,
            exercise__course__in=courses.courses_taught(person),
        )
        .exclude(Q(source__in=Submission.BY_A_PERSON) | Q(id__in=but))
        .exclude(Q(exercise__kind=Exercise.Kind.TRIAL) | Q(exercise__item__is_void=True))
    )
    quizzes_first = earlier.order_by(F("exercise__item").desc(nulls_last=True), "-id")
    ids = list(quizzes_first.values_list("id", flat=True)[:MAX_REMARKED])
    return _queue(Submission.objects.filter(id__in=ids))


@transaction.atomic
def retry(reviews: QuerySet[Review]) -> int:
    """Of those reviews, hand back to the grader the answers that it failed on."""
    failed = reviews.filter(reason=Review.Reason.UNGRADED).values_list("submission", flat=True)
    return _queue(Submission.objects.filter(id__in=list(failed)))


def _outdated_items(person: Person, question_id: int) -> QuerySet[QuizItem]:
    latest = questions.own(person, question_id).latest
    return QuizItem.objects.filter(
        version__question=question_id, quiz__course__in=courses.courses_taught(person)
    ).exclude(version=latest)


def _to_tick(version: QuestionVersion) -> object:
    """Equal for two versions if the same ticks mean the same, and earn the same mark, in both."""
    question = version.content
    points = [(point.id, point.text, point.weight) for point in question.key.points]
    return points, question.key.schemes[0].limits, question.marks


def _queue(answers: QuerySet[Submission]) -> int:
    now = timezone.now()
    # A new run, so that a worker that is grading one of them under the old version is ignored.
    again = {"run": F("run") + 1, "tries": 0, "claimed_until": now, "enqueued_at": now}
    live = answers.filter(status=Submission.Status.WAITING)
    # Locked, so that one which a worker settles just now is on exactly one of the two paths.
    waiting = list(live.select_for_update(of=["self"]).order_by("id").values_list("id", flat=True))
    answers.filter(id__in=waiting).update(**again)
    for submission_id in waiting:
        broker.grade_later(submission_id)
    # Failed answers go this way too: after an outage, they would swamp the live queue.
    settled = answers.exclude(status=Submission.Status.WAITING)
    if queued := settled.update(status=Submission.Status.REGRADING, **again):
        failed = Review.objects.filter(reason=Review.Reason.UNGRADED, closed_at=None)
        failed.filter(submission__in=answers).update(closed_at=now)
        broker.regrade_later()
    return queued + len(waiting)
