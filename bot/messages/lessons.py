"""What there is to learn from an answer: the model answer, and how it compares with last time."""

from collections.abc import Sequence

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from bot.messages import keys
from bot.messages.feedback import credited
from bot.messages.parts import Line, Tone, aside, bold, line
from bot.messages.wording import when
from classroom.models import Exercise, Submission
from classroom.studying import attempts, practice, rewrites, visibility
from classroom.studying.mistakes import Mend, Repeat, Same


def taught(exercise: Exercise, said: Sequence[Line] = ()) -> list[Line]:
    """The model answer, its explanation, and what to do with them.

    `said` is the message so far. If it names every part of the answer, that is not said again.
    """
    question, so_far = exercise.version.content, "\n".join(each.text for each in said)
    parts = question.key.models[:1] or [point.text for point in question.key.points]
    is_named = all(f" {part.rstrip('.')}" in so_far for part in parts)
    lines = keys.explanation(question) if is_named else keys.model_answer(question)
    if attempts.has_full_marks(exercise):
        return lines
    return [*lines, *(invitation(exercise) or coming_back(exercise))]


def invitation(exercise: Exercise) -> list[Line]:
    if not rewrites.is_invited(exercise):
        return []
    assurance = f" {_('It changes no mark.')}" if exercise.item else ""
    return [line(bold(_("Now write it in your own words.")), assurance)]


def after_looking(exercise: Exercise) -> list[Line]:
    """For a right answer in practice that followed the model answer."""
    if rewrites.can_be_reworded(exercise.version.content):
        return coming_back(exercise)
    seen = aside(_("You had just seen it, so it does not count as known yet."))
    return [seen, *coming_back(exercise)]


def coming_back(exercise: Exercise) -> list[Line]:
    """When practice will ask it again, if it will."""
    if (due_at := practice.due_at(exercise)) is None:
        return []
    if due_at <= timezone.now():
        return [aside(_("It is waiting in /practice, for you to try unaided."))]
    notice = _("It comes back in practice {time}, for you to try unaided.")
    return [aside(notice.format(time=when(due_at, exercise.course)))]


def compared(answer: Submission, change: Repeat | Mend | None) -> list[Line]:
    """A mistake that is made again, or put right."""
    if isinstance(change, Repeat):
        return [line("↻ ", _repeated(answer, change), tone=Tone.MISSING)]
    return [line("★ ", _mended(answer, change), tone=Tone.RIGHT)] if change else []


def _repeated(answer: Submission, repeat: Repeat) -> str:
    before = ngettext("once before", "{n} times before", repeat.times).format(n=repeat.times)
    sentences = {
        Same.ANSWER: _("You gave this same answer {before}."),
        Same.IDEA: _("The same idea caught you out {before}."),
        Same.POINT: _("You missed the same point {before}."),
    }
    if repeat.same is Same.POINT and len(answer.exercise.version.content.key.points) == 1:
        return _("This question caught you out {before}.").format(before=before)
    return sentences[repeat.same].format(before=before)


def _mended(answer: Submission, mend: Mend) -> str:
    exercise, grade = answer.exercise, answer.explanation
    if mend.is_rid_of_an_idea:
        return _("Mended: the idea that caught you out last time is gone.")
    question = exercise.version.content
    said = credited(question, answer.text, grade, visibility.of(exercise)) if grade else {}
    points = [said[text].rstrip(".") for text in mend.points if text in said]
    if not points or len(points) == len(question.key.points):
        return _("Mended: you missed this last time, and now you have it.")
    return _("Mended: last time you missed “{points}”.").format(points="; ".join(points))
