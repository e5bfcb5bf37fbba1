"""A card of similar answers as an instructor sees it, with points to tick and marks to give."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from bot.messages.mentions import listed, named, words_of
from bot.messages.parts import (
    Button,
    File,
    Line,
    Part,
    Tone,
    aside,
    bold,
    button,
    filled,
    in_rows,
    line,
    message,
)
from bot.messages.threads import attempts
from bot.messages.wording import dotted, excerpt, mark
from bot.runtime.turn import Turn, send
from classroom.enrolment import roster
from classroom.marks import findings, likeness, reviewing, scale
from classroom.marks.seen import Seen
from classroom.models import Exercise, Review, Submission
from classroom.reports import insight
from grading import Grade, Question, Status
from grading.total import marks_for_ticks

# What a card is about. "answers" are on it, and "seen" is what it showed of each. "passed" were
# left for later, and make it a card of the queue. "then" are the cards to be shown next.
# "ticks", "comment" and "drop_comment" are the instructor's, once they have touched one. "refused"
# is a mark of theirs that was not saved, and "why" says what had changed.
Card = dict[str, Any]

TOPIC = "review"

_MAX_NAMES = 3
# Telegram takes 100 buttons under a message.
_MAX_POINTS = 60
_MAX_ONE_TO_A_ROW = 6


def show(
    turn: Turn, card: Card, preface: Sequence[Part], *, anew: bool = False, token: int | None = None
) -> None:
    answers = reviewing.answers(turn.person, card["answers"])
    first, exercise = answers[0], answers[0].exercise
    question, worth = exercise.version.content, exercise.worth
    waiting, found = first.open_review, first.findings_to_review
    proposed = waiting.proposed if waiting else None
    present = [first.marks, proposed]
    shown: Card = {
        "choices": sorted({*scale.steps(worth), *(each for each in present if each is not None)}),
        "worth": worth,
        "seen": [Seen.of(each) for each in answers],
        "points": [point.id for point in findings.tickable(question)[:_MAX_POINTS]],
        "found": findings.ticks_in(question, found),
    }
    if "seen" not in card:
        _send_files(turn, answers)
    card = card | shown
    warning: list[Part] = [line(bold(card.pop("why"))), ""] if "why" in card else []
    token = turn.hold(TOPIC, card, token)
    is_own = exercise.person == turn.person
    kind = _("practice") if exercise.kind == Exercise.Kind.PRACTICE else None
    has_failed = waiting is not None and waiting.reason == Review.Reason.UNGRADED
    has_comment = bool(card.get("comment") or (first.comment and "drop_comment" not in card))
    set_aside = _("Does not count: {why}.").format(why=first.get_set_aside_display())
    left = None
    if "passed" in card:
        in_queue = reviewing.waiting(turn.person).exclude(submission__in=card["passed"])
        left = _("{n} left").format(n=in_queue.count())
    (turn.reply if anew else turn.update)(
        *preface,
        *warning,
        line(bold(_heading(waiting, worth)), " · ", dotted(exercise.course.name, kind, left)),
        excerpt(question.question, 400),
        aside(_("Model answer: {answer}").format(answer=excerpt(question.model_answer, 400))),
        *([aside(excerpt(question.explanation, 400))] if question.explanation else []),
        "",
        *_answers(answers, is_own=is_own),
        *_findings(question, found),
        *([aside(set_aside)] if first.set_aside else []),
        *_given(first, card),
        *_advice(answers, card),
        *([line("💬 ", words_of(answers, card["comment"]))] if card.get("comment") else []),
        buttons=[
            *_choice(card, token),
            *_ticks(question, card, token),
            *_marks(first, card, token),
            [button(_("Retry the grader"), "retry_failed")] * has_failed,
            [button(_("Comment"), "ask_comment", token)] * (not is_own)
            + [button(_("Remove the comment"), "drop_comment", token)] * has_comment
            + [button(_("One by one"), "mark_apart", token)] * (len(answers) > 1)
            + [button(_("Later"), "pass_over", token)] * ("passed" in card or "then" in card),
        ],
    )


def seen_on(card: Card) -> list[Seen]:
    return [Seen(*each) for each in card["seen"]]


def ticks_on(card: Card) -> list[str]:
    return list(card["ticks" if "ticks" in card else "found"])


def names_of(answers: list[Submission], *, bold: bool = False) -> Line:
    places = dict.fromkeys((each.exercise.person_id, each.exercise.course_id) for each in answers)
    shown = [roster.place_of(*place) for place in list(places)[:_MAX_NAMES]]
    more = [_("and {n} more").format(n=len(places) - _MAX_NAMES)] * (len(places) > _MAX_NAMES)
    return listed([*(named(each, 40, bold=bold) for each in shown), *more])


def _send_files(turn: Turn, answers: list[Submission]) -> None:
    """Send photos and voice notes ahead of their card, which can then be rewritten at each tap."""
    for answer in answers:
        if files := tuple(File(id=each.id, is_photo=each.is_photo) for each in answer.files.all()):
            whose = message(filled(_("From {name}"), name=names_of([answer])))
            send(turn.identity, whose.model_copy(update={"files": files}))


def _heading(waiting: Review | None, worth: float) -> str:
    if waiting is None:
        return _("Your mark?")
    lower = _("A regrade gives {mark}").format(mark=mark(waiting.proposed, worth))
    return {
        Review.Reason.APPEAL: dotted(_("Appeal"), lower * (waiting.proposed is not None)),
        Review.Reason.UNGRADED: _("I could not mark this"),
        Review.Reason.LOWER: lower,
        Review.Reason.UNSURE: _("I am unsure"),
        Review.Reason.OPEN: _("For you to mark"),
    }[Review.Reason(waiting.reason)]


def _answers(answers: list[Submission], *, is_own: bool) -> list[Line]:
    lines = []
    for same in likeness.copies(answers):
        # In full, since the mark may hang on any part of it.
        text = words_of(same, f"“{same[0].text}”")
        lines.append(line(text) if is_own else line(names_of(same, bold=True), ": ", text))
        picked = findings.in_words(same[0].exercise.version.content, same[0].text)
        lines += [aside(words_of(same, excerpt(picked, 400)))] * (picked != same[0].text)
        for each in same:
            lines += _appeal(each, is_alone=len(same) == 1)
    return lines


def _appeal(answer: Submission, *, is_alone: bool) -> list[Line]:
    """A student's reasons for an appeal, and every attempt if they made several."""
    if not (review := answer.open_review) or not answer.is_appealed:
        return []
    lines = [filled(_("They say: {note}"), note=words_of([answer], each)) for each in review.notes]
    lines += attempts(answer.exercise) if len(answer.exercise.answers) > 1 else []
    whose = [] if is_alone or not lines else [line(names_of([answer]), ":")]
    return [aside(each) for each in (*whose, *lines)]


def _findings(question: Question, grade: Grade | None) -> list[Line]:
    """What was found of each point. It quotes nothing, since the answer is just above."""
    if grade is None:
        return []
    lines = []
    for point in grade.points:
        sign, tone = {
            Status.MATCHED: ("✓ ", Tone.RIGHT) if point.is_made else ("◐ ", Tone.MISSING),
            Status.MISSED: ("○ ", Tone.MISSING),
            Status.CONTRADICTED: ("✗ ", Tone.WRONG),
        }[point.status]
        lines.append(line(sign, dotted(excerpt(point.text, 100), point.reason), tone=tone))
    for idea in grade.wrong:
        is_refused = findings.is_refusal(question, idea)
        heading = _("Not accepted: {idea}") if is_refused else _("A common mistake: {idea}")
        lines.append(line("✗ ", heading.format(idea=excerpt(idea.text, 100)), tone=Tone.WRONG))
    return lines + ([aside(grade.note)] if grade.note else [])


def _given(answer: Submission, card: Card) -> list[Line]:
    """Who gave the final mark, and their comment."""
    if (given := answer.latest_mark) is None:
        return [aside(_second_reader(answer))] if answer.is_by_second_reader else []
    final_mark = mark(answer.marks, answer.exercise.worth)
    marker = named(given.marker) if given.marker else given.marker_name
    lines = [filled(_("Marked {mark} by {name}."), mark=final_mark, name=marker)]
    if given.comment:
        notice = _("Comment, which stays: {comment}")
        if card.get("comment"):
            notice = _("Comment, which yours replaces: {comment}")
        elif "drop_comment" in card:
            notice = _("Comment, which your mark removes: {comment}")
        lines.append(filled(notice, comment=words_of([answer], given.comment)))
    return lines


def _second_reader(answer: Submission) -> str:
    notice = _("I was unsure, so the second reader decided this mark.")
    record = insight.second_reader_overrides(answer.exercise.course)
    if not record.checked:
        return notice
    agreed = _("You agreed with {same} of the {checked} that you have checked.")
    return f"{notice} {agreed.format(same=record.confirmed, checked=record.checked)}"


def _choice(card: Card, token: int) -> list[Sequence[Button]]:
    """Buttons for after a refusal: give the instructor's own mark, or leave the present one."""
    if "refused" not in card:
        return []
    mine = _("Give mine: {mark}").format(mark=mark(card["refused"], card["worth"]))
    return [[button(mine, "give_mine", token), button(_("Leave it as it is"), "leave_mark", token)]]


def _advice(answers: list[Submission], card: Card) -> list[Line]:
    sentences = [_("Tick the points made, or tap a mark.")] * bool(card["points"])
    if answers[0].is_contested:
        sentences.append(_("Letting them keep it teaches me nothing."))
    if answers[0].has_files:
        sentences.append(_("What they sent is above. Your mark is for this answer alone."))
    if len(answers) > 1:
        sentences.append(_("One tap marks all {n}.").format(n=len(answers)))
    return [aside(" ".join(sentences))] if sentences else []


def _ticks(question: Question, card: Card, token: int) -> list[Sequence[Button]]:
    ticks, points = ticks_on(card), question.key.points[: len(card["points"])]
    width = 1 if len(points) <= _MAX_ONE_TO_A_ROW else 2
    boxes = [
        button(
            f"{'☑' if point.id in ticks else '☐'} {excerpt(point.text, 44 // width)}",
            "tick_point",
            *(token, place, int(point.id not in ticks)),
        )
        for place, point in enumerate(points)
    ]
    return in_rows(boxes, width)


def _marks(answer: Submission, card: Card, token: int) -> list[Sequence[Button]]:
    """The buttons that give a mark: what the ticks earn, the named choices, then bare marks."""
    worth, review = card["worth"], answer.open_review
    keep = _("Let them keep it: {mark}") if answer.is_contested else _("Keep {mark}")
    labels = {answer.marks: keep}
    if review and review.proposed is not None:
        labels[review.proposed] = _("Lower it to {mark}")
    buttons = {
        marks: button(
            labels.get(marks, "{mark}").format(mark=mark(marks, worth)), "give_mark", token, place
        )
        for place, marks in enumerate(card["choices"])
    }
    rows: list[Sequence[Button]] = [[buttons.pop(marks)] for marks in labels if marks in buttons]
    if "ticks" in card:
        earned = mark(marks_for_ticks(answer.exercise.version.content, card["ticks"]), worth)
        label = _("✔ Give {mark} for these ticks").format(mark=earned)
        rows.insert(0, [button(label, "give_ticks", token)])
    bare = [*buttons.values(), button(_("Other"), "ask_other_mark", token)]
    return [*rows, *in_rows(bare, 3 if len(bare) in (5, 6, 9) else 4)]
