"""A student's side of a question: opening it, answering, and looking the answer up."""

from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.db.models import Prefetch, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.assigning import quizzes
from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.models import Exercise, Identity, InboxMessage, Person, Role, Submission
from classroom.queues import submissions
from classroom.studying import (
    additions,
    answer_files,
    attempts,
    practice_cards,
    rewrites,
    visibility,
)
from classroom.studying.visibility import Hidden, Sight
from grading.key.points import MAX_TEXT_LENGTH


def loaded(exercises: QuerySet[Exercise]) -> QuerySet[Exercise]:
    """The exercises, loaded with all that the rules read of each."""
    found = exercises.select_related("version", "item__quiz", "course")
    return found.annotate(**Exercise.annotations())


def with_answers(person: Person, **filters: object) -> list[Exercise]:
    """Some of a person's quiz exercises, each with its answers and terms, in a few queries."""
    marked = Submission.objects.select_related("grade").order_by("id")
    answers = Prefetch("submissions", marked.prefetch_related("reviews", "instructor_marks"))
    found = list(loaded(person.exercises.filter(**filters)).prefetch_related(answers))
    arranged = {each.quiz_id: each for each in person.accommodations.all()}
    for each in found:
        assert each.item is not None
        each.answers = list(each.submissions.all())
        each.accommodation = arranged.get(each.item.quiz_id)
    return found


def own_exercise(person: Person, exercise_id: int) -> Exercise:
    """One of the person's exercises. In an archived course, `why_closed` leaves it read-only."""
    exercise = loaded(person.exercises.filter(id=exercise_id)).first()
    if exercise is None:
        raise Refusal(_("That question was not put to you. Send /practice for one."))
    if exercise.role == Role.REMOVED:
        raise Refusal(why_out_of_reach(visibility.of(exercise)))
    return exercise


def offered_exercise(person: Person, exercise_id: int, attempt: int) -> Exercise:
    """The exercise of a button that was offered after `attempt` answers. Refused after more."""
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
    if exercise.item is None and (reason := why_out_of_reach(visibility.of(exercise))):
        return reason
    if exercise.course.archived_at:
        return _("This course has ended.")
    if exercise.kind == Exercise.Kind.TRIAL:
        return None
    if item := exercise.item:
        if item.is_void:
            return _("Your instructor withdrew this question, so it does not count.")
        if not quizzes.terms_of(exercise).is_open_at(moment):
            return _("This question has closed.")
    if attempts.has_full_marks(exercise):
        return _("You already have full marks for this question.")
    if not attempts.left(exercise):
        return _("You have used all your attempts at this question.")
    return None


def why_out_of_reach(sight: Sight) -> str | None:
    """Why the question itself is not shown, or None if it is."""
    if sight.hidden is Hidden.NOT_IN_COURSE:
        return _("You are not in that course.")
    return None if sight.question else _("This question is not open for practice just now.")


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
    identity: Identity,
    exercise: Exercise,
    text: str,
    sent_at: datetime,
    message_id: str = "",
    *,
    adds: bool | None = False,
    received: InboxMessage | None = None,
    is_last_word: bool = False,
) -> Submission:
    """Take an answer and have it graded. The caller holds the lock on the person.

    The exercise is from `own_exercise` or `quizzes.enter`, which check that they are a member.
    `adds` says whether it goes with a part-marked answer before it. If None, its wording says.
    With `received`, its message, a worker first reads whether it is an answer at all.
    """
    assert exercise.person_id == identity.person_id
    if reason := why_closed(exercise, sent_at):
        raise Refusal(reason)
    # A text that was kept waiting must not be picked once the model answer is known.
    is_revealed = exercise.revealed_at and sent_at < exercise.revealed_at
    if exercise.item and is_revealed and not is_last_word:
        raise Refusal(
            _("You have seen the model answer since you wrote that, so it was not marked.")
        )
    rewrites.check_own_words(exercise, text)
    earlier = exercise.answers
    words = additions.as_next_attempt(exercise, text, sent_at, message_id, adds=adds)
    check_length(words["text"])
    submission = exercise.submissions.create(
        identity=identity, sent_at=sent_at, received=received, **words
    )
    if received:
        received.is_with_a_worker = True
    answer_files.attach(submission, identity, message_id)
    exercise.answers = [*earlier, submission]
    note_asked(exercise)
    submissions.line_up(submission)
    return submission


def note_asked(exercise: Exercise) -> None:
    """Note that this is now the question in front of the person."""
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


@transaction.atomic(savepoint=False)
def note_revealed(exercises: Sequence[Exercise]) -> None:
    """Note, of each of a person's exercises whose model answer they may see, that they have."""
    new = [each for each in exercises if not each.revealed_at and visibility.of(each).answer]
    now = timezone.now()
    Exercise.objects.filter(id__in=[each.id for each in new]).update(revealed_at=now)
    for each in new:
        each.revealed_at = now
        if not attempts.counted(each):
            practice_cards.refresh(each)
