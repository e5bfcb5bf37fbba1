"""A student's side of a question: attempts, submitting, and what is shown when."""

from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.assigning import quizzes
from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.models import Exercise, Identity, Person, Reveal, Submission
from classroom.queues import submissions
from classroom.studying import attempts, practice_cards
from grading.key.points import MAX_TEXT_LENGTH


def own_exercise(person: Person, exercise_id: int) -> Exercise:
    theirs = person.exercises.select_related("version", "item__quiz")
    exercise = theirs.filter(id=exercise_id).first()
    if exercise is None:
        raise Refusal(_("That question was not put to you. Send /practice for one."))
    courses.require_member(person, exercise.course_id)
    return exercise


def offered_exercise(person: Person, exercise_id: int, attempt: int) -> Exercise:
    """For a button that was offered after that many answers, and so gives only the next."""
    exercise = own_exercise(person, exercise_id)
    if exercise.kind != Exercise.Kind.TRIAL and len(exercise.answers) != attempt:
        raise Refusal(_("You have answered with those buttons already. That used no attempt."))
    return exercise


def is_asked_alike(exercise: Exercise, version_id: int) -> bool:
    """Whether its question and options still read as they did in that version."""
    if version_id == exercise.version_id:
        return True
    seen, now = exercise.version.question.versions.filter(id=version_id), exercise.version.content
    return any(
        (each.content.question, each.content.key.choices) == (now.question, now.key.choices)
        for each in seen
    )


def own_submission(person: Person, submission_id: int) -> Submission:
    submission = Submission.objects.filter(id=submission_id, exercise__person=person).first()
    if submission is None:
        raise Refusal(_("That answer is not yours."))
    courses.require_member(person, submission.exercise.course_id)
    return submission


def why_closed(exercise: Exercise, moment: datetime) -> str | None:
    """Why an answer sent at that moment would not be taken, or None if it would."""
    if exercise.kind == Exercise.Kind.TRIAL:
        return None
    if item := exercise.item:
        if item.is_void:
            return _("Your instructor withdrew this question, so it does not count.")
        if not quizzes.terms_of(exercise).is_open_at(moment):
            return _("This question has closed.")
    elif exercise.is_in_open_quiz:
        return _not_for_practice()
    if (best := attempts.counted(exercise)) and best.marks == exercise.worth:
        return _("You already have full marks for this question.")
    if not attempts.left(exercise):
        return _("You have used all your attempts at this question.")
    return None


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT_LENGTH:
        raise Refusal(
            _(
                "That is {length:,} characters, and the limit is {limit:,}. "
                "Shorten it and send it again. No attempt was used."
            ).format(length=len(text), limit=MAX_TEXT_LENGTH)
        )


@transaction.atomic(savepoint=False)
def submit(
    identity: Identity, exercise: Exercise, text: str, sent_at: datetime, message_id: str = ""
) -> Submission:
    """Take an answer and have it graded. The caller holds the lock on the person.

    The exercise is from `own_exercise` or `quizzes.enter`, which check that they are a member.
    """
    assert exercise.person_id == identity.person_id
    if reason := why_closed(exercise, sent_at):
        raise Refusal(reason)
    # A text that was kept waiting must not be picked once the model answer is known.
    if exercise.item and exercise.revealed_at and sent_at < exercise.revealed_at:
        raise Refusal(
            _("You have seen the model answer since you wrote that, so it was not marked.")
        )
    check_length(text)
    earlier = exercise.answers
    submission = exercise.submissions.create(
        identity=identity, text=text, sent_at=sent_at, message_id=message_id
    )
    exercise.answers = [*earlier, submission]
    note_asked(exercise)
    submissions.line_up(submission)
    return submission


def note_asked(exercise: Exercise) -> None:
    """It is now the question that the person has in front of them."""
    exercise.asked_at = timezone.now()
    exercise.save(update_fields=["asked_at"])


def skip(person: Person, exercise_id: int) -> Exercise:
    """Put a question off. It costs nothing, and a quiz's can be answered until the close."""
    exercise = own_exercise(person, exercise_id)
    exercise.skipped_at = timezone.now()
    exercise.save(update_fields=["skipped_at"])
    return exercise


def next_in(exercises: list[Exercise], moment: datetime) -> Exercise | None:
    """The first of a quiz's questions that is still to be answered, with the skipped ones last."""
    given = Submission.objects.filter(exercise__in=exercises)
    answered = set(given.values_list("exercise", flat=True))
    waiting = [each for each in exercises if each.id not in answered]
    waiting.sort(key=lambda each: each.skipped_at.timestamp() if each.skipped_at else 0)
    return next((each for each in waiting if not why_closed(each, moment)), None)


def may_see_missed_points(exercise: Exercise) -> bool:
    """Naming a missed point gives that much of the model answer away."""
    if exercise.kind == Exercise.Kind.TRIAL:
        return True
    return why_closed(exercise, timezone.now()) is not None and why_hidden(exercise) is None


def why_hidden(exercise: Exercise) -> str | None:
    """Why the model answer may not be shown, or None if it may."""
    if exercise.kind == Exercise.Kind.TRIAL:
        return None
    if exercise.item is None:
        return _not_for_practice() if exercise.is_in_open_quiz else None
    until_close = _("The model answer stays hidden until the quiz closes.")
    reveal = exercise.item.quiz.reveal
    if reveal == Reveal.NEVER or exercise.item.is_void:
        return _("Your instructor is keeping the model answer back.")
    if reveal == Reveal.WHEN_FINISHED:
        if why_closed(exercise, timezone.now()) is None:
            return _("The model answer stays hidden while you have attempts left.")
    elif quizzes.terms_of(exercise).is_open_at(timezone.now()):
        return until_close
    others = quizzes.items_in_open_quizzes(exercise.person).exclude(id=exercise.item.id)
    is_set_again = others.filter(version__question=exercise.version.question_id).exists()
    return until_close if is_set_again else None


@transaction.atomic
def reveal(person: Person, exercise_id: int) -> Exercise:
    """Check that the person may see the model answer, and note that they have."""
    exercise = own_exercise(person, exercise_id)
    if reason := why_hidden(exercise):
        raise Refusal(reason)
    if exercise.revealed_at is None:
        exercise.revealed_at = timezone.now()
        exercise.save(update_fields=["revealed_at"])
        practice_cards.refresh(exercise)
    return exercise


def _not_for_practice() -> str:
    # Giving the reason would tell them what is in a quiz that has not been posted.
    return _("This question is not open for practice just now.")
