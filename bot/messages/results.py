"""A student's result in one quiz, in a few words."""

from django.utils.translation import gettext as _

from bot.messages.wording import total
from classroom.reports.gradebook import Cell


def provisionally(earned: str, *, is_in_doubt: bool) -> str:
    return _("{mark} (provisional)").format(mark=earned) if is_in_doubt else earned


def so_far(cell: Cell) -> str:
    earned = total(cell.marks or 0, cell.out_of, len(cell.to_mark))
    return provisionally(earned, is_in_doubt=cell.is_provisional)


def result(cell: Cell) -> str:
    if not cell.column.items:
        return _("withdrawn")
    if not cell.answered:
        return _("excused") if cell.is_excused else _("not answered")
    earned = so_far(cell)
    return _("{mark} (does not count)").format(mark=earned) if cell.is_excused else earned
