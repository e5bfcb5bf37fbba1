"""An answer's mark in words: the figure, the findings behind it, and who gave it."""

from dataclasses import replace

from django.utils.translation import gettext as _

import grading
from bot.messages import files
from bot.messages.feedback import explain, reasons, unsure_of
from bot.messages.parts import (
    Line,
    Tone,
    aside,
    bold,
    line,
)
from bot.messages.wording import mark
from classroom.models import Exercise, Submission
from classroom.studying import additions, replies, visibility


def account(submission: Submission) -> list[Line]:
    """The final mark, with the findings that add up to it, who gave it and what they said."""
    if submission.needs_a_person:
        return [line(_who_will_mark(submission)), *remarks(submission)]
    if submission.marks is None:
        is_lost = submission.status == Submission.Status.FAILED
        return [aside(_("This could not be marked.") if is_lost else _("This is being marked."))]
    exercise, grade, source = submission.exercise, _shown(submission), submission.source
    if grade is None:
        return [_bare(submission), _given_by(submission), *_doubt(submission), *remarks(submission)]
    sight, left_out = visibility.of(exercise), additions.left_out(submission)
    lines = explain(exercise.version.content, submission.text, grade, sight, left_out)
    given_by = [] if source == Submission.Source.GRADER else [_given_by(submission)]
    given_by += files.only_the_caption(submission)
    return [*lines, *given_by, *_doubt(submission), *remarks(submission)]


def remarks(submission: Submission) -> list[Line]:
    """An instructor's comment or standing reply, and why it does not count if it was set aside."""
    given = submission.latest_mark if submission.source in Submission.BY_A_PERSON else None
    said = [given.comment] if given and given.comment else replies.to(submission)
    lines = [line("💬 ", text) for text in said]
    if submission.set_aside:
        reason = submission.get_set_aside_display()
        lines.append(aside(_("Does not count: {reason}.").format(reason=reason)))
    return lines


def new_findings(submission: Submission, before: float | None) -> list[Line]:
    exercise, grade, lines = submission.exercise, _shown(submission), []
    if grade and submission.marks != before:
        lines = reasons(exercise.version.content, submission.text, grade, visibility.of(exercise))
    is_passed_on = submission.source == Submission.Source.PRECEDENT
    return lines + [_given_by(submission)] * is_passed_on + _doubt(submission)


def _bare(submission: Submission) -> Line:
    """The first line for a mark that has no findings behind it."""
    marks, worth = submission.marks or 0, submission.exercise.worth
    if submission.is_in_doubt:
        return unsure_of(marks, worth)
    is_right = marks == worth and submission.source != Submission.Source.KEPT
    return line(bold(mark(marks, worth)), "  ", _("Correct") * is_right, tone=Tone.MARK)


def _doubt(submission: Submission) -> list[Line]:
    """Who settled the grader's doubt, or who will, if anyone will."""
    if submission.is_by_second_reader:
        return [aside(_("I was unsure, so a second reader, an AI model, decided this mark."))]
    if not submission.is_in_doubt or submission.exercise.course.is_private:
        return []
    if submission.exercise.kind == Exercise.Kind.TRIAL:
        return [aside(_("In a quiz, an answer like this comes to you in /review."))]
    if submission.is_with_instructor:
        return [aside(_("I have asked your instructor to check. Until then, this mark stands."))]
    return []


def _shown(submission: Submission) -> grading.Grade | None:
    """The findings to show, less the grader's doubt and note once a person has given the mark."""
    grade = submission.explanation
    if grade and submission.source != Submission.Source.GRADER:
        return replace(grade, provisional=False, note=None)
    return grade


def _given_by(submission: Submission) -> Line:
    sources: dict[str, str] = {
        Submission.Source.INSTRUCTOR: _("Marked by your instructor."),
        Submission.Source.PRECEDENT: _("Your instructor gave this mark to the same answer."),
        Submission.Source.KEPT: _("Your instructor let you keep this mark. I would now give less."),
        Submission.Source.GRADER: _("This mark was given before the question was changed."),
    }
    if submission.exercise.is_self_marked and submission.source != Submission.Source.GRADER:
        return line(_("You gave this answer that mark yourself."))
    return line(sources[submission.source])


def _who_will_mark(submission: Submission) -> str:
    exercise = submission.exercise
    if submission.is_files_only and not (exercise.item or submission.open_review):
        return files.left_unmarked(submission)
    if exercise.kind == Exercise.Kind.TRIAL:
        return _("I do not mark an open question. In a quiz, its answers come to you in /review.")
    if submission.is_with_instructor:
        return _("Saved. Your instructor will mark this one, and I will tell you the mark.")
    if submission.open_review or (exercise.item and exercise.course.archived_at):
        return _("This was not marked.")
    if exercise.item:
        return _("Saved. Your instructor marks your latest answer to this question.")
    return _("Saved. This question has no one right answer, so I do not mark it.")
