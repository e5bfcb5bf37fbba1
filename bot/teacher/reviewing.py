"""Working through the review queue, a card at a time."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from bot.messages.mentions import words_of
from bot.messages.next_steps import next_steps
from bot.messages.parts import Part, aside, bold, button, filled, line
from bot.messages.wording import mark, n_answers, quoted
from bot.notifications.notices import waiting_for
from bot.runtime.registry import action, chosen, step
from bot.runtime.turn import Turn
from bot.teacher import lasting_comments, review_card
from bot.teacher.review_card import TOPIC, Card
from classroom.enrolment import courses
from classroom.errors import Refusal, Stale
from classroom.marks import findings, likeness, reviewing, scale
from classroom.marks.seen import Seen
from classroom.models import Exercise, Submission
from classroom.studying import appeals
from grading.language.typography import with_decimal_point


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
    worth_it = [
        {"answers": [answer.id]} for answer in reviewing.worth_checking(turn.person, quiz_id)
    ]
    notice = _("These are the answers that I would learn most from.")
    _go_on(turn, {"then": worth_it}, [notice, ""] if worth_it else [])


@action
def give_mark(turn: Turn, token: int, place: int) -> None:
    card = turn.take(TOPIC, token)
    _mark(turn, card, chosen(card["choices"], place))


@action
def tick_point(turn: Turn, token: int, place: int, is_ticked: int) -> None:
    card = turn.held(TOPIC, token)
    point = chosen(card["points"], place)
    ticks = [each for each in review_card.ticks_on(card) if each != point]
    card.pop("refused", None)
    _redraw(turn, card | {"ticks": ticks + [point] * bool(is_ticked)}, token)


@action
def give_ticks(turn: Turn, token: int) -> None:
    card = turn.take(TOPIC, token)
    _mark(turn, card, None, review_card.ticks_on(card))


@action
def give_mine(turn: Turn, token: int) -> None:
    card = turn.take(TOPIC, token)
    _mark(turn, card, card.get("refused"), card.get("ticks"))


@action
def leave_mark(turn: Turn, token: int) -> None:
    card = turn.take(TOPIC, token)
    if "passed" in card or card.get("then"):
        _pass(turn, card)
    else:
        turn.update(_("Left as it is."))


@action
def pass_over(turn: Turn, token: int) -> None:
    _pass(turn, turn.take(TOPIC, token))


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
    card = turn.take(TOPIC, token)
    typed = {"comment": card["comment"]} if "comment" in card else {}
    _show_first(turn, card, [typed | {"answers": [id]} for id in card["answers"]])


@action
def ask_comment(turn: Turn, token: int) -> None:
    turn.held(TOPIC, token)
    turn.expect("take_comment", token=token)
    turn.reply(_("Type a comment. It goes out with the mark that you tap next."))


@step
def take_comment(turn: Turn, text: str) -> None:
    appeals.check_note(text)
    card = turn.take(TOPIC, turn.notes["token"])
    turn.expect(None)
    _redraw(turn, card | {"comment": text})


@action
def drop_comment(turn: Turn, token: int) -> None:
    """Take back the comment that was just typed, or else the saved one."""
    card = turn.held(TOPIC, token)
    _redraw(turn, card if card.pop("comment", "") else card | {"drop_comment": True}, token)


@action
def ask_other_mark(turn: Turn, token: int) -> None:
    turn.held(TOPIC, token)
    turn.expect("take_other_mark", token=token)
    turn.reply(_("Type the mark as a number."))


@step
def take_other_mark(turn: Turn, text: str) -> None:
    card = turn.take(TOPIC, turn.notes["token"])
    try:
        marks, *out_of = (float(with_decimal_point(each)) for each in text.split("/", 1))
    except ValueError:
        raise Refusal(_("Type the mark as a number, or send /cancel.")) from None
    if out_of not in ([], [card["worth"]]):
        raise Refusal(_("Give a mark from 0 to {most:g}.").format(most=card["worth"]))
    turn.expect(None)
    _mark(turn, card, marks)


@action
def remark(turn: Turn, token: int) -> None:
    answers = reviewing.answers(turn.person, turn.held("marked", token)["answers"])
    first, *rest = ({"answers": _ids(alike)} for alike in likeness.in_one_state(answers))
    review_card.show(turn, first | ({"then": rest} if rest else {}), [], anew=True)


def _mark(turn: Turn, card: Card, marks: float | None, ticks: list[str] | None = None) -> None:
    seen, comment = review_card.seen_on(card), card.get("comment", "")
    try:
        done = reviewing.mark(
            turn.person, seen, marks, comment, ticks, drop_comment="drop_comment" in card
        )
    except Stale:
        if ticks is None:
            card.pop("ticks", None)
        _show_first(turn, card, _afresh(turn, card, is_refused=True, marks=marks))
        return
    answers = done.answers
    exercise, given = answers[0].exercise, mark(done.marks, done.out_of)
    if exercise.person == turn.person:
        notice = f"✔ {given}."
        if not (done.is_kept or answers[0].has_files or findings.is_open(exercise.version.content)):
            notice += " " + _("I will remember that for this question.")
        if exercise.kind == Exercise.Kind.TRIAL:
            turn.expect("take_answer", exercise=exercise.id)
            notice += " " + _("Type another answer to try it.")
        turn.update(notice, buttons=next_steps(exercise)[-1:])
        return
    said: list[Part] = [
        filled(_("✔ {mark} for {names}."), mark=given, names=review_card.names_of(answers))
    ]
    if done.is_kept:
        said += [" ", _("They keep it, and later answers are marked by the key.")]
    elif done.regraded:
        again = _("I am checking {answers} again with that in mind.")
        said += [" ", again.format(answers=n_answers(done.regraded))]
    # It stays in the chat above the next card, so that a slip of the finger can be put right.
    undo = turn.hold("marked", {"answers": card["answers"], "seen": list(map(Seen.of, answers))})
    words = words_of(likeness.copies(answers)[0], quoted(answers[0].text, 100))
    turn.update(
        line(*said),
        aside(words),
        buttons=[lasting_comments.offer(answers, undo), [button(_("Change"), "remark", undo)]],
    )
    if "passed" in card or "then" in card:
        _go_on(turn, card, [])


def _redraw(turn: Turn, card: Card, token: int | None = None) -> None:
    """Show a card again, and say so if its answers have changed under it."""
    cards = _afresh(turn, card)
    if len(cards) == 1 and "why" not in cards[0]:
        review_card.show(turn, card, [], token=token)
        return
    if token:
        turn.take(TOPIC, token)
    _show_first(turn, card, cards)


def _afresh(
    turn: Turn, card: Card, *, is_refused: bool = False, marks: float | None = None
) -> list[Card]:
    """A card for each state that its answers are now in, with what was typed and still fits."""
    seen = {each.id: each for each in review_card.seen_on(card)}
    cards = []
    for alike in likeness.in_one_state(reviewing.answers(turn.person, card["answers"])):
        is_regraded = seen[alike[0].id].is_regraded(alike[0])
        kept = ("comment",) if is_regraded else ("comment", "ticks")
        fresh = {key: card[key] for key in kept if key in card} | {"answers": _ids(alike)}
        why = [seen[each.id].why_stale(each) for each in alike]
        reason = next(filter(None, why), "")
        if is_refused and not is_regraded:
            question = alike[0].exercise.version.content
            fresh["refused"] = scale.mark_for(question, marks, card.get("ticks", card["found"]))
        if is_refused:
            reason = f"{_('Your mark was not saved.')} {reason}".strip()
        cards.append(fresh | ({"why": reason} if reason else {}))
    return cards


def _ids(answers: list[Submission]) -> list[int]:
    return [each.id for each in answers]


def _pass(turn: Turn, card: Card) -> None:
    if "passed" in card:
        card["passed"] = [*card["passed"], *card["answers"]]
    _go_on(turn, card, [])


def _show_first(turn: Turn, card: Card, cards: list[Card]) -> None:
    """Put those cards in this one's place."""
    if len(cards) == 1 and "then" not in card:
        review_card.show(
            turn, {key: card[key] for key in ("passed",) if key in card} | cards[0], []
        )
    else:
        _go_on(turn, card | {"then": [*cards, *card.get("then", [])]}, [])


def _go_on(turn: Turn, card: Card, preface: Sequence[Part]) -> None:
    rest = {key: card[key] for key in ("passed", "then") if key in card}
    if card.get("then"):
        review_card.show(turn, rest | card["then"][0] | {"then": card["then"][1:]}, preface)
    elif "passed" not in card:
        turn.update(_("That is all of them."))
    elif batch := reviewing.next_batch(turn.person, card["passed"]):
        review_card.show(turn, rest | {"answers": _ids(batch)}, preface)
    elif card["passed"]:
        turn.update(_("That is the end of the queue. What you left for later stays as it is."))
    else:
        turn.update(_("Nothing is waiting for review. 🎉"))
