"""Compares a final answer with a key, as sets of real numbers or else part by part."""

import re
from collections.abc import Sequence
from dataclasses import replace

from grading.checkers.expression.comparing.outcome import WRONG, Outcome, best
from grading.checkers.expression.comparing.regions import compare_regions
from grading.checkers.expression.comparing.solutions import compare_parts
from grading.checkers.expression.demands import Form
from grading.checkers.expression.parts import Part, is_point, parts_of
from grading.checkers.expression.reading.statements import Link, Statement
from grading.checkers.expression.setting import PLAIN, Setting, maths_in
from grading.checkers.expression.target import Target, is_region
from grading.checkers.expression.tree import Op


def compare(final: Sequence[Statement], target: Target, setting: Setting) -> Outcome:
    is_interval = all(is_point(part.value) and not part.name for part in target.parts) and all(
        statement.tree and statement.tree.variables and is_region(statement.tree)
        for statement in final
    )
    if target.is_region or (is_interval and not re.search("point|coord", setting.question)):
        return compare_regions(final, target.statements, setting)
    if _offers_choice_of_letters(final) and not _offers_choice_of_letters(target.statements):
        return Outcome(reason='Check whether you mean "or" or "and".')
    parts = parts_of(*final)
    outcome = compare_parts(parts, target.parts, setting)
    if outcome.is_right and _is_set_for_vector(final, target):
        return Outcome(reason="Check the brackets: a set has no order.", is_unsure=True)
    if not outcome.is_equal and _is_equation_and_solutions(parts, target):
        solved = compare_regions(_as_alternatives(parts), _as_alternatives(target.parts), setting)
        return solved.doubted(solved.is_right) if solved.is_equal else outcome
    return outcome if outcome.is_equal else best([outcome, _by_template(parts, target, setting)])


def _is_set_for_vector(final: Sequence[Statement], target: Target) -> bool:
    is_set = any(statement.tree and statement.tree.name == "{}" for statement in final)
    is_of_values = all(part.value.is_scalar for part in parts_of(*final))
    return is_set and is_of_values and all(map(is_point, target.trees))


def _offers_choice_of_letters(statements: Sequence[Statement]) -> bool:
    """Whether it is like "x = 1 or y = 2"."""
    if len(statements) != 2 or statements[1].link is not Link.OR:
        return False
    first, second = (
        {name[0] for part in parts_of(s) if part.relation for name in part.tree.variables}
        for s in statements
    )
    return bool(first and second and first.isdisjoint(second))


def _by_template(parts: list[Part], target: Target, setting: Setting) -> Outcome:
    """Compares via a form that the question gives, such as (x + a)² + b.

    Either the answer or the key may give only the values of its letters.
    """
    if filled := _filled(parts, setting):
        outcome = compare_parts(filled, target.parts, PLAIN)
    elif filled := _filled(target.parts, setting):
        outcome = compare_parts(parts, filled, replace(setting, forms=frozenset({Form.AS_GIVEN})))
    else:
        return WRONG
    return outcome.doubted() if outcome.is_right else WRONG


def _filled(parts: Sequence[Part], setting: Setting) -> list[Part]:
    values = {part.name: part.value for part in parts if part.is_constant and part.is_variable}
    _, _, rest = setting.question.partition("the form")
    form = next(iter(maths_in(rest)), None)
    if form is None or len(values) < len(parts) or not form.variables >= set(values):
        return []
    tree = form.rewrite(lambda node: values.get(node.name, node) if node.op is Op.SYMBOL else node)
    return parts_of(Statement(tree, (0, 0)))


def _is_equation_and_solutions(parts: list[Part], target: Target) -> bool:
    """Whether one is like x² = 1 and the other like x = ±1."""
    both = [*parts, *target.parts]
    is_named = all(part.relation and part.relation.is_equation for part in both)
    kinds = {all(part.is_constant for part in each) for each in (parts, target.parts)}
    return is_named and len(target.variables) == 1 and len(kinds) == 2 and len(both) > 2


def _as_alternatives(parts: Sequence[Part]) -> list[Statement]:
    return [Statement(part.tree, (0, 0), Link.OR) for part in parts]
