"""Working through the review queue, a card at a time."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from bot.messages.next_steps import next_steps
from bot.messages.parts import Part, aside, bold, button
from bot.messages.wording import mark, n_answers, quoted
from bot.notifications.notices import waiting_for
from bot.runtime.registry import action, chosen, step
from bot.runtime.turn import Turn
from bot.teacher import review_card
from bot.teacher.review_card import Card
from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.marks import findings, reviewing
from classroom.models import Exercise, Submission
from classroom.studying import appeals
from grading.language.typography import with_decimal_point
from grading.total import marks_for_ticks


@action
def review(turn: Turn, _argument: str = "") -> None:
    if not courses.is_instructor(turn.person):
        raise Refusal(_("That is for instructors. To see your own marks, send /progress."))
    waiting = waiting_for(turn.person)
    _go_on(turn, {"passed": []}, [bold(_("To review")), *waiting, ""] if waiting else [])


@action
def open_answer(turn: Turn, submission_id: int) -> None:
    review_card.show(turn, {"answers": [submission_id]}, [], anew=True)


@action
def spot_check(turn: Turn, quiz_id: int) -> None:
    worth_it = [answer.id for answer in reviewing.worth_checking(turn.person, quiz_id)]
    notice = _("These are the answers that I would learn most from.")
    _go_on(turn, {"then": worth_it}, [notice, ""] if worth_it else [])


@action
def give_mark(turn: Turn, token: int, place: int) -> None:
    card = turn.take("card", token)
    marks = chosen(card["choices"], place)
    # Keeping a mark confirms the ticks that were found, if the instructor has left them alone.
    is_confirmed = marks == card["marks"][0] and "ticks" not in card and not card["is_contested"]
    _mark(turn, card, marks, card["found"] if is_confirmed else None)


@action
def tick_point(turn: Turn, token: int, place: int, is_ticked: int) -> None:
    card = turn.held("card", token)
    _check_worth(turn, card)
    point = chosen(card["points"], place)
    ticks = [each for each in review_card.ticks_on(card) if each != point]
    review_card.show(turn, card | {"ticks": ticks + [point] * bool(is_ticked)}, [], token=token)


@action
def give_ticks(turn: Turn, token: int) -> None:
    card = turn.take("card", token)
    exercise = _check_worth(turn, card)[0].exercise
    ticks = review_card.ticks_on(card)
    _mark(turn, card, marks_for_ticks(exercise.version.content, ticks), ticks)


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
    notice = _("Trying {answers} again. Any that I fail on once more will come back to /review.")
    turn.update(
        notice.format(answers=n_answers(count)), buttons=[[button(_("Review the rest"), "review")]]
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
    appeals.check_note(text)
    card = turn.take("card", turn.notes["token"])
    turn.expect(None)
    review_card.show(turn, card | {"comment": text}, [])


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


def _check_worth(turn: Turn, card: Card) -> list[Submission]:
    answers = reviewing.answers(turn.person, card["answers"])
    if answers[0].exercise.worth != card["worth"]:
        raise Refusal(_("The question's marks have changed since. Send /review to see it afresh."))
    return answers


def _mark(turn: Turn, card: Card, marks: float, ticks: list[str] | None = None) -> None:
    answers = _check_worth(turn, card)
    exercise = answers[0].exercise
    # A regrade or a colleague may have raised one since, and "Keep" must not take that back unseen.
    seen = zip(answers, card["marks"], strict=True)
    if any(each.marks != was and (each.marks or 0) > marks for each, was in seen):
        notice = _("This mark has changed since I showed it to you, so please look again.")
        _one_by_one(turn, card, [notice, ""])
        return
    done = reviewing.mark(turn.person, card["answers"], marks, card.get("comment", ""), ticks)
    given = mark(marks, exercise.worth)
    if exercise.person == turn.person:
        notice = f"✔ {given}."
        if not done.is_kept and not findings.is_open(exercise.version.content):
            notice += " " + _("I will remember that for this question.")
        if exercise.kind == Exercise.Kind.TRIAL:
            turn.expect("take_answer", exercise=exercise.id)
            notice += " " + _("Type another answer to try it.")
        turn.update(notice, buttons=next_steps(exercise)[-1:])
        return
    notice = _("✔ {mark} for {names}.").format(mark=given, names=review_card.names_of(answers))
    if done.is_kept:
        notice += " " + _("They keep it, and later answers are marked by the key.")
    elif done.regraded:
        again = _("I am checking {answers} again with that in mind.")
        notice += " " + again.format(answers=n_answers(done.regraded))
    # It stays in the chat above the next card, so that a slip of the finger can be put right.
    undo = turn.hold("marked", {"answers": card["answers"]})
    turn.update(
        notice, aside(quoted(answers[0].text, 100)), buttons=[[button(_("Change"), "remark", undo)]]
    )
    if "passed" in card or "then" in card:
        _go_on(turn, card, [])


@action
def remark(turn: Turn, token: int) -> None:
    review_card.show(turn, turn.held("marked", token), [], anew=True)


def _one_by_one(turn: Turn, card: Card, preface: Sequence[Part]) -> None:
    _go_on(turn, card | {"then": [*card["answers"], *card.get("then", [])]}, preface)


def _go_on(turn: Turn, card: Card, preface: Sequence[Part]) -> None:
    rest = {key: card[key] for key in ("passed", "then") if key in card}
    if card.get("then"):
        review_card.show(
            turn, rest | {"answers": card["then"][:1], "then": card["then"][1:]}, preface
        )
    elif "passed" not in card:
        turn.update(_("That is all of them."))
    elif batch := next(reviewing.queue(turn.person, card["passed"]), None):
        review_card.show(turn, rest | {"answers": [each.id for each in batch]}, preface)
    elif card["passed"]:
        turn.update(_("That is the end of the queue. What you left for later stays as it is."))
    else:
        turn.update(_("Nothing is waiting for review. 🎉"))
