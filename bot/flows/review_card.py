"""A card of similar answers as an instructor sees it, with a button for each mark."""

import math
from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from bot.feedback import whole_points
from bot.messages import Line, Part, Tone, aside, bold, button, in_rows, line
from bot.turn import Turn
from bot.wording import dotted, excerpt, mark
from classroom.enrolment import roster
from classroom.marks import learning, reviewing
from classroom.models import Exercise, Review, Submission
from grading import Status

# What a card is about. "answers" are on it. "passed" were left for later, and make it a card of
# the queue. "then" are the answers that are to be shown next, one by one.
Card = dict[str, Any]

_MAX_CHOICES = 11
_MAX_NAMES = 3


def show(turn: Turn, card: Card, preface: Sequence[Part], *, anew: bool = False) -> None:
    answers = reviewing.answers(turn.person, card["answers"])
    first, exercise = answers[0], answers[0].exercise
    question, worth = exercise.version.content, exercise.worth
    waiting = first.reviews.filter(closed_at=None).first()
    choices = _choices(worth, first.marks, waiting.proposed if waiting else None)
    shown = {"choices": choices, "worth": worth, "marks": [each.marks for each in answers]}
    token = turn.hold("card", card | shown)
    marks = [
        button(
            _("Keep {mark}").format(mark=mark(each, worth))
            if each == first.marks
            else mark(each, worth),
            "give_mark",
            token,
            place,
        )
        for place, each in enumerate(choices)
    ]
    keep = [marks.pop(choices.index(first.marks))] if first.marks in choices else []
    if worth * 2 >= _MAX_CHOICES:
        marks.append(button(_("Other"), "ask_other_mark", token))
    is_own = exercise.person == turn.person
    kind = _("practice") if exercise.kind == Exercise.Kind.PRACTICE else None
    has_failed = waiting is not None and waiting.reason == Review.Reason.UNGRADED
    left = None
    if "passed" in card:
        in_queue = reviewing.waiting(turn.person).exclude(submission__in=card["passed"])
        left = _("{n} left").format(n=in_queue.count())
    (turn.reply if anew else turn.update)(
        *preface,
        line(bold(_heading(waiting, worth)), " · ", dotted(exercise.course.name, kind, left)),
        excerpt(question.question, 400),
        aside(_("Model answer: {answer}").format(answer=excerpt(question.model_answer, 400))),
        "",
        *_answers(answers, is_own=is_own),
        *_points(first),
        *[aside(_("One tap marks all {n}.").format(n=len(answers)))] * (len(answers) > 1),
        *([line("💬 ", card["comment"])] if card.get("comment") else []),
        buttons=[
            keep + [button(_("Retry the grader"), "retry_failed")] * has_failed,
            *in_rows(marks, 3 if len(marks) in (5, 6, 9) else 4),
            [button(_("Comment"), "ask_comment", token)] * (not is_own)
            + [button(_("One by one"), "mark_apart", token)] * (len(answers) > 1)
            + [button(_("Later"), "pass_over", token)] * ("passed" in card or "then" in card),
        ],
    )


def _heading(waiting: Review | None, worth: float) -> str:
    if waiting is None:
        return _("Your mark?")
    return {
        Review.Reason.APPEAL: _("Appeal"),
        Review.Reason.UNGRADED: _("I could not mark this"),
        Review.Reason.LOWER: _("A regrade gives {mark}").format(mark=mark(waiting.proposed, worth)),
        Review.Reason.UNSURE: _("I am unsure"),
    }[Review.Reason(waiting.reason)]


def _answers(answers: list[Submission], *, is_own: bool) -> list[Line]:
    wordings: dict[str, list[Submission]] = {}
    for answer in answers:
        wordings.setdefault(learning.sameness(answer.text), []).append(answer)
    lines = []
    for same in wordings.values():
        # In full, since the mark may hang on any part of it.
        text = f"“{same[0].text}”"
        lines.append(line(text) if is_own else line(bold(names_of(same)), ": ", text))
        appeals = Review.objects.filter(submission__in=same, closed_at=None).exclude(note="")
        lines += [
            aside(_("They say: {note}").format(note=each.note)) for each in appeals[:_MAX_NAMES]
        ]
    return lines


def _points(answer: Submission) -> list[Line]:
    signs = {
        Status.MATCHED: ("✓ ", Tone.RIGHT),
        Status.MISSED: ("○ ", Tone.MISSING),
        Status.CONTRADICTED: ("✗ ", Tone.WRONG),
    }
    grade = answer.explanation
    points = whole_points(answer.exercise.version.content, grade) if grade else []
    if len(points) < 2:
        return []
    return [line(signs[p.status][0], excerpt(p.text, 100), tone=signs[p.status][1]) for p in points]


def names_of(answers: list[Submission]) -> str:
    places = dict.fromkeys((each.exercise.person_id, each.exercise.course_id) for each in answers)
    names = [excerpt(roster.name_of(*place), 40) for place in list(places)[:_MAX_NAMES]]
    if len(places) > _MAX_NAMES:
        names.append(_("and {n} more").format(n=len(places) - _MAX_NAMES))
    return ", ".join(names)


def _choices(worth: float, *present: float | None) -> list[float]:
    step = 0.5 if worth * 2 < _MAX_CHOICES else math.ceil(worth / (_MAX_CHOICES - 1))
    steps = {n * step for n in range(math.ceil(worth / step))}
    return sorted({*steps, worth, *(each for each in present if each is not None)})
