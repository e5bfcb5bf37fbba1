"""An instructor's one queue of answers to look at, and the marks that they give."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from classroom.assigning import quizzes
from classroom.enrolment import courses
from classroom.errors import NotYours, Refusal
from classroom.marks import learning, likeness, regrading, standing
from classroom.models import Course, Person, Review, Role, Submission
from classroom.queues import errands
from classroom.studying.appeals import check_note

# A batch has no more wordings than can be read at a glance, since one tap marks them all.
MAX_WORDINGS = 4
_LOOKED_AT = 500


@dataclass(frozen=True)
class Batch:
    """Similar answers to one version, with the same mark, that wait for the same reason."""

    reason: Review.Reason
    answers: list[Submission]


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


def queue(person: Person, passed_over: Collection[int] = ()) -> Iterator[Batch]:
    """Appeals first and unsure marks last. `passed_over` names answers to leave out."""
    reviews = waiting(person).exclude(submission__in=passed_over)
    related = reviews.select_related("submission__grade", "submission__exercise__version")
    kinds: dict[tuple[int, int, float | None, float | None], list[Submission]] = {}
    for review in related[:_LOOKED_AT]:
        answer = review.submission
        kind = (review.reason, answer.exercise.version_id, answer.marks, review.proposed)
        kinds.setdefault(kind, []).append(answer)
    for (reason, *_rest), answers in kinds.items():
        for similar in _similar(answers):
            yield Batch(Review.Reason(reason), similar)


def answers(person: Person, submission_ids: Collection[int]) -> list[Submission]:
    """Answers given in the person's courses, in the order asked for."""
    found = Submission.objects.select_related("grade", "exercise__version").in_bulk(submission_ids)
    run = set(courses.courses_run(person).values_list("id", flat=True))
    are_theirs = all(each.exercise.course_id in run for each in found.values())
    if not found or not are_theirs or len(found) < len(set(submission_ids)):
        raise NotYours
    return [found[id] for id in submission_ids]


@transaction.atomic
def mark(person: Person, submission_ids: Collection[int], marks: float, comment: str = "") -> int:
    """Confirm or change a mark. Returns how many similar answers are then regraded."""
    chosen = _mark(person, submission_ids, marks, comment)
    return regrading.spread(person, chosen[0].exercise.version, chosen)


@transaction.atomic
def mark_then_spread(
    person: Person, submission_ids: Collection[int], marks: float, comment: str = ""
) -> list[Submission]:
    """The same, leaving it to a worker to find the similar answers."""
    chosen = _mark(person, submission_ids, marks, comment)
    course_id = chosen[0].exercise.course_id
    errands.start(person, course_id, errands.Kind.SPREAD, answers=[each.id for each in chosen])
    return chosen


def _mark(
    person: Person, submission_ids: Collection[int], marks: float, comment: str
) -> list[Submission]:
    list(Submission.objects.filter(id__in=submission_ids).select_for_update().order_by("id"))
    chosen = answers(person, submission_ids)
    version = chosen[0].exercise.version
    if any(each.exercise.version != version for each in chosen):
        raise Refusal(_("Those answers are to different questions. Mark them apart."))
    if not 0 <= marks <= version.content.marks:
        raise Refusal(_("Give a mark from 0 to {most:g}.").format(most=version.content.marks))
    check_note(comment)
    for answer in chosen:
        courses.require_owner(person, answer.exercise.course_id)
        given = answer.instructor_marks.create(
            question_id=version.question_id,
            version=version,
            marker=person,
            marks=marks,
            replaced=answer.marks,
            comment=comment,
        )
        standing.take_mark(answer, given)
    return chosen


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
        found = list(unmarked.exclude(grade=None).select_related("grade")[:_LOOKED_AT])
        graded = [(each.text, each.grade.result) for each in found if each.grade]
        marked = learning.marked_answers(item.version)
        chosen += [
            found[n] for n in likeness.most_worth_marking(item.version.content, graded, marked, 3)
        ]
    return chosen


def _similar(answers: list[Submission]) -> Iterator[list[Submission]]:
    copies: dict[str, list[Submission]] = {}
    for answer in answers:
        copies.setdefault(learning.sameness(answer.text), []).append(answer)
    wordings = list(copies.values())
    graded = [(first.text, first.grade.result) for first, *_same in wordings if first.grade]
    if len(graded) < len(wordings):
        yield from wordings
        return
    for group in likeness.group_similar(answers[0].exercise.version.content, graded):
        for start in range(0, len(group), MAX_WORDINGS):
            yield [each for n in group[start : start + MAX_WORDINGS] for each in wordings[n]]
