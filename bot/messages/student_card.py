"""A student's card, for an instructor. The dashboard shares its lines on practice."""

from django.utils.translation import gettext as _

from bot.messages.corrections import how_far
from bot.messages.parts import Part, aside, bold, line
from bot.messages.results import result
from bot.messages.wording import dotted, excerpt, n_questions, when
from classroom.reports.student_card import RECENT, Card

_LATEST = 5


def card_lines(card: Card) -> list[Part]:
    share, shown = card.row.share, card.row.cells[:_LATEST]
    overall = "" if share is None else _("{share:.0%} overall").format(share=share)
    marks: list[Part] = [f"{excerpt(cell.column.name, 40)}: {result(cell)}" for cell in shown]
    weak: list[Part] = [
        f"{excerpt(each.name, 60)}: {dotted(f'{each.share:.0%}', n_questions(each.questions))}"
        for each in card.weak
    ]
    return [
        "",
        line(bold(_("Marks")), "  ", overall),
        *(marks or [aside(_("No quizzes yet."))]),
        "",
        bold(_("Weak topics")),
        *(weak or [aside(_("None so far."))]),
        "",
        bold(_("Practice")),
        *practice(card),
    ]


def practice(card: Card) -> list[str]:
    done, found = card.practised, [_("None so far.")]
    if done.last_at:
        found = [
            _("Tried {n} of {questions}, and {recently} in the last {days} days.").format(
                n=done.questions,
                questions=n_questions(done.offered),
                recently=done.recently,
                days=RECENT.days,
            ),
            _("Last practised {time}.").format(time=when(done.last_at, card.row.student.course)),
        ]
    if card.corrections.given:
        found.append(_("Corrections: {progress}.").format(progress=how_far(card.corrections)))
    return found
