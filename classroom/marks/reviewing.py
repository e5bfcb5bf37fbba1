"""An instructor's one queue of answers to look at, and the marks that they give."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Exists, OuterRef, Prefetch, QuerySet
from django.utils.translation import gettext as _

from classroom.assigning import quizzes
from classroom.enrolment import courses
from classroom.errors import NotYours, Refusal, Stale
from classroom.library import questions
from classroom.marks import final_marks, findings, learning, likeness, priority, regrading, scale
from classroom.marks.seen import Seen
from classroom.models import Course, Mark, Person, Review, Role, Submission
from classroom.studying.appeals import check_note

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
    # The answers as this mark left them.
    answers: list[Submission]


def waiting(person: Person, course: Course | None = None) -> QuerySet[Review]:
    """The open reviews in one of the person's courses, or in all. `priority` orders them."""
    taught = courses.courses_taught(person)
    theirs = Submission.objects.filter(
        exercise__course__in=taught.filter(id=course.id) if course else taught
    ).exclude(exercise__item__is_void=True)
    # Not a join, which SQLite would begin from the many answers instead of the few reviews.
    is_theirs = Exists(theirs.filter(id=OuterRef("submission")))
    return Review.objects.filter(is_theirs, closed_at=None).order_by("id")


def counts(person: Person, course: Course | None = None) -> Counter[Review.Reason]:
    return Counter(map(Review.Reason, waiting(person, course).values_list("reason", flat=True)))


def next_batch(person: Person, passed_over: Collection[int] = ()) -> list[Submission]:
    """The answer at the head of the queue, with those like it. `passed_over` are left out."""
    reviews = waiting(person).exclude(submission__in=passed_over)
    ids = [each.id for each in priority.in_order(reviews)[:_LOOKED_AT]]
    found = loaded().in_bulk(ids)
    if not (queue := [found[id] for id in ids if id in found]):
        return []
    groups = likeness.groups(likeness.in_one_state(queue)[0])
    group = next(each for each in groups if any(queue[0] in same for same in each))
    group.sort(key=lambda same: ids.index(same[0].id))
    return [each for same in group[:MAX_WORDINGS] for each in same]


def loaded() -> QuerySet[Submission]:
    """Answers, with all that a reviewer is shown of them."""
    found = Submission.objects.select_related("grade", "exercise__item")
    marks = Prefetch("instructor_marks", Mark.objects.select_related("marker"))
    return found.prefetch_related("exercise__version", "reviews", "grades", "files", marks)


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
    shown: Sequence[Seen],
    marks: float | None,
    comment: str = "",
    ticks: findings.Ticks | None = None,
    *,
    drop_comment: bool = False,
) -> Marked:
    """Give those answers `marks`, or else what the ticks earn. Raises `Stale` if one has changed.

    With no comment, an earlier one stays unless `drop_comment`. The same mark again does nothing.
    The grader learns from it, unless it only lets a student keep what a regrade would lower.
    """
    seen = {each.id: each for each in shown}
    chosen = _locked(person, list(seen))
    version = chosen[0].exercise.version
    if any(seen[each.id].is_regraded(each) for each in chosen):
        _require_unchanged(chosen, seen, marks or 0)
    versions = {each.exercise.version for each in chosen}
    if not all(questions.marks_alike(each.content, version.content) for each in versions):
        raise Refusal(_("Those answers are to different questions. Mark them apart."))
    check_note(comment)
    given = scale.mark_for(version.content, marks, ticks)
    # An empty set of ticks beside a number is only a form on which nothing was ticked.
    is_ticked = bool(ticks) or marks is None
    ticked = scale.ticks_behind(version.content, given, ticks or ()) if is_ticked else None
    is_kept = ticked is None and all(each.marks == given for each in shown)
    is_kept = is_kept and any(each.is_contested and seen[each.id].is_contested for each in chosen)
    new = [
        Mark(
            submission=answer,
            question_id=answer.exercise.version.question_id,
            version=answer.exercise.version,
            marker=person,
            marks=given,
            ticks=_ticks_confirmed(answer, given) if ticked is None and not is_kept else ticked,
            teaches=not is_kept,
            replaced=answer.marks,
            comment=comment or ("" if drop_comment else answer.comment),
        )
        for answer in chosen
    ]
    new = [each for each in new if not _is_repeat(each)]
    changed = [each.submission for each in new]
    _require_unchanged(changed, seen, given)
    is_typed = any(not each.has_files for each in changed)
    regraded = 0
    if is_typed and not is_kept and not findings.is_open(version.content):
        regraded = regrading.remark_earlier(person, chosen)
    for each in new:
        final_marks.take_mark(each.submission, each)
    return Marked(given, version.content.marks, is_kept, regraded, answers(person, list(seen)))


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
        found = list(
            unmarked.filter(has_files=False)
            .exclude(marks=None)
            .select_related("grade")[:_LOOKED_AT]
        )
        graded = [(each.text, each.grade.result) for each in found if each.grade]
        marked = learning.marked_answers(item.version)
        chosen += [
            found[n] for n in likeness.most_worth_marking(item.version.content, graded, marked, 3)
        ]
    return chosen


def _locked(person: Person, submission_ids: Sequence[int]) -> list[Submission]:
    """Lock the answers and read them afresh, in the order of their quizzes."""
    found = answers(person, submission_ids)
    for course_id in {each.exercise.course_id for each in found}:
        courses.require_owner(person, course_id)
    asked = {each.exercise.version.question_id for each in found}
    final_marks.lock(asked)
    # An appeal locks only its answer.
    rows = Submission.objects.filter(id__in=submission_ids).select_for_update(no_key=True)
    list(rows.order_by("id").values_list("id"))
    # Each quiz's live count is locked in turn, and markers of other questions share those.
    return sorted(answers(person, submission_ids), key=lambda each: each.exercise.quiz_id or 0)


def _require_unchanged(chosen: list[Submission], seen: dict[int, Seen], marks: float) -> None:
    for answer in chosen:
        if reason := seen[answer.id].why_stale(answer, marks):
            raise Stale(reason)


def _ticks_confirmed(answer: Submission, marks: float) -> list[str] | None:
    """The ticks to keep if `marks` only confirms the final mark. None for any other number."""
    question = answer.exercise.version.content
    if marks != answer.marks or not (found := answer.explanation):
        return None
    if answer.source == Submission.Source.INSTRUCTOR:
        ticks: list[str] | None = answer.ticks
        return ticks
    return scale.ticks_behind(question, marks, findings.ticks_in(question, found))


def _is_repeat(new: Mark) -> bool:
    last = new.submission.latest_mark
    fields = ("marker_id", "version_id", "marks", "ticks", "teaches", "comment")
    return last is not None and all(getattr(last, name) == getattr(new, name) for name in fields)
