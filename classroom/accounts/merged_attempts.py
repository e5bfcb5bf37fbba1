"""Which attempts at a quiz's question count, once two accounts' answers to it are one person's.

The outcome is stored in `Submission.set_aside`, which every total respects. An answer that is set
aside keeps its text and its mark.
"""

from django.db.models import Q
from django.utils import timezone

from classroom.assigning import quizzes
from classroom.marks import findings
from classroom.models import Exercise, Review, Submission
from classroom.studying import attempts

SetAside = Submission.SetAside


def combine(ours: Exercise, theirs: Exercise) -> None:
    """Move their answers into our exercise. The earliest count, up to the limit."""
    both = Submission.objects.filter(exercise__in=[ours, theirs])
    answers = list(both.select_for_update().order_by("id"))
    left = quizzes.terms_of(ours).attempts_at(ours.version.content)
    for answer in sorted(answers, key=lambda each: (each.sent_at, each.id)):
        own, other = (ours, theirs) if answer.exercise_id == ours.id else (theirs, ours)
        uses_one = attempts.uses_an_attempt(answer)
        if left <= 0:
            answer.set_aside = SetAside.OVER_LIMIT
        # If this account had seen it too, an instructor reopened the quiz knowing that.
        elif _follows_reveal(answer, other) and not _follows_reveal(answer, own):
            answer.set_aside = SetAside.AFTER_REVEAL
        left -= uses_one
        answer.exercise = ours
        answer.save(update_fields=["exercise", "set_aside"])
    ours.revealed_at = min(filter(None, [ours.revealed_at, theirs.revealed_at]), default=None)
    ours.asked_at = max(filter(None, [ours.asked_at, theirs.asked_at]), default=None)
    ours.is_aided |= theirs.is_aided
    ours.save(update_fields=["revealed_at", "asked_at", "is_aided"])
    theirs.rewrites.update(source=ours)
    theirs.threads.update(exercise=ours)
    theirs.screenings.update(exercise=ours)
    theirs.delete()
    _requeue(ours, [each for each in answers if not each.set_aside])


def _follows_reveal(answer: Submission, exercise: Exercise) -> bool:
    return exercise.revealed_at is not None and exercise.revealed_at <= answer.sent_at


def _requeue(exercise: Exercise, counting: list[Submission]) -> None:
    """Leave in the review queue only appeals and what can count, with one open answer at most."""
    waiting = Review.objects.filter(submission__exercise=exercise, closed_at=None)
    needless = ~Q(submission__in=counting) | Q(reason=Review.Reason.OPEN)
    waiting.filter(needless).exclude(reason=Review.Reason.APPEAL).update(closed_at=timezone.now())
    is_open = findings.is_open(exercise.version.content)
    for answer in counting[-1:] if is_open else counting:
        if answer.needs_a_person:
            answer.reviews.get_or_create(closed_at=None, defaults={"reason": Review.Reason.OPEN})
