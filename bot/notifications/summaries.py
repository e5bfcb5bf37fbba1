"""How a class is doing: the live count, and the summary at the close."""

import math
from collections import Counter

from django.utils import timezone
from django.utils.translation import gettext as _

from bot.messages.mentions import listed, named
from bot.messages.parts import (
    Bar,
    Button,
    Chart,
    Line,
    Message,
    Part,
    Span,
    aside,
    bold,
    button,
    filled,
    line,
    message,
)
from bot.messages.terms import timing
from bot.messages.versions import newer_button
from bot.messages.wording import (
    deadline,
    dotted,
    excerpt,
    mark,
    n_answers,
    n_attempts,
    number,
    quoted,
    title,
)
from classroom.marks import reviewing
from classroom.models import Identity, OutboxEvent, Quiz, Reveal
from classroom.reports import gradebook, results, summaries
from classroom.reports.summaries import Finding, Summary

_MAX_COLUMNS = 11
_MAX_NAMES = 60


def count(event: OutboxEvent) -> Message:
    quiz = Quiz.objects.get(id=event.payload["quiz"])
    heading = bold(title(quiz, 200))
    newer = newer_button(event.recipient.person, quiz) if event.recipient else []
    if quiz.posted_at is None:
        state = _("It waits for you to set it.") if quiz.is_draft else _("Scheduled.")
        return message(
            heading,
            aside(dotted(quiz.course.name, timing(quiz), n_attempts(quiz.attempts))),
            f"{state} {_('Students know nothing of it yet.')}",
            buttons=[
                [
                    button(_("Set it") if quiz.is_draft else _("Edit"), "edit_quiz", quiz.id),
                    button(_("Call it off"), "call_off", quiz.id, quiz.revision),
                ],
                newer,
            ],
        )
    table, is_open = results.tabulate(quiz), quiz.is_open_at(timezone.now())
    state = deadline(quiz.closes_at, quiz.course) if is_open else _("closed")
    is_owed = any(
        row.cell.is_open and not row.terms.is_excused and row.cell.answered < len(table.items)
        for row in table.rows
    )
    excused = _("does not count") if quiz.is_excused else None
    return message(
        heading,
        aside(dotted(quiz.course.name, state, n_attempts(quiz.attempts), excused)),
        *_turnout(table),
        *([aside(_("This count updates by itself."))] if is_open else []),
        buttons=[
            [
                button(_("Answers"), "list_answers", quiz.id, 1),
                button(_("Summary"), "show_summary", quiz.id),
            ],
            [
                button(
                    _("Extend, close, excuse…") if is_open else _("Reopen, excuse…"),
                    "arrange",
                    quiz.id,
                ),
                button(_("Set it again"), "set_again", quiz.id, 0),
            ],
            [button(_("Nudge those not finished"), "offer_nudge", quiz.id)] * is_owed,
            newer,
        ],
    )


def summary(event: OutboxEvent) -> Message:
    assert event.recipient is not None
    quiz = Quiz.objects.get(id=event.payload["quiz"])
    table, is_open = results.tabulate(quiz), quiz.is_open_at(timezone.now())
    found = summaries.summarise(table)
    lines = [*_turnout(table), *_findings(found, table)]
    if table.missing:
        lines += [
            "",
            filled(
                _("{heading} {names}"),
                heading=bold(_("Not answered:")),
                names=_names(table.missing),
            ),
        ]
    if table.excused and not quiz.is_excused:
        lines.append(filled(_("Excused: {names}"), names=_names(table.excused)))
    waiting = reviewing.waiting(event.recipient.person).filter(
        submission__exercise__item__quiz=quiz
    )
    to_review = waiting.count()
    if not is_open and quiz.reveal != Reveal.NEVER:
        lines += ["", aside(_("It goes into students' practice as soon as no quiz holds it."))]
    may_share = not is_open and len(table.answered) >= summaries.ANONYMOUS
    return message(
        bold(
            (_("So far: {quiz}") if is_open else _("Closed: {quiz}")).format(quiz=title(quiz, 200))
        ),
        aside(quiz.course.name),
        *lines,
        image=_chart(found),
        buttons=[
            [button(_("Share with the class, without names"), "share_summary", quiz.id)]
            * may_share,
            _corrections_button(quiz, is_open=is_open),
            [button(_("Review ({n})").format(n=to_review), "review")] * bool(to_review),
            [
                button(_("Answers"), "list_answers", quiz.id, 1),
                button(
                    _("Extend, close…") if is_open else _("Reopen, excuse…"), "arrange", quiz.id
                ),
            ],
        ],
    )


def shared(event: OutboxEvent) -> Message:
    quiz = Quiz.objects.get(id=event.payload["quiz"])
    table, found = results.tabulate(quiz), summaries.for_the_class(quiz)
    return message(
        bold(_("How the class did: {quiz}").format(quiz=title(quiz, 200))),
        aside(quiz.course.name),
        _("{answered} of {students} answered.").format(
            answered=len(table.answered), students=len(table.rows)
        ),
        *_findings(found, table),
        image=_chart(found),
    )


def _corrections_button(quiz: Quiz, *, is_open: bool) -> list[Button]:
    if quiz.corrections_set_at:
        return [button(_("Who has done corrections"), "show_corrections", quiz.id, 1)]
    may_set = not (is_open or quiz.course.archived_at or quiz.reveal == Reveal.NEVER)
    return [button(_("Set corrections"), "set_corrections", quiz.id)] * may_set


def _turnout(table: results.Results) -> list[Part]:
    answered, owed = len(table.answered), len(table.rows) - len(table.excused)
    if table.quiz.is_excused:
        owed = len(table.rows)
    if not owed:
        return [_("Nobody has answered yet.")]
    text = _("{answered} of {students} answered.").format(answered=answered, students=owed)
    if len(table.finished) < answered:
        text = _("{answered} of {students} started, and {finished} finished.").format(
            answered=answered, students=owed, finished=len(table.finished)
        )
    average = gradebook.average(row.cell for row in table.rows)
    if average.share is not None:
        notice = (
            _("Average so far: {mark} ({share}).")
            if table.to_mark
            else _("Average: {mark} ({share}).")
        )
        if average.unfinished:
            notice = _("Average of those who finished: {mark} ({share}).")
        given = mark(round(average.marks, 1), average.out_of)
        text += " " + notice.format(mark=given, share=f"{average.share:.0%}")
    if table.to_mark:
        text += " " + _("Still to be marked: {answers}.").format(answers=n_answers(table.to_mark))
    return [text]


def _findings(found: Summary, table: results.Results) -> list[Part]:
    def bullet(finding: Finding, text: str | Span) -> Line:
        place = _("Q{n}: ").format(n=finding.number) if len(table.items) > 1 else ""
        share = _("{n} of {all}").format(n=finding.students, all=finding.answered)
        return line(f"• {place}", text, f" ({share})")

    lines: list[Part] = []
    if found.missed:
        lines += ["", bold(_("Most missed, so worth going over"))]
        lines += [bullet(each, excerpt(each.text.rstrip("."), 120)) for each in found.missed]
    if found.wrong:
        lines += ["", bold(_("Common wrong answers"))]
        lines += [
            bullet(each, Span(text=quoted(each.text, 120), about=each.quoted_from))
            for each in found.wrong
        ]
    for picks in found.picks:
        place = _("Q{n}: ").format(n=picks.number) if len(table.items) > 1 else ""
        lines += ["", bold(place + excerpt(picks.question, 80))]
        lines += [
            f"{'✓' if each.is_right else '•'} {each.letter}) {excerpt(each.text, 60)} "
            f"({_('{n} of {all}').format(n=each.students, all=picks.answered)})"
            for each in picks.options
        ]
    return lines


def _names(rows: list[results.Row]) -> Line:
    shown = rows[:_MAX_NAMES]
    reachable = Identity.objects.filter(person__in=[row.student.person_id for row in shown])
    heard = set(reachable.filter(is_blocked=False).values_list("person", flat=True))
    blocked = " " + _("(has blocked the bot)")
    names = [
        line(named(row.student, 40), *[blocked] * (row.student.person_id not in heard))
        for row in shown
    ]
    more = [_("and {n} more").format(n=len(rows) - len(shown))] if len(rows) > len(shown) else []
    return listed([*names, *more])


def _chart(found: Summary) -> Chart | None:
    if not found.totals:
        return None
    step: float = math.ceil(found.out_of / (_MAX_COLUMNS - 1))
    if found.out_of * 2 < _MAX_COLUMNS and any(total % 1 for total in found.totals):
        step = 0.5
    # Full marks have a column of their own. Any other mark is rounded down to one.
    edges = [*(n * step for n in range(math.ceil(found.out_of / step))), found.out_of]
    columns = Counter(max(e for e in edges if e <= total + 1e-6) for total in found.totals)
    return Chart(
        spread_title=_("Students by mark, out of {n}").format(n=number(found.out_of)),
        spread=tuple(Bar(label=number(edge), value=columns[edge]) for edge in edges),
        missed_title=_("Students who missed each point"),
        missed=tuple(Bar(label=excerpt(f.text, 120), value=f.students) for f in found.missed),
        students=len(found.totals),
    )
