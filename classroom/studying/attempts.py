"""A person's attempts at a question: how many are left, and which one counts."""

from django.db.models import QuerySet

from classroom.assigning import quizzes
from classroom.library import options
from classroom.models import Exercise, Review, Submission
from classroom.models.quizzes import DEFAULT_ATTEMPTS


def best_first(submissions: QuerySet[Submission]) -> QuerySet[Submission]:
    """The marked answers that can count: the best first, and of equal ones the later."""
    return submissions.filter(set_aside="").exclude(marks=None).order_by("-marks", "-id")


def taken() -> QuerySet[Submission]:
    """The answers that stand as attempts. One that still waits may turn out to be no answer."""
    unread = [Submission.Status.WAITING, Submission.Status.FAILED]
    return Submission.objects.exclude(status__in=unread)


def counted(exercise: Exercise) -> Submission | None:
    marked = [each for each in exercise.answers if each.marks is not None and not each.set_aside]
    return max(marked, key=lambda each: (each.marks, each.id), default=None)


def to_show(exercise: Exercise) -> Submission | None:
    """The answer that counts, or else the latest if it waits for a person."""
    attempts = [each for each in exercise.answers if not each.set_aside]
    latest = (each for each in attempts[-1:] if each.needs_a_person)
    return counted(exercise) or next(latest, None)


def left(exercise: Exercise) -> int:
    if exercise.kind == Exercise.Kind.TRIAL:
        return DEFAULT_ATTEMPTS
    question = exercise.version.content
    if exercise.item:
        allowed = quizzes.terms_of(exercise).attempts_at(question)
    else:
        allowed = options.attempts_at(question, DEFAULT_ATTEMPTS)
    return max(allowed - sum(map(uses_an_attempt, exercise.answers)), 0)


def are_over(exercise: Exercise) -> bool:
    """Whether there is nothing left to try for. An ungraded answer may yet cost nothing."""
    if has_full_marks(exercise):
        return True
    is_waiting = any(each.status == Submission.Status.WAITING for each in exercise.answers)
    return not left(exercise) and not is_waiting


def has_full_marks(exercise: Exercise) -> bool:
    """Full marks in doubt leave the other attempts open, until a quiz has shown its answer."""
    is_revealed = bool(exercise.item_id and exercise.revealed_at)
    return any(is_revealed or not each.is_in_doubt for each in _with_full_marks(exercise))


def is_in_doubt(exercise: Exercise) -> bool:
    """Whether its mark could turn on an attempt that the grader was unsure of."""
    doubted = any(each.is_in_doubt and not each.set_aside for each in exercise.answers)
    return doubted and all(each.is_in_doubt for each in _with_full_marks(exercise))


def uses_an_attempt(submission: Submission) -> bool:
    return submission.set_aside != Submission.SetAside.OVER_LIMIT and not _was_given_up(submission)


def _with_full_marks(exercise: Exercise) -> list[Submission]:
    return [e for e in exercise.answers if e.marks == exercise.worth and not e.set_aside]


def _was_given_up(submission: Submission) -> bool:
    """Whether the grader failed on it. It then costs no attempt, even if a retry marks it."""
    if submission.status == Submission.Status.FAILED:
        return True
    reviews = submission.reviews.all() if submission.run > 1 else ()
    return any(each.reason == Review.Reason.UNGRADED for each in reviews)
