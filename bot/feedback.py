"""Telling a student their mark, what earned it, and what to do next."""

import math

from django.utils import timezone

import grading
from bot.cues import cue
from bot.messages import Button, Line, Message, Tone, aside, bold, button, italic, line, message
from bot.wording import counted, excerpt, mark
from classroom import answering
from classroom.models import Exercise, Submission
from grading import PointResult, Status, Verdict
from grading.result import Span

_MAX_NUDGES = 3
_MAX_QUOTE = 200


def graded(submission: Submission) -> Message:
    exercise = submission.exercise
    grade = submission.grades.get(run=submission.run)
    reveal = answering.may_see_missed_points(exercise)
    lines = explain(exercise.version.content, submission.text, grade.result, reveal=reveal)
    best = answering.counted_grade(exercise)
    if exercise.item and best and best.marks > grade.marks:
        lines.append(aside(f"Your best attempt counts: {mark(best.marks, best.max_marks)}."))
    if exercise.item and not answering.why_closed(exercise, timezone.now()):
        lines.append(aside(f"{counted(answering.attempts_left(exercise), 'attempt')} left."))
    return message(*lines, *_which_question(exercise), buttons=next_steps(exercise))


def not_graded(submission: Submission) -> Message:
    return message(
        "Sorry, I could not mark that answer. It is saved, and it did not use an attempt. "
        "Try putting it another way.",
        *_which_question(submission.exercise),
        buttons=next_steps(submission.exercise),
    )


def next_steps(exercise: Exercise) -> list[list[Button]]:
    row = []
    if not answering.why_closed(exercise, timezone.now()):
        row.append(button("Try again", "again", exercise.id))
    if answering.may_see_model_answer(exercise):
        row.append(button("Show model answer", "model", exercise.id))
    return [row] if exercise.item else [row, [button("Next question", "practice")]]


def explain(
    question: grading.Question, answer: str, grade: grading.Grade, *, reveal: bool
) -> list[Line]:
    """The mark and its reasons. Without `reveal`, no point that was not made is named."""
    by_status = {
        status: [point for point in grade.points if point.status is status] for status in Status
    }
    lines = [line(bold(mark(grade.marks, grade.max_marks)), "  ", _headline(grade), tone=Tone.MARK)]
    for point in by_status[Status.MATCHED]:
        lines.append(_quoting("✓ ", point.text, answer, point.evidence, Tone.RIGHT))
    for point in by_status[Status.CONTRADICTED]:
        claim = f"This goes against “{point.text}”" if reveal else "This part is not right"
        lines.append(_quoting("✗ ", claim, answer, point.evidence, Tone.WRONG))
    for idea in grade.wrong:
        cost = f" (costs {counted(idea.penalty, 'mark')})" if idea.penalty else ""
        lines.append(_quoting("✗ ", f"A common mistake{cost}", answer, idea.evidence, Tone.WRONG))
        if idea.feedback:
            lines.append(line(idea.feedback, tone=Tone.WRONG))

    missed = by_status[Status.MISSED]
    if needed := _points_needed(question, grade, missed):
        lines += _name(missed, needed) if reveal else _nudge(question, missed, needed)
    elif not reveal and grade.verdict is not Verdict.CORRECT:
        hints = _hints(question, by_status[Status.CONTRADICTED])
        lines += [line("Hint: ", hint, tone=Tone.MISSING) for hint in hints]
    if grade.note:
        lines.append(line(grade.note))
    if grade.provisional:
        lines.append(aside("I am not sure about this one, so the mark is provisional."))
    return lines


def _headline(grade: grading.Grade) -> str:
    match grade.verdict:
        case Verdict.CORRECT:
            return "Correct"
        case Verdict.CONTRADICTORY:
            return "Partly right" if grade.marks else "Not quite"
        case Verdict.PARTIAL:
            return "Nearly there" if grade.marks > grade.max_marks / 2 else "Partly there"
        case Verdict.INCORRECT:
            return "Not yet"


def _quoting(sign: str, claim: str, answer: str, evidence: tuple[Span, ...], tone: Tone) -> Line:
    words = excerpt(" … ".join(_passages(answer, evidence)), _MAX_QUOTE)
    if not words:
        return line(sign, claim, tone=tone)
    return line(sign, claim.rstrip("."), ": ", italic(f"“{words}”"), tone=tone)


def _passages(answer: str, evidence: tuple[Span, ...]) -> list[str]:
    """The student's words, with spans that touch run together."""
    joined: list[Span] = []
    for start, end in sorted(evidence):
        if joined and not answer[joined[-1][1] : start].strip():
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return [answer[start:end] for start, end in joined]


def _points_needed(
    question: grading.Question, grade: grading.Grade, missed: list[PointResult]
) -> int:
    """How many missed points count as missing: of "any two of five", at most two."""
    if grade.verdict is Verdict.CORRECT or not missed:
        return 0
    weights = {point.id: point.weight for point in question.points}
    if sum(weights.values()) <= question.marks:
        return len(missed)
    made = sum(weights.get(p.id, 1) for p in grade.points if p.status is Status.MATCHED)
    heaviest = max(weights.get(point.id, 1) for point in missed)
    return min(max(math.ceil((question.marks - made) / heaviest), 0), len(missed))


def _name(missed: list[PointResult], needed: int) -> list[Line]:
    if needed == len(missed):
        return [line("○ Missed: ", point.text, tone=Tone.MISSING) for point in missed]
    return [
        line(f"You needed any {'one' if needed == 1 else needed} of these:", tone=Tone.MISSING),
        *(line("○ ", point.text, tone=Tone.MISSING) for point in missed),
    ]


def _nudge(question: grading.Question, missed: list[PointResult], needed: int) -> list[Line]:
    lines = ["○ One point is missing." if needed == 1 else f"○ {needed} points are missing."]
    if hints := _hints(question, missed):
        lines += [f"Hint: {hint}" for hint in hints[:needed]]
    else:
        cues = [outline for point in missed if (outline := cue(point.text, question.question))]
        lines += [f"Cue: {outline}" for outline in cues[: min(needed, _MAX_NUDGES)]]
    return [line(text, tone=Tone.MISSING) for text in lines]


def _hints(question: grading.Question, points: list[PointResult]) -> list[str]:
    own = list(dict.fromkeys(point.hint for point in points if point.hint))
    return own[:_MAX_NUDGES] or ([question.hint] if question.hint else [])


def _which_question(exercise: Exercise) -> list[Line]:
    """Name the question if the student has moved on to another while this one was marked."""
    if not exercise.person.exercises.filter(asked_at__gt=exercise.asked_at).exists():
        return []
    return [aside(f"This was for: {excerpt(exercise.version.content.question, _MAX_QUOTE)}")]
