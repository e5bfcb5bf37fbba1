"""An instructor's one queue of answers to look at, and the marks that they give."""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Exists, OuterRef, Prefetch, QuerySet
from django.utils.translation import gettext as _

from classroom.assigning import quizzes
from classroom.enrolment import courses
from classroom.errors import NotYours, Refusal
from classroom.marks import final_marks, findings, learning, likeness, regrading
from classroom.models import Course, Mark, Person, Review, Role, Submission
from classroom.studying.appeals import check_note
from grading import Question
from grading.total import marks_for_ticks

# A batch has no more wordings than can be read at a glance, since one tap marks them all.
MAX_WORDINGS = 4
_LOOKED_AT = 500


@dataclass(frozen=True)
class Marked:
    marks: float
    out_of: float
    # The students were allowed to keep it, and the grader learned nothing.
    is_kept: bool
    # How many earlier answers are now graded again.
    regraded: int


def waiting(person: Person, course: Course | None = None) -> QuerySet[Review]:
    """In one of the person's courses, or in all. A mark that is never reviewed stands."""
    taught = courses.courses_taught(person)
    theirs = Submission.objects.filter(
        exercise__course__in=taught.filter(id=course.id) if course else taught
    ).exclude(exercise__item__is_void=True)
    # Not a join, which SQLite would begin from the many answers instead of the few reviews.
    is_theirs = Exists(theirs.filter(id=OuterRef("submission")))
    return Review.objects.filter(is_theirs, closed_at=None).order_by("reason", "id")


def counts(person: Person, course: Course | None = None) -> Counter[Review.Reason]:
    return Counter(map(Review.Reason, waiting(person, course).values_list("reason", flat=True)))


def queue(person: Person, passed_over: Collection[int] = ()) -> Iterator[list[Submission]]:
    """Batches of similar answers, appeals first. `passed_over` names answers to leave out."""
    reviews = waiting(person).exclude(submission__in=passed_over)
    ids = list(reviews.values_list("submission", flat=True)[:_LOOKED_AT])
    found = loaded().in_bulk(ids)
    for group in likeness.groups(found[id] for id in ids if id in found):
        for start in range(0, len(group), MAX_WORDINGS):
            yield [each for same in group[start : start + MAX_WORDINGS] for each in same]


def loaded() -> QuerySet[Submission]:
    """Answers, with all that a reviewer is shown of them."""
    found = Submission.objects.select_related("grade", "exercise")
    marks = Prefetch("instructor_marks", Mark.objects.select_related("marker"))
    return found.prefetch_related("exercise__version", "reviews", "grades", marks)


def answers(person: Person, submission_ids: Collection[int]) -> list[Submission]:
    """Answers given in the person's courses, in the order asked for."""
    found = loaded().in_bulk(submission_ids)
    run = set(courses.courses_run(person).values_list("id", flat=True))
    are_theirs = all(each.exercise.course_id in run for each in found.values())
    if not found or not are_theirs or len(found) < len(set(submission_ids)):
        raise NotYours
    return [found[id] for id in submission_ids]


@transaction.atomic
def mark(
    person: Person,
    submission_ids: Collection[int],
    marks: float | None,
    comment: str = "",
    ticks: findings.Ticks | None = None,
) -> Marked:
    """Give the mark that the ticks earn, or else `marks`. Ticks that earn another are dropped.

    The grader learns from it, unless it only lets a student keep what a regrade would lower.
    """
    regrading.lock(answers(person, submission_ids)[0].exercise.version.question_id)
    list(Submission.objects.filter(id__in=submission_ids).select_for_update().order_by("id"))
    chosen = answers(person, submission_ids)
    version = chosen[0].exercise.version
    if any(each.exercise.version != version for each in chosen):
        raise Refusal(_("Those answers are to different questions. Mark them apart."))
    marks, ticked = _mark_and_ticks(version.content, marks, ticks)
    check_note(comment)
    for course_id in {each.exercise.course_id for each in chosen}:
        courses.require_owner(person, course_id)
    is_kept = ticked is None and all(each.marks == marks for each in chosen)
    is_kept = is_kept and any(map(is_contested, chosen))
    regraded = 0
    # Before the marks, so that every answer is locked before anything that a worker also locks.
    if not is_kept and not findings.is_open(version.content):
        regraded = regrading.remark_earlier(person, version.question_id, but=submission_ids)
    for answer in chosen:
        given = answer.instructor_marks.create(
            question_id=version.question_id,
            version=version,
            marker=person,
            marks=marks,
            ticks=ticked,
            teaches=not is_kept,
            replaced=answer.marks,
            comment=comment,
        )
        final_marks.take_mark(answer, given)
    return Marked(marks, version.content.marks, is_kept, regraded)


def is_contested(answer: Submission) -> bool:
    """Whether a regrade gave it less than the mark that stands."""
    review = answer.open_review
    return answer.source == Submission.Source.KEPT or bool(review and review.proposed is not None)


def retry_failed(person: Person, course: Course | None = None) -> int:
    """Have the grader try again whatever it failed on. Returns how many answers that is."""
    return regrading.retry(waiting(person, course))


def worth_checking(person: Person, quiz_id: int) -> list[Submission]:
    """For each question of a quiz, the answers whose marking would teach the grader most."""
    quiz = quizzes.taught(person, quiz_id)
    students = quiz.course.memberships.filter(role=Role.STUDENT).values("person")
    chosen = []
    for item in quiz.counted_items:
        unmarked = Submission.objects.filter(
            exercise__item=item, exercise__person__in=students, source=Submission.Source.GRADER
        )
        found = list(unmarked.exclude(marks=None).select_related("grade")[:_LOOKED_AT])
        graded = [(each.text, each.grade.result) for each in found if each.grade]
        marked = learning.marked_answers(item.version)
        chosen += [
            found[n] for n in likeness.most_worth_marking(item.version.content, graded, marked, 3)
        ]
    return chosen


def _mark_and_ticks(
    question: Question, marks: float | None, ticks: findings.Ticks | None
) -> tuple[float, list[str] | None]:
    points = [point.id for point in findings.tickable(question)]
    if ticks and not set(ticks).issubset(points):
        raise Refusal(_("The question's points have changed since. Please look again."))
    earned = marks_for_ticks(question, ticks) if points and ticks is not None else None
    if ticks is not None and earned is not None and (marks is None or math.isclose(marks, earned)):
        return earned, [id for id in points if id in ticks]
    if marks is None or not 0 <= marks <= question.marks:
        raise Refusal(_("Give a mark from 0 to {most:g}.").format(most=question.marks))
    return marks, None
