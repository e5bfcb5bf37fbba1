"""Grading answers again, after an edit or after the grader has learned something."""

from collections.abc import Collection, Mapping

from django.db import transaction
from django.db.models import Case, F, QuerySet, Value, When
from django.db.models.functions import Round
from django.utils import timezone

from classroom.enrolment import courses
from classroom.library import questions
from classroom.marks import learning, likeness
from classroom.models import Person, QuestionVersion, QuizItem, Review, Submission
from classroom.queues import errands, jobs, outbox

# Similar answers are looked for among this many of the latest.
_SEARCHED = 500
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
        Review.objects.filter(
            submission__in=answers, reason=Review.Reason.LOWER, closed_at=None
        ).update(closed_at=timezone.now())
        questions.move_item(item, latest)
        total += _queue(answers)
        before |= dict(answers.filter(status__in=_UNSETTLED).values_list("id", "marks"))
        course_id = item.quiz.course_id
    if total:
        errands.start(
            person,
            course_id,
            errands.Kind.REPORT_REGRADE,
            reply_to=outbox.last_heard(person),
            question=latest.content.question,
            before=list(before.items()),
        )
    return total


def outcome(before: Mapping[int, float | None]) -> dict[str, int]:
    """How a regrade came out, given each answer's mark before it. Raises NotYet while it runs."""
    answers = Submission.objects.filter(id__in=before)
    if answers.filter(status__in=_UNSETTLED).exists():
        raise errands.NotYet
    now = dict(answers.exclude(marks=None).values_list("id", "marks"))
    lower = answers.filter(reviews__reason=Review.Reason.LOWER, reviews__closed_at=None)
    return {
        "answers": answers.count(),
        "raised": sum(was is not None and (now.get(id) or 0) > was for id, was in before.items()),
        "lower": lower.count(),
    }


def spread(person: Person, version: QuestionVersion, marked: Collection[Submission]) -> int:
    """Regrade the answers like those just marked, in the person's quizzes and among appeals."""
    theirs = Submission.objects.filter(
        exercise__version__question=version.question_id,
        exercise__course__in=courses.courses_taught(person),
    ).exclude(source=Submission.Source.INSTRUCTOR)
    appealed = Review.objects.filter(reason=Review.Reason.APPEAL, closed_at=None)
    counting = theirs.filter(exercise__item__is_void=False) | theirs.filter(
        id__in=appealed.values("submission")
    )
    others = list(counting.exclude(grade=None).select_related("grade").order_by("-id")[:_SEARCHED])
    answers = [each for each in [*marked, *others] if each.grade]
    graded = [(each.text, each.grade.result) for each in answers if each.grade]
    same = {learning.sameness(each.text) for each in marked}
    alike = {each.id for each in others if learning.sameness(each.text) in same}
    for group in likeness.group_similar(version.content, graded):
        if any(answers[index] in marked for index in group):
            alike.update(answers[index].id for index in group)
    return _queue(Submission.objects.filter(id__in=alike - {each.id for each in marked}))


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


def _queue(answers: QuerySet[Submission]) -> int:
    now = timezone.now()
    # A new run, so that a worker that is grading one of them under the old version is ignored.
    again = {"run": F("run") + 1, "tries": 0, "claimed_until": now, "enqueued_at": now}
    live = answers.filter(status=Submission.Status.WAITING)
    # Locked, so that one which a worker settles just now is on exactly one of the two paths.
    waiting = list(live.select_for_update(of=["self"]).order_by("id").values_list("id", flat=True))
    answers.filter(id__in=waiting).update(**again)
    for submission_id in waiting:
        jobs.grade_later(submission_id)
    # Failed answers go this way too: after an outage, they would swamp the live queue.
    settled = answers.exclude(status=Submission.Status.WAITING)
    if queued := settled.update(status=Submission.Status.REGRADING, **again):
        failed = Review.objects.filter(reason=Review.Reason.UNGRADED, closed_at=None)
        failed.filter(submission__in=answers).update(closed_at=now)
        jobs.regrade_later()
    return queued + len(waiting)
