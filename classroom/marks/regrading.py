"""Grading answers again, after an edit or after the grader has learned something."""

from collections.abc import Mapping, Sequence

from django.db import transaction
from django.db.models import Case, F, Q, QuerySet, Value, When
from django.db.models.functions import Round
from django.utils import timezone

from classroom.assigning import totals
from classroom.enrolment import courses
from classroom.library import following, questions, versions
from classroom.marks import final_marks
from classroom.models import (
    Course,
    Exercise,
    Job,
    Person,
    QuestionVersion,
    Quiz,
    QuizItem,
    Review,
    Submission,
)
from classroom.queues import broker, jobs, outbox

# After an instructor's mark, at most this many earlier answers are graded again.
MAX_REMARKED = 2000
_UNSETTLED = (Submission.Status.WAITING, Submission.Status.REGRADING)


@transaction.atomic
def regrade(person: Person, question_id: int, seen: int, quiz_id: int | None = None) -> int:
    """Move the person's quizzes, or one of them, to version `seen`, which must be the latest.

    Returns how many answers wait. The person is told how it came out, once the last is graded.
    """
    question = questions.own(person, question_id)
    final_marks.lock([question.id])
    latest = question.latest
    versions.require_latest(question, seen)
    behind = following.behind(person, question.id).select_related("version", "quiz")
    items = list((behind.filter(quiz=quiz_id) if quiz_id else behind).order_by("id"))
    if not items:
        return 0
    was_out_of = sorted({item.version.content.marks for item in items})
    answers = Submission.objects.filter(exercise__item__in=items)
    # Whoever has a mark is told of the new scale with it.
    marked = answers.exclude(marks=None).values_list("exercise__item__quiz", "exercise__person")
    with totals.announced(items, told=set(marked)):
        for item in items:
            _move(item, latest)
    total = _queue(answers)
    jobs.start(
        person,
        items[-1].quiz.course_id,
        jobs.Kind.REPORT_REGRADE,
        reply_to=outbox.last_heard(person),
        question=latest.content.question,
        version=latest.id,
        quizzes=[item.quiz_id for item in items],
        was_out_of=was_out_of,
        out_of=latest.content.marks,
        before=list(answers.values_list("id", "marks")),
    )
    return total


def outcome(before: Mapping[int, float | None]) -> dict[str, int]:
    """How a regrade came out, given each answer's mark before it. Raises NotYet while it runs."""
    answers = Submission.objects.filter(id__in=before)
    if answers.filter(status__in=_UNSETTLED).exists():
        raise jobs.NotYet
    graded = answers.exclude(source__in=Submission.BY_A_PERSON).values_list("id", "marks")
    rises = [(now or 0) - was for id, now in graded if (was := before[id]) is not None]
    lower = answers.filter(reviews__proposed__isnull=False, reviews__closed_at=None)
    return {
        "answers": answers.count(),
        "raised": sum(rise >= final_marks.ROUNDING for rise in rises),
        "lower": lower.count(),
        "by_a_person": answers.filter(source__in=Submission.BY_A_PERSON).count(),
    }


def latest_report(
    person: Person, course: Course, *, version_id: int | None = None, quiz_id: int | None = None
) -> Job | None:
    """The job that says how their last regrade came out: to that version, in that quiz, or here.

    A finished job is kept for a day.
    """
    theirs = person.jobs.filter(course__in=courses.courses_taught(person))
    reports = theirs.filter(kind=Job.Kind.REPORT_REGRADE).defer("file").order_by("-id")
    if version_id:
        return reports.filter(arguments__version=version_id).first()
    wanted = {quiz_id} if quiz_id else set(course.quizzes.values_list("id", flat=True))
    return next((job for job in reports if wanted & set(job.arguments.get("quizzes", ()))), None)


def remark_earlier(person: Person, marked: Sequence[Submission]) -> int:
    """After the person marks some answers, grade again those to that question that nobody marked.

    It covers the courses that they teach, but no closed quiz other than the one being marked.
    Returns how many. Each waits once, however many marks are given before a worker reaches it.
    """
    now = timezone.now()
    # One that a worker holds just now may have been graded without the new mark.
    is_in_hand = Q(status=Submission.Status.WAITING, claimed_until__gt=now)
    being_marked = {quiz for each in marked if (quiz := each.exercise.quiz_id)}
    closed = Quiz.objects.filter(closes_at__lte=now).exclude(id__in=being_marked)
    earlier = (
        Submission.objects.filter(
            Q(marks__isnull=False) | is_in_hand,
            exercise__version__question=marked[0].exercise.version.question_id,
            exercise__course__in=courses.courses_taught(person),
        )
        .exclude(Q(source__in=Submission.BY_A_PERSON) | Q(id__in=[each.id for each in marked]))
        .exclude(Q(exercise__kind__in=Exercise.OFF_THE_RECORD) | Q(exercise__item__is_void=True))
        .exclude(exercise__item__quiz__in=closed)
    )
    quizzes_first = earlier.order_by(F("exercise__item").desc(nulls_last=True), "-id")
    ids = list(quizzes_first.values_list("id", flat=True)[:MAX_REMARKED])
    return _queue(Submission.objects.filter(id__in=ids))


@transaction.atomic
def retry(reviews: QuerySet[Review]) -> int:
    """Of those reviews, hand back to the grader the answers that it failed on."""
    failed = reviews.filter(reason=Review.Reason.UNGRADED)
    final_marks.lock(set(failed.values_list("submission__exercise__version__question", flat=True)))
    ids = list(failed.values_list("submission", flat=True))
    return _queue(Submission.objects.filter(id__in=ids))


def _move(item: QuizItem, version: QuestionVersion) -> None:
    """Put an item on a new version. Until regraded, each mark keeps its share of the worth."""
    answers = Submission.objects.filter(exercise__item=item)
    # Before their reviews, which is the order in which an appeal locks them.
    list(answers.select_for_update(of=["self"], no_key=True).order_by("id").values_list("id"))
    was, worth = item.version.content.marks, version.content.marks
    if was != worth:
        # One that is still untold of an earlier rescale keeps the mark that its student saw.
        told = answers.filter(rescaled_from__isnull=True).exclude(marks=None)
        for marks in set(told.values_list("marks", flat=True)):
            told.filter(marks=marks).update(rescaled_from=[marks, was])
        share = Round(F("marks") * worth / was, 2)
        answers.update(marks=Case(When(marks=was, then=Value(worth)), default=share))
    if _to_tick(item.version) != _to_tick(version):
        answers.update(ticks=None)
    waiting = Review.objects.filter(submission__in=answers, closed_at=None)
    waiting.filter(reason=Review.Reason.LOWER).update(closed_at=timezone.now())
    waiting.update(proposed=None)
    following.move_item(item, version)


def _to_tick(version: QuestionVersion) -> object:
    """A value that two versions share if the same ticks mean and earn the same in both."""
    question = version.content
    points = [(point.id, point.text, point.weight) for point in question.key.points]
    return points, question.key.schemes[0].limits, question.marks


def _queue(answers: QuerySet[Submission]) -> int:
    now = timezone.now()
    # A new run, so that a worker that is grading one of them under the old version is ignored.
    again = {"run": F("run") + 1, "tries": 0, "claimed_until": now, "enqueued_at": now}
    live = answers.filter(status=Submission.Status.WAITING)
    # Locked, so that one which a worker settles just now is on exactly one of the two paths.
    waiting = list(
        live.select_for_update(of=["self"], no_key=True).order_by("id").values_list("id", flat=True)
    )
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
