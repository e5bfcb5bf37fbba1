"""One wording of a key, read as what an answer must say."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from grading.checkers.expression.parts import Part, is_point, parts_of
from grading.checkers.expression.reading.quantities import is_name, names_quantities
from grading.checkers.expression.reading.statements import UNNAMED, Link, Statement, read
from grading.checkers.expression.reading.tokens import Context
from grading.checkers.expression.reading.vocabulary import HARMLESS, INEQUALITIES
from grading.checkers.expression.tree import Node, Op, ReadingError, any_signs

_OPTIONAL = re.compile(r"^\s*\(([^()=]{1,20}=)\s*\)|\((\s*\+\s*[cCkK]|\s*=\s*0)\s*\)\s*$")
_LABEL = re.compile(
    r"^\s*(?:(?:[a-z]+ ){0,3}[a-z]{4,}(?: of \w+)?\s*[=:](?!=)|H_?[01₀₁a] ?:)", re.IGNORECASE
)
_REMARK = re.compile(r"\s\([a-z ,]{6,60}\)\s*$", re.IGNORECASE)
_INTERVALS = ("[]", "[)", "(]")


@dataclass(frozen=True)
class Target:
    statements: tuple[Statement, ...]
    parts: tuple[Part, ...]
    """An answer needs them all."""

    @property
    def trees(self) -> list[Node]:
        return [statement.tree for statement in self.statements if statement.tree]

    @property
    def steps(self) -> list[list[Part]]:
        """The ways to give each part as working. There, (x ± 4)(x ± 2) allows any signs."""
        if len(self.trees) > 1 or len(ways := any_signs(self.trees[0])) == 1:
            return [[part] for part in self.parts]
        return [parts_of(*(replace(self.statements[0], tree=way) for way in ways))]

    @property
    def symbols(self) -> frozenset[str]:
        return frozenset().union(*(tree.symbols for tree in self.trees))

    @property
    def variables(self) -> frozenset[str]:
        return frozenset().union(*(tree.variables for tree in self.trees))

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(part.name for part in self.parts if part.name))

    @property
    def is_constant(self) -> bool:
        return all(part.is_constant for part in self.parts)

    @property
    def is_region(self) -> bool:
        """Whether it is a set of real numbers, given by inequalities or intervals."""
        return len(self.variables) <= 1 and any(map(is_region, self.trees))

    @property
    def context(self) -> Context:
        has_inequality = self.is_region or any(part.is_inequality for part in self.parts)
        has_unit = any(part.unit for part in self.parts)
        return Context(self.symbols, has_inequality, has_unit, self.is_in_words)

    @property
    def is_in_words(self) -> bool:
        return any(map(is_name, self.symbols))


def is_region(tree: Node) -> bool:
    if tree.op is Op.LOGIC:
        return any(is_region(arg) or is_point(arg) for arg in tree.args)
    if tree.op is Op.RELATION:
        last = tree.args[-1]
        if tree.name in ("∈", "="):
            return is_region(last) or (tree.name == "∈" and is_point(last))
        return bool(INEQUALITIES & set(tree.name) and tree.variables)
    is_interval = tree.name in _INTERVALS or (is_point(tree) and tree.has("∞"))
    return is_interval and len(tree.args) == 2 and not tree.variables


@lru_cache(maxsize=1024)
def targets(wording: str) -> tuple[Target, ...]:
    """The answers that a wording accepts. There are none if it is not maths."""
    if _OPTIONAL.search(wording):
        whole = _OPTIONAL.sub(lambda match: match[1] or match[2], wording)
        return (*_targets(whole), *_targets(_OPTIONAL.sub("", wording)))
    return _targets(wording) or _targets(_REMARK.sub("", wording))


def _targets(wording: str) -> tuple[Target, ...]:
    in_letters = _read(_LABEL.sub("", wording), Context())
    if in_letters and not names_quantities(wording):
        return in_letters
    in_words = _read(_REMARK.sub("", wording), Context(is_in_words=True))
    return in_words if in_words and all(map(_is_formula, in_words)) else in_letters


def _is_formula(target: Target) -> bool:
    """Whether something is worked out from names, or it is the same formula in letters."""
    [part, *others] = target.parts
    names = sum(map(is_name, part.value.symbols))
    is_worked = part.value.args or (part.relation and not part.name)
    is_named = names > 1 or (part.relation and (names or not target.is_in_words))
    return bool(is_worked and is_named and part.value.is_scalar and not others)


def _read(wording: str, context: Context) -> tuple[Target, ...]:
    try:
        reading = read(wording, context)
    except ReadingError:
        return ()
    if not reading.statements or not HARMLESS.issuperset(reading.words):
        return ()
    if any(s.tree is None or s.is_mended or UNNAMED in s.tree.symbols for s in reading.statements):
        return ()
    statements = _without_working([s for s in reading.statements if not s.is_aside])
    whole = _target(statements)
    is_either = all(statement.link is Link.OR for statement in statements[1:])
    if is_either and whole.is_in_words:
        return tuple(_target([each]) for each in statements)
    if is_either and not whole.is_region and not whole.is_constant and not whole.names:
        return tuple(dict.fromkeys([*(_target([each]) for each in statements), whole]))
    return (whole,)


def _target(statements: list[Statement]) -> Target:
    return Target(tuple(statements), tuple(parts_of(*statements)))


def _without_working(statements: list[Statement]) -> list[Statement]:
    """Drops the steps before the result, and a condition such as x ≠ 0 after it."""
    start = max((place for place, s in enumerate(statements) if s.link is Link.SO), default=0)
    statements = statements[start:]
    if _target(statements).is_region and not any(p.value.variables for p in _values(statements)):
        return statements
    results = [s for s in statements if _values([s])]
    is_solved = results and _target(results).is_constant and results[-1] is statements[-1]
    has_condition = results and any(p.is_inequality for p in parts_of(statements[-1]))
    return results if is_solved or has_condition else statements


def _values(statements: list[Statement]) -> list[Part]:
    return [part for part in _target(statements).parts if part.is_value]
