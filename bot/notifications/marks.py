"""Telling a student their mark, or that it has changed."""

import math
from typing import Any

from django.db.models import Exists
from django.utils import timezone
from django.utils.translation import gettext as _

from bot.messages import keys, lessons
from bot.messages.account import account, new_findings
from bot.messages.feedback import credited
from bot.messages.goals import if_just_met
from bot.messages.hiding import why_hidden
from bot.messages.hints import option_buttons, worded
from bot.messages.next_steps import next_steps, under_mark
from bot.messages.parts import (
    Line,
    Message,
    aside,
    bold,
    button,
    filled,
    line,
    message,
)
from bot.messages.results import provisionally
from bot.messages.wording import excerpt, mark, n_attempts_left, n_marks, number, quoted
from classroom.marks.final_marks import ROUNDING
from classroom.models import Exercise, Mark, OutboxEvent, Submission
from classroom.studying import (
    additions,
    answering,
    attempts,
    hints,
    mistakes,
    self_checks,
    visibility,
)
from grading.checkers.hint import Hint

_MAX_QUOTE = 200


def graded(event: OutboxEvent) -> Message:
    submission, was_met = _with_its_exercise(event.payload["submission"])
    exercise = submission.exercise
    if exercise.source:
        return _rewritten(submission)
    change = mistakes.since_before(submission) if was_met else None
    lines = [
        *account(submission),
        *_taken_together(submission),
        *lessons.compared(submission, change),
    ]
    if self_checks.is_offered(submission):
        return _to_compare(submission, lines)
    lines += [*_improvement(submission), *_best_attempt_note(submission)]
    given: list[Hint] = []
    if is_taught := _has_run_out(submission):
        answering.note_revealed([exercise])
        lines += lessons.taught(exercise, lines)
    else:
        if _calls_for_a_hint(submission):
            given = hints.climb(exercise, is_repeated=isinstance(change, mistakes.Repeat))
        lines += [*worded(given), *_what_is_left(submission)]
    lines += if_just_met(submission)
    buttons = under_mark(submission, option_buttons(exercise, given), is_taught=is_taught)
    return message(*lines, *_which_question(exercise), buttons=buttons)


def not_graded(event: OutboxEvent) -> Message:
    exercise = Submission.objects.get(id=event.payload["submission"]).exercise
    return message(
        _(
            "Sorry, I could not mark that answer. It is saved, and it did not use an attempt. "
            "Try putting it another way."
        ),
        *_which_question(exercise),
        buttons=next_steps(exercise),
    )


def remarked(event: OutboxEvent) -> Message:
    """A mark that has changed, told from the one that the student last saw."""
    submission = Submission.objects.get(id=event.payload["submission"])
    exercise = submission.exercise
    # The event has the figures of its own moment, so that two changes in a row are each told truly.
    change: dict[str, Any] = {
        "now": submission.marks,
        "out_of": exercise.worth,
        "has_new_comment": True,
    }
    change |= {"was_out_of": exercise.worth, **event.payload}
    given = Mark.objects.filter(id=event.payload.get("mark", 0)).first()
    is_current = (change["now"], change["out_of"]) == (submission.marks, exercise.worth)
    has_findings = is_current and not change.get("is_only_rescaled")
    return message(
        *_new_scale(change),
        filled(
            _how_it_changed(
                change,
                by_a_person=given is not None,
                is_in_doubt=is_current and submission.is_in_doubt,
            ),
            before=mark(change["before"], change["was_out_of"]),
            now=bold(mark(change["now"], change["out_of"])),
        ),
        *(new_findings(submission, change["before"]) if has_findings else []),
        *(
            [line("💬 ", given.comment)]
            if given and given.comment and change["has_new_comment"]
            else []
        ),
        aside(f"{exercise.course.name}: {excerpt(exercise.version.content.question, _MAX_QUOTE)}"),
        aside(_("You wrote {answer}").format(answer=quoted(submission.text, _MAX_QUOTE))),
        *_best_attempt_note(submission),
        buttons=[next_steps(exercise)[0]],
    )


def _has_run_out(submission: Submission) -> bool:
    """Whether it was the last attempt in practice, and fell short."""
    exercise = submission.exercise
    if exercise.kind != Exercise.Kind.PRACTICE or not _is_last_word(submission):
        return False
    return attempts.are_over(exercise) and visibility.of(exercise).answer


def _taken_together(submission: Submission) -> list[Line]:
    if not submission.additions:
        return []
    if submission.run > 1:
        notice = _("I took your messages together, as one attempt.")
        if (submission.marks or 0) < (before := submission.additions[-1]["marks_before"]):
            lower = _("The last one spoils it: without that, it earns {mark}.")
            notice += " " + lower.format(mark=mark(before, submission.exercise.worth))
        return [aside(notice)]
    return [aside(_("That is with what you wrote before."))]


def _calls_for_a_hint(submission: Submission) -> bool:
    if additions.left_out(submission) and not additions.never_made(submission):
        return False
    return _is_last_word(submission) and not visibility.of(submission.exercise).missed_points


def _is_last_word(submission: Submission) -> bool:
    """Whether it is their latest answer, and has lost marks that no other attempt earned."""
    exercise = submission.exercise
    is_short = submission.marks is not None and submission.marks < exercise.worth
    return is_short and submission == exercise.answers[-1] and not attempts.has_full_marks(exercise)


def _what_is_left(submission: Submission) -> list[Line]:
    exercise = submission.exercise
    if exercise.kind == Exercise.Kind.TRIAL:
        return [aside(_("That was a trial. Type another answer to try it."))]
    if not (closed := answering.why_closed(exercise, timezone.now())):
        return [aside(f"{n_attempts_left(attempts.left(exercise))}.")]
    if not submission.is_surely_right:
        why = dict.fromkeys([closed, why_hidden(exercise)])
        return [aside(" ".join(filter(None, why)))]
    return lessons.after_looking(exercise) if exercise.revealed_at and not exercise.item else []


def _rewritten(submission: Submission) -> Message:
    """What a model answer in their own words got and missed."""
    exercise = submission.exercise
    question = excerpt(exercise.version.content.question, 100)
    is_right = submission.is_surely_right
    return message(
        aside(_("In your own words: {question}").format(question=question)),
        *account(submission),
        *(lessons.coming_back(exercise.source) if is_right and exercise.source else []),
        aside(
            _("That changes no mark.")
            if is_right
            else _("That changes no mark. Have another go if you like.")
        ),
        buttons=under_mark(submission),
    )


def _to_compare(submission: Submission, lines: list[Line]) -> Message:
    """A practice answer in doubt, with the model answer for the student to judge it by."""
    exercise = submission.exercise
    answering.note_revealed([exercise])
    choices = [
        button(_("I had it"), "check_myself", submission.id, 1),
        button(_("I did not"), "check_myself", submission.id, 0),
    ]
    return message(
        *lines,
        *keys.model_answer(exercise.version.content),
        _("Compare it with yours, and tap whether you had it."),
        *if_just_met(submission),
        *_which_question(exercise),
        buttons=[choices, *next_steps(exercise, submission)[1:]],
    )


def _new_scale(change: dict[str, Any]) -> list[str]:
    if change["out_of"] == change["was_out_of"]:
        return []
    notice = _("This question is now out of {now}. It was out of {before}.")
    return [notice.format(now=number(change["out_of"]), before=number(change["was_out_of"]))]


def _how_it_changed(change: dict[str, Any], *, by_a_person: bool, is_in_doubt: bool) -> str:
    if change["before"] is None:
        return _("Your instructor marked your answer: {now}.")
    rise = change["now"] - change["before"] * change["out_of"] / change["was_out_of"]
    is_rescaled = change["out_of"] != change["was_out_of"]
    if is_rescaled and abs(rise) < ROUNDING:
        return _("Your mark keeps its share, so {before} becomes {now}.")
    if is_in_doubt:
        return _("Your answer was marked again, from {before} to {now}, but I am not sure of it.")
    if not by_a_person and abs(rise) < ROUNDING:
        return _("Your answer was marked again. It stays at {now}, and is no longer provisional.")
    if not by_a_person and rise < 0:
        return _("Your practice answer was marked again, and went down from {before} to {now}.")
    if not by_a_person:
        return _("Good news: your answer was marked again, and went up from {before} to {now}.")
    if math.isclose(rise, 0, abs_tol=1e-9):
        return _("Your instructor read your answer, and the mark stays at {now}.")
    if rise > 0:
        return _("Your instructor read your answer, and raised it from {before} to {now}.")
    return _("Your instructor read your answer, and lowered it from {before} to {now}.")


def _with_its_exercise(submission_id: int) -> tuple[Submission, bool]:
    """Load an answer, and whether they have answered its question on another occasion.

    It takes two queries, since PostgreSQL takes longer to plan one large join.
    """
    its = Submission.objects.filter(id=submission_id).values("exercise")[:1]
    found = answering.loaded(Exercise.objects.select_related("person"))
    exercise = found.annotate(was_met=Exists(mistakes.other_occasions())).get(id=its)
    exercise.answers = list(exercise.submissions.select_related("grade").order_by("id"))
    for each in exercise.answers:
        if each.id == submission_id:
            return each, exercise.was_met
    raise Submission.DoesNotExist


def _improvement(submission: Submission) -> list[Line]:
    marked = [each for each in submission.exercise.answers if each.marks is not None]
    last = next((each for each in reversed(marked) if each.id < submission.id), None)
    if last is None or submission.marks is None or submission.exercise.kind == Exercise.Kind.TRIAL:
        return []
    if last.is_in_doubt or submission.is_in_doubt or _follows_a_look(submission):
        return []
    gain = (submission.marks or 0) - (last.marks or 0)
    if gain <= 0:
        return [aside(_("The same mark as your last attempt."))] if gain == 0 else []
    notice = _("▲ Up {marks} on your last attempt.").format(marks=n_marks(gain))
    had = _points_made(last)
    if had and (
        new := [said for text, said in _points_made(submission).items() if text not in had]
    ):
        notice += " " + _("New this time: {points}.").format(
            points="; ".join(each.rstrip(".") for each in new)
        )
    return [line(notice)]


def _follows_a_look(submission: Submission) -> bool:
    looked = submission.exercise.revealed_at
    return looked is not None and looked < submission.sent_at


def _points_made(submission: Submission) -> dict[str, str]:
    exercise, grade = submission.exercise, submission.explanation
    sight = visibility.of(exercise)
    return credited(exercise.version.content, submission.text, grade, sight) if grade else {}


def _best_attempt_note(submission: Submission) -> list[Line]:
    exercise, best = submission.exercise, attempts.counted(submission.exercise)
    if exercise.item and best and (best.marks or 0) > (submission.marks or 0):
        counts = _("Your best attempt counts: {mark}.")
        earned = provisionally(mark(best.marks, exercise.worth), is_in_doubt=best.is_in_doubt)
        return [aside(counts.format(mark=earned))]
    return []


def _which_question(exercise: Exercise) -> list[Line]:
    """Name the question if the student has moved on to another while this one was marked."""
    later = Exercise.objects.filter(person=exercise.person_id, asked_at__gt=exercise.asked_at)
    if not later.exists():
        return []
    question = excerpt(exercise.version.content.question, _MAX_QUOTE)
    return [aside(_("This was for: {question}").format(question=question))]
