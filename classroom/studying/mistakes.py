"""How an answer compares with the same person's answers to its question on earlier occasions."""

from dataclasses import dataclass
from enum import Enum, auto

from django.db.models import OuterRef, QuerySet

from classroom.marks import findings
from classroom.models import Exercise, Submission
from grading.learning.sameness import same_answer

_MOST_READ = 40


class Same(Enum):
    ANSWER = auto()
    IDEA = auto()
    POINT = auto()


@dataclass(frozen=True)
class Repeat:
    same: Same
    # In how many earlier exercises.
    times: int


@dataclass(frozen=True)
class Mend:
    # The texts of the points that they missed last time, and have now made.
    points: list[str]
    is_rid_of_an_idea: bool


def other_occasions() -> QuerySet[Exercise]:
    """For a subquery that says whether `since_before` has anything to read."""
    return Exercise.objects.filter(
        person=OuterRef("person"),
        version__question=OuterRef("version__question"),
        submissions__marks__isnull=False,
    ).exclude(id=OuterRef("id"))


def since_before(answer: Submission) -> Repeat | Mend | None:
    """The mistake that it makes again, or else what it puts right."""
    exercise = answer.exercise
    if answer.marks is None or exercise.kind in Exercise.OFF_THE_RECORD:
        return None
    earlier = _earlier(answer)
    return (_repeat(answer, earlier) or _mend(answer, earlier)) if earlier else None


def _earlier(answer: Submission) -> list[Submission]:
    """Their marked answers in other exercises that asked the same, the latest first."""
    exercise, asked = answer.exercise, answer.exercise.version.content
    theirs = Submission.objects.filter(
        exercise__person=exercise.person_id,
        exercise__version__question=exercise.version.question_id,
        id__lt=answer.id,
        marks__isnull=False,
    )
    counted = (
        theirs.exclude(exercise=exercise)
        .exclude(exercise__kind__in=Exercise.OFF_THE_RECORD)
        .exclude(exercise__item__is_void=True)
    )
    recent = counted.select_related("grade", "exercise").prefetch_related("exercise__version")
    return [
        each
        for each in recent.order_by("-id")[:_MOST_READ]
        if (then := each.exercise.version.content).question == asked.question
        and then.key.choices == asked.key.choices
    ]


def _repeat(answer: Submission, earlier: list[Submission]) -> Repeat | None:
    question = answer.exercise.version.content
    if _is_right(answer):
        return None
    wrong, said = [e for e in earlier if not _is_right(e)], same_answer(question, answer.text)
    typed = [each for each in wrong if not (each.has_files or answer.has_files)]
    found = {Same.ANSWER: [each for each in typed if same_answer(question, each.text) == said]}
    # A finding in doubt may be no mistake at all. And what has just been gained is better news.
    if not answer.is_in_doubt:
        sure = [each for each in wrong if not each.is_in_doubt]
        found[Same.IDEA] = [each for each in sure if _ideas(each) & _ideas(answer)]
        # A missed point is news once in an exercise.
        if answer == answer.exercise.answers[0] and not _mend(answer, earlier):
            found[Same.POINT] = [each for each in sure if _missed(each) & _missed(answer)]
    for same, answers in found.items():
        if answers and (same is not Same.POINT or answers[0].exercise == earlier[0].exercise):
            times = len({each.exercise_id for each in answers})
            return Repeat(same, times)
    return None


def _mend(answer: Submission, earlier: list[Submission]) -> Mend | None:
    """Compared with their first attempt last time. Reading the answer off mends nothing."""
    exercise = answer.exercise
    then = [each for each in earlier if each.exercise_id == earlier[0].exercise_id][-1]
    if exercise.revealed_at or answer.is_in_doubt or then.is_in_doubt or _is_right(then):
        return None
    if _is_right(answer):
        return Mend(sorted(_missed(then) & _made(answer)), bool(_ideas(then)))
    told = {text for each in exercise.answers if each.id < answer.id for text in _made(each)}
    points = sorted(_missed(then) & _made(answer) - told)
    return Mend(points, is_rid_of_an_idea=False) if points else None


def _is_right(answer: Submission) -> bool:
    return answer.marks == answer.exercise.worth


def _made(answer: Submission) -> set[str]:
    grade = answer.explanation
    return {each.text for each in grade.points if each.is_made} if grade else set()


def _missed(answer: Submission) -> set[str]:
    question, grade = answer.exercise.version.content, answer.explanation
    return {each.text for each in findings.still_wanted(question, grade)} if grade else set()


def _ideas(answer: Submission) -> set[str]:
    grade = answer.grade.result if answer.grade and not _is_right(answer) else None
    return {each.text for each in (*grade.wrong, *grade.replies)} if grade else set()
