"""Splits a text into its terms: the numbers that stand alone, and the calculations."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from grading.checkers.number.evaluating import FUNCTIONS, PI, Operation, Tree, evaluate, has_pi
from grading.language.numbers import Notation, Quantity, quantities
from grading.language.units import PERCENT, Unit, convert, parse_unit, unit_at
from grading.result import Span

_SYMBOL = re.compile(
    r"(?<=\^)-?\d{1,9}(?:\.\d{1,9})?|(?<![A-Za-z])(?:sin|cos|tan|log|ln|of)(?![a-z])|[A-Za-z]+|[^ ]"
)
_AFTER_ALGEBRA = re.compile(
    r"(?:[\w)] ?[+×*/÷^]|(?<![\w'])\d*[a-z] ?-|[\^√]) ?\(?$|\b[fghP]\($|\d\.$"
    r"|(?:exp|arc\w{3}|\ba(?:sin|cos|tan)|(?:sin|cos|tan)h|floor|ceil|abs|sec|csc|cot)\($"
    r"|(?:[∛∜] ?|root of |\b(?:double|twice|triple) )\(?$"
)
_AFTER_A_LETTER = re.compile(r"(?:(?<![\w'])\d*[a-z](?:\^\d)? ?|[×*/÷^√] ?|[\w)])$")
_BEFORE_ALGEBRA = re.compile(
    r" ?[+×*÷^] ?[\w(]| ?[-/] ?\d*[a-z]\b(?!')|!(?= ?[=×/+])|\.\d"
    r"|[abxyz]{2,3}\b|[θαβλω]|theta|\(\d*[a-z] ?[-+]| ?(?:sin|cos|tan|ln|log|√) ?\(?[a-zθ]\b"
)
_DEEPEST = 12
# A measure may be given in two units, "2 h 30 min". The second may be left unsaid.
_SMALLER = {"hour": "min", "minute": "s", "day": "h", "week": "day", "year": "month"}
_SMALLER |= {"foot": "inch", "stone": "lb", "GBP": "p", "pound": "oz", "USD": "cent", "EUR": "cent"}
_SMALLER |= {"meter": "cm", "kilometer": "m", "centimeter": "mm", "kilogram": "g", "liter": "ml"}


@dataclass(frozen=True)
class Term:
    span: Span
    tree: Tree
    value: Fraction | None
    operands: tuple[Quantity, ...]
    quantity: Quantity | None
    """The term as one number, unless it is a calculation. 3/4 and 2^5 are numbers."""
    is_algebra: bool = False
    """It is part of a formula with letters, so it is no result."""

    @property
    def inputs(self) -> frozenset[Fraction]:
        """The values that it is worked out from. 600/4 may be a division, so both halves count."""
        halves = (half for each in self.operands for half in halves_of(each))
        return frozenset((*(n.value for n in self.operands if n is not self.quantity), *halves))


def halves_of(number: Quantity) -> tuple[Fraction, ...]:
    """The numerator and denominator as written, or nothing if it is no fraction."""
    return tuple(
        Fraction(Decimal(half)) for half in number.digits.split("/") if "/" in number.digits
    )


class _Token(NamedTuple):
    text: str
    span: Span
    number: Quantity | None = None


@lru_cache(maxsize=256)
def terms(text: str) -> tuple[Term, ...]:
    parser = _Parser(list(_tokens(text)))
    found = []
    while parser.place < len(parser.tokens):
        first = parser.place
        if (tree := parser.sum(0)) is None:
            parser.place = first + 1
        else:
            found.append(_term(text, tree, parser.tokens[first : parser.place]))
    return tuple(term for term in found if term.operands or text[term.span[0]] == "π")


def _tokens(text: str) -> Iterator[_Token]:
    done = 0
    for number in (*_measures(text), None):
        end = number.span[0] if number else len(text)
        yield from (_Token(m[0], m.span()) for m in _SYMBOL.finditer(text, done, end))
        if number:
            yield _Token(text[slice(*number.span)], number.span, number)
            done = number.span[1]


def _measures(text: str) -> list[Quantity]:
    """The quantities, with the parts of "2 h 30 min" joined in the unit of the first."""
    found: list[Quantity] = []
    last_unit: Unit | None = None
    for part in quantities(text):
        whole = found[-1] if found else None
        is_next = whole and text[whole.span[1] : part.span[0]] in (" ", " and ", ", ")
        added = _as_part(part, whole, last_unit, text) if whole and is_next else None
        if whole and added is not None:
            span = (whole.span[0], part.span[1])
            joined = replace(whole, value=whole.value + added, numeral=span, span=span)
            found[-1] = replace(joined, notation=Notation.PARTS, digits="")
        else:
            found.append(part)
        last_unit = part.unit
    return found


def _as_part(part: Quantity, whole: Quantity, before: Unit | None, text: str) -> Fraction | None:
    if not (before and whole.unit) or whole.last_digit or part.value <= 0:
        return None
    if not part.unit and part.digits == "1/2" and before == whole.unit:  # two hours and a half
        return part.value
    is_last = not re.match(r" ?[\w+×÷*/=(^-]", text[part.span[1] :][:2])
    for larger, name in _SMALLER.items():
        smaller = parse_unit(name)
        if smaller and before.is_a(larger):
            is_unsaid = not part.unit and is_last and larger in ("hour", "foot", "GBP")
            if is_unsaid or (part.unit and part.unit.is_same(smaller)):
                added = convert(part.value, smaller, whole.unit)
                return added if added is not None and added < 1 else None
    return None


def _term(text: str, tree: Tree, tokens: list[_Token]) -> Term:
    start, end = tokens[0].span[0], tokens[-1].span[1]
    operands = tuple(token.number for token in tokens if token.number)
    shape = "".join("n" if t.number or t.text[-1].isdigit() else t.text for t in tokens)
    value = evaluate(tree)
    quantity = None
    if re.fullmatch(r"\(*\+?n\)*", shape) and operands:
        quantity = operands[0]
        start, end = quantity.span
    elif value is not None and operands:
        quantity = _as_number(text, shape, value, operands, (start, end))
        end = quantity.span[1] if quantity else end
    first = tokens[0].span[0]
    before = _AFTER_A_LETTER if text[first] in "+-" else _AFTER_ALGEBRA
    edge = first if text[first] in "+-" else start
    is_algebra = before.search(text, max(0, edge - 8), edge) or _BEFORE_ALGEBRA.match(text, end)
    value = quantity.value if quantity else value
    return Term((start, end), tree, value, operands, quantity, bool(is_algebra))


def _as_number(
    text: str, shape: str, value: Fraction, operands: tuple[Quantity, ...], span: Span
) -> Quantity | None:
    """The calculation as one number, if it is a power, or a number or fraction with signs."""
    first, last = operands[0], operands[-1]
    bare = re.sub(r"[()]", "", shape).removeprefix("-")
    unit, end = (last.unit, span[1]) if last.unit else unit_at(text, span[1])
    written = replace(first, value=value, unit=unit, numeral=span, span=(span[0], end))
    if bare == "n" and first.unit != PERCENT:
        return written
    if first.unit or any(each.last_digit for each in operands):
        return None
    if bare == "n^n":
        return replace(written, notation=Notation.POWER)
    if bare == "n/n" and all(each.notation is Notation.DECIMAL for each in operands):
        return replace(written, notation=Notation.FRACTION, digits=f"{first.digits}/{last.digits}")
    return None


class _Parser:
    """Parses arithmetic. Each method reads as much as makes sense, and leaves `place` after it."""

    def __init__(self, tokens: list[_Token]) -> None:
        self.tokens = tokens
        self.place = 0

    def sum(self, depth: int) -> Tree | None:
        if depth > _DEEPEST or (first := self._product(depth)) is None:
            return None
        parts = [first]
        while (token := self._next()) and token.text[0] in "+-":
            before = self.place
            self.place += not token.number  # "-3" holds its own sign
            if (part := self._product(depth)) is None:
                self.place = before
                break
            parts.append(Operation("negate", (part,)) if token.text == "-" else part)
        return Operation("+", tuple(parts)) if len(parts) > 1 else first

    def _product(self, depth: int) -> Tree | None:
        if (first := self._power(depth)) is None:
            return None
        parts = [first]
        while token := self._next():
            before, last = self.place, self.tokens[self.place - 1]
            is_of = token.text == "of" and isinstance(parts[-1], Fraction) and parts[-1] < 1
            is_unwritten = token.text in ("π", *FUNCTIONS) or (
                last.span[1] == token.span[0] and (token.text == "(" or last.text in (")", "π"))
            )
            if token.text in ("×", "*", "/", "÷") or is_of:
                self.place += 1
            elif not is_unwritten or token.text[0] in "+-":
                break
            if (part := self._power(depth)) is None:
                self.place = before
                break
            parts.append(Operation("invert", (part,)) if token.text in "/÷" else part)
        return Operation("×", tuple(parts)) if len(parts) > 1 else first

    def _power(self, depth: int) -> Tree | None:
        first = self._next()
        if depth > _DEEPEST or not first or (base := self._atom(first, depth)) is None:
            return None
        before = self.place
        if not self._takes("^") or (exponent := self._power(depth + 1)) is None:
            self.place = before
            return base
        if first.number and first.text[0] == "-":  # -3^2 is -9
            return Operation("negate", (Operation("^", (-first.number.value, exponent)),))
        return Operation("^", (base, exponent))

    def _atom(self, token: _Token, depth: int) -> Tree | None:
        self.place += 1
        if number := token.number:
            is_share = number.unit == PERCENT and number.value != 100  # "× 100%" makes a percentage
            return number.value / 100 if is_share else number.value
        if token.text == "π":
            return PI
        if re.fullmatch(r"-?[0-9.]+[0-9]|-?[0-9]", token.text):
            return Fraction(token.text)
        if token.text == "(":
            inside = self.sum(depth + 1)
            return inside if self._takes(")") else None
        following = self._next()
        is_sign = token.text in "+-" and following and following.span[0] == token.span[1]
        if (is_sign or token.text in FUNCTIONS) and (part := self._power(depth + 1)) is not None:
            if token.text in ("sin", "cos", "tan") and has_pi(part):  # the angle is in radians
                part = Operation("×", (part, 180 / PI))
            name = {"+": "+", "-": "negate"}.get(token.text, token.text)
            return Operation(name, (part,))
        return None

    def _next(self) -> _Token | None:
        return self.tokens[self.place] if self.place < len(self.tokens) else None

    def _takes(self, text: str) -> bool:
        token = self._next()
        is_there = token is not None and token.text == text
        self.place += is_there
        return is_there
