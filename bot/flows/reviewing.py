"""The review queue: a card of similar answers, and one tap to mark them."""

import math
from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from bot.feedback import whole_points
from bot.messages import Line, Part, Tone, aside, bold, button, in_rows, line
from bot.news.marks import next_steps
from bot.news.notices import waiting_for
from bot.routes import action, chosen, step
from bot.turn import Turn
from bot.wording import dotted, excerpt, mark, n_answers, quoted
from classroom.enrolment import courses, roster
from classroom.errors import Refusal
from classroom.marks import learning, reviewing
from classroom.models import Exercise, Review, Submission
from classroom.studying import answering
from grading import Status
from grading.records import with_decimal_point

# What a card is about. "answers" are on it. "passed" were left for later, and make it a card of
# the queue. "then" are the answers that are to be shown next, one by one.
Card = dict[str, Any]

_MAX_CHOICES = 11
_MAX_NAMES = 3


@action
def review(turn: Turn, _argument: str = "") -> None:
    if not courses.is_instructor(turn.person):
        raise Refusal(_("That is for instructors. To see your own marks, send /progress."))
    waiting = waiting_for(turn.person)
    _go_on(turn, {"passed": []}, [bold(_("To review")), *waiting, ""] if waiting else [])


@action
def open_answer(turn: Turn, submission_id: int) -> None:
    _show(turn, {"answers": [submission_id]}, [], anew=True)


@action
def spot_check(turn: Turn, quiz_id: int) -> None:
    worth_it = [answer.id for answer in reviewing.worth_checking(turn.person, quiz_id)]
    news = _("These are the answers that I would learn most from.")
    _go_on(turn, {"then": worth_it}, [news, ""] if worth_it else [])


@action
def give_mark(turn: Turn, token: int, place: int) -> None:
    card = turn.take("card", token)
    _mark(turn, card, chosen(card["choices"], place))


@action
def pass_over(turn: Turn, token: int) -> None:
    card = turn.take("card", token)
    if "passed" in card:
        card["passed"] = [*card["passed"], *card["answers"]]
    _go_on(turn, card, [])


@action
def retry_failed(turn: Turn) -> None:
    if not (count := reviewing.retry_failed(turn.person)):
        raise Refusal(_("No answer is waiting to be tried again."))
    news = _("Trying {answers} again. Any that I fail on once more will come back to /review.")
    turn.update(
        news.format(answers=n_answers(count)), buttons=[[button(_("Review the rest"), "review")]]
    )


@action
def mark_apart(turn: Turn, token: int) -> None:
    _one_by_one(turn, turn.take("card", token), [])


@action
def ask_comment(turn: Turn, token: int) -> None:
    turn.held("card", token)
    turn.expect("take_comment", token=token)
    turn.reply(_("Type a comment. It goes out with the mark that you tap next."))


@step
def take_comment(turn: Turn, text: str) -> None:
    answering.check_note(text)
    card = turn.take("card", turn.notes["token"])
    turn.expect(None)
    _show(turn, card | {"comment": text}, [])


@action
def ask_other_mark(turn: Turn, token: int) -> None:
    turn.held("card", token)
    turn.expect("take_other_mark", token=token)
    turn.reply(_("Type the mark as a number."))


@step
def take_other_mark(turn: Turn, text: str) -> None:
    try:
        marks = float(with_decimal_point(text.partition("/")[0]))
    except ValueError:
        raise Refusal(_("Type the mark as a number, or send /cancel.")) from None
    card = turn.take("card", turn.notes["token"])
    turn.expect(None)
    _mark(turn, card, marks)


def _mark(turn: Turn, card: Card, marks: float) -> None:
    answers = reviewing.answers(turn.person, card["answers"])
    exercise = answers[0].exercise
    if exercise.worth != card["worth"]:
        raise Refusal(_("The question's marks have changed since. Send /review to see it afresh."))
    # A regrade or a colleague may have raised one since, and "Keep" must not take that back unseen.
    seen = zip(answers, card["marks"], strict=True)
    if any(each.marks != was and (each.marks or 0) > marks for each, was in seen):
        news = _("This mark has changed since I showed it to you, so please look again.")
        _one_by_one(turn, card, [news, ""])
        return
    regraded = reviewing.mark(turn.person, card["answers"], marks, card.get("comment", ""))
    given = mark(marks, exercise.worth)
    if exercise.person == turn.person:
        news = _("✔ {mark}. I will remember that for this question.").format(mark=given)
        if exercise.kind == Exercise.Kind.TRIAL:
            turn.expect("take_answer", exercise=exercise.id)
            news += " " + _("Type another answer to try it.")
        turn.update(news, buttons=next_steps(exercise)[-1:])
        return
    news = _("✔ {mark} for {names}.").format(mark=given, names=_names(answers))
    if regraded:
        news += " " + _("Regrading {answers} like it.").format(answers=n_answers(regraded))
    # It stays in the chat above the next card, so that a slip of the finger can be put right.
    undo = turn.hold("marked", {"answers": card["answers"]})
    turn.update(
        news, aside(quoted(answers[0].text, 100)), buttons=[[button(_("Change"), "remark", undo)]]
    )
    if "passed" in card or "then" in card:
        _go_on(turn, card, [])


@action
def remark(turn: Turn, token: int) -> None:
    _show(turn, turn.held("marked", token), [], anew=True)


def _one_by_one(turn: Turn, card: Card, preface: Sequence[Part]) -> None:
    _go_on(turn, card | {"then": [*card["answers"], *card.get("then", [])]}, preface)


def _go_on(turn: Turn, card: Card, preface: Sequence[Part]) -> None:
    rest = {key: card[key] for key in ("passed", "then") if key in card}
    if card.get("then"):
        _show(turn, rest | {"answers": card["then"][:1], "then": card["then"][1:]}, preface)
    elif "passed" not in card:
        turn.update(_("That is all of them."))
    elif batch := next(reviewing.queue(turn.person, card["passed"]), None):
        _show(turn, rest | {"answers": [each.id for each in batch.answers]}, preface)
    elif card["passed"]:
        turn.update(_("That is the end of the queue. What you left for later keeps its mark."))
    else:
        turn.update(_("Nothing is waiting for review. 🎉"))


def _show(turn: Turn, card: Card, preface: Sequence[Part], *, anew: bool = False) -> None:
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
        lines.append(line(text) if is_own else line(bold(_names(same)), ": ", text))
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


def _names(answers: list[Submission]) -> str:
    places = dict.fromkeys((each.exercise.person_id, each.exercise.course_id) for each in answers)
    names = [excerpt(roster.name_of(*place), 40) for place in list(places)[:_MAX_NAMES]]
    if len(places) > _MAX_NAMES:
        names.append(_("and {n} more").format(n=len(places) - _MAX_NAMES))
    return ", ".join(names)


def _choices(worth: float, *present: float | None) -> list[float]:
    step = 0.5 if worth * 2 < _MAX_CHOICES else math.ceil(worth / (_MAX_CHOICES - 1))
    steps = {n * step for n in range(math.ceil(worth / step))}
    return sorted({*steps, worth, *(each for each in present if each is not None)})
