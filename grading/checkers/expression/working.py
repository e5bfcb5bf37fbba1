"""Finds the final answer among lines of working."""

from collections.abc import Sequence

from grading.checkers.expression.comparing.regions import is_solved
from grading.checkers.expression.parts import Part, is_point, parts_of
from grading.checkers.expression.reading.statements import Link, Statement
from grading.checkers.expression.target import Target, is_region


def final_statements(statements: Sequence[Statement], target: Target) -> list[Statement]:
    """The last statement that could be the answer, and those that it is listed with."""
    live = _relevant([s for s in statements if not s.is_aside] or list(statements), target)
    start = len(live) - 1
    while start > 0 and _is_listed_with(live[start - 1], live[start], target):
        start -= 1
    return live[start:]


def results(
    statements: Sequence[Statement], final: Sequence[Statement], target: Target
) -> list[Statement]:
    """Every value found for the key's letters, for working that finds them one at a time.

    There are none if the final answer picks from values found earlier."""
    ending = parts_of(*final)
    names = set(target.names) or {part.name for part in ending if part.name}
    found = [
        statement
        for statement in statements
        if statement in final
        or (_is_result(statement, names) and statement.span < final[-1].span)
        or (statement.is_aside and _is_result(statement, names))
    ]
    earlier = {part for s in found if s not in final for part in parts_of(s)}
    return [] if len(names) == 1 and earlier >= set(ending) else found


def rival_line(statements: Sequence[Statement], final: Sequence[Statement]) -> Statement | None:
    """The line before the final answer, if it looks like another answer and not like working."""
    place = statements.index(final[0])
    if not place or final[0].link is not Link.LINE:
        return None
    earlier = statements[place - 1]
    return earlier if _is_same_sort(earlier, final[0]) else None


def _is_result(statement: Statement, names: set[str]) -> bool:
    parts = parts_of(statement)
    is_listed = statement.link is Link.OR and not any(part.name for part in parts)
    return bool(parts) and all(p.is_constant and (p.name in names or is_listed) for p in parts)


def _relevant(statements: list[Statement], target: Target) -> list[Statement]:
    """Drops values of other letters, and the conditions and checks that follow an answer."""
    letters = {name.partition("_")[0] for name in target.symbols}

    def names(statement: Statement) -> set[str]:
        return {p.name.partition("_")[0] for p in parts_of(statement) if p.is_variable}

    if target.names and any(names(statement) & letters for statement in statements):
        statements = [s for s in statements if s.link is Link.OR or names(s) <= letters]
    while len(statements) > 1 and _is_afterthought(statements[-1], statements[-2], target):
        statements = statements[:-1]
    return statements


def _is_afterthought(last: Statement, before: Statement, target: Target) -> bool:
    if last.tree is None or last.link in (Link.OR, Link.SO):
        return False
    if is_region(last.tree) and last.tree.variables:
        return not target.context.has_inequality and not is_point(target.parts[0].value)
    is_arithmetic = last.tree.is_equation and not last.tree.variables
    return is_arithmetic and any(part.name and part.is_constant for part in parts_of(before))


def _is_listed_with(earlier: Statement, later: Statement, target: Target) -> bool:
    if later.link in (Link.OR, Link.SO) or not earlier.tree or not later.tree:
        return later.link is Link.OR
    if target.is_region:
        return all(is_region(s.tree) and is_solved(s.tree) for s in (earlier, later) if s.tree)
    first, second = parts_of(earlier)[0], parts_of(later)[0]
    is_several = len(target.parts) > 1 or is_point(target.parts[0].value)
    if not target.is_constant:
        if is_several:
            return later.link is not Link.LINE or _is_same_form(first, second)
        if all(part.is_constant and part.is_variable for part in (first, second)):
            return True
        return later.link is not Link.LINE and _is_same_sort(earlier, later)
    if not first.is_constant or not second.is_constant:
        return False
    if is_several:
        is_paired = len(target.names) > 1 or is_point(target.parts[0].value)
        is_alike = first.value.is_scalar == second.value.is_scalar
        if later.link is Link.LINE and bool(first.name) != bool(second.name):
            return False
        return is_alike and (is_paired or _could_share_name(first, second))
    is_plain = first.value.literal is not None or target.parts[0].value.literal is None
    is_listed = later.link is not Link.LINE or (first.name and first.value.literal is not None)
    return bool(is_plain and is_listed and _could_share_name(first, second))


def _could_share_name(first: Part, second: Part) -> bool:
    return len({part.name.partition("_")[0] for part in (first, second)} - {""}) <= 1


def _is_same_form(first: Part, second: Part) -> bool:
    return (first.is_value, first.is_inequality) == (second.is_value, second.is_inequality)


def _is_same_sort(earlier: Statement, later: Statement) -> bool:
    if not earlier.tree or not later.tree:
        return False
    first, second = parts_of(earlier)[0], parts_of(later)[0]
    is_alike = _is_same_form(first, second) and _could_share_name(first, second)
    return is_alike and first.value.variables == second.value.variables
