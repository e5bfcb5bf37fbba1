"""What a student is told of an answer that came as a photo or a voice note."""

from django.utils import timezone
from django.utils.translation import gettext as _

from bot.messages.parts import Line, aside
from classroom.models import Exercise, Submission
from classroom.studying import answering, appeals


def left_unmarked(answer: Submission) -> str:
    """Why it has no mark, and how it can get one, where no instructor will look unasked."""
    exercise = answer.exercise
    sentences = [_("Saved, with no mark: I can't read a photo or hear a voice note.")]
    if exercise.kind == Exercise.Kind.TRIAL:
        sentences.append(_("In a quiz, it comes to you in /review."))
    elif exercise.is_self_marked:
        sentences.append(_("You can mark it yourself."))
    elif not appeals.why_no_appeal(answer):
        sentences.append(_("In practice, your instructor marks it only if you ask."))
    if not answering.why_closed(exercise, timezone.now()):
        sentences.append(_("Type your answer, and I will mark that."))
    return " ".join(sentences)


def only_the_caption(answer: Submission) -> list[Line]:
    """A note that no person has looked at the photo, for a mark that only its caption earned."""
    if not answer.has_files or answer.source in Submission.BY_A_PERSON:
        return []
    if answer.exercise.is_self_marked or answer.exercise.course.is_sample:
        return [aside(_("I marked only your caption."))]
    return [aside(_("I marked only your caption. Your instructor can open what you sent."))]
