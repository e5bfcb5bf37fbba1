"""A student's request that an instructor look at a mark again."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.errors import Refusal
from classroom.models import Exercise, Person, Review, Submission
from classroom.models.reviews import NOTE_BREAK
from classroom.studying.answering import own_submission

MAX_NOTE_LENGTH = 1000
MAX_NOTES = 5


def why_no_appeal(submission: Submission) -> str | None:
    exercise = submission.exercise
    if exercise.kind == Exercise.Kind.REWRITE:
        return _("That answer has no mark that counts.")
    if exercise.kind == Exercise.Kind.TRIAL or exercise.course.is_private:
        return _("This is your own question, so you can set the mark yourself.")
    if exercise.course.archived_at:
        return _("This course has ended.")
    # In practice, a student may ask for an open answer to be marked. In a quiz it always is.
    may_be_marked = submission.marks is not None or (
        submission.needs_a_person and not exercise.item
    )
    if not may_be_marked or submission.set_aside or (exercise.item and exercise.item.is_void):
        return _("That answer has no mark that counts.")
    # Full marks in doubt are in the queue already in a quiz, but not in practice.
    if submission.marks == exercise.worth and (exercise.item or not submission.is_in_doubt):
        return _("That answer has full marks.")
    if submission.source in Submission.BY_A_PERSON:
        return _("Your instructor has already marked that answer.")
    if submission.reviews.filter(reason=Review.Reason.APPEAL, closed_at=None).exists():
        return _("That answer is already with your instructor.")
    if not exercise.has_instructor:
        return _("This course has no instructor to ask.")
    return None


@transaction.atomic
def appeal(person: Person, submission_id: int) -> Review:
    submission = _locked(person, submission_id)
    if reason := why_no_appeal(submission):
        raise Refusal(reason)
    submission.note_change()
    return submission.reviews.update_or_create(
        closed_at=None, defaults={"reason": Review.Reason.APPEAL, "created_at": timezone.now()}
    )[0]


def check_note(note: str) -> None:
    if len(note) > MAX_NOTE_LENGTH:
        raise Refusal(_("Please keep it to {limit:,} characters.").format(limit=MAX_NOTE_LENGTH))


@transaction.atomic
def explain_appeal(person: Person, submission_id: int, note: str) -> Submission:
    """Add a note to an appeal, after any that it has. The same note again adds nothing."""
    check_note(note)
    submission = _locked(person, submission_id)
    review = submission.open_review
    if review is None or review.reason != Review.Reason.APPEAL:
        raise Refusal(_("That appeal has been settled."))
    note = _tidied(note)
    if note in review.notes:
        return submission
    if len(review.notes) >= MAX_NOTES:
        full = _("An appeal can have {limit} notes, and your instructor will see all of them.")
        raise Refusal(full.format(limit=MAX_NOTES))
    review.note = NOTE_BREAK.join([*review.notes, note])
    review.save(update_fields=["note"])
    submission.note_change()
    return submission


@transaction.atomic
def withdraw_note(person: Person, submission_id: int, note: str) -> None:
    """Take a note off an appeal, if the appeal still waits and has it."""
    mine = Submission.objects.filter(id=submission_id, exercise__person=person)
    submission = mine.select_for_update(no_key=True, of=["self"]).first()
    if submission and (review := submission.open_review):
        review.note = NOTE_BREAK.join(each for each in review.notes if each != _tidied(note))
        review.save(update_fields=["note"])


def _tidied(note: str) -> str:
    """The note without blank lines, which part one note from the next."""
    return "\n".join(each for each in note.splitlines() if each.strip())


def _locked(person: Person, submission_id: int) -> Submission:
    """Lock the person's answer, waiting for any instructor who is marking it."""
    theirs = own_submission(person, submission_id)
    return Submission.objects.select_for_update(no_key=True).get(id=theirs.id)
