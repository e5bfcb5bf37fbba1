"""A student's result in one quiz, in a few words."""

from django.utils.translation import gettext as _

from bot.messages.wording import total
from classroom.reports.gradebook import Cell


def result(cell: Cell) -> str:
    if not cell.column.items:
        return _("withdrawn")
    if not cell.answered:
        return _("excused") if cell.is_excused else _("not answered")
    earned = total(cell.marks or 0, cell.out_of, len(cell.to_mark))
    return _("{mark} (does not count)").format(mark=earned) if cell.is_excused else earned
