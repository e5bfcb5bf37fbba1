"""A recursive-descent parser for the tokens of one statement."""

from collections.abc import Callable, Sequence

from grading.checkers.expression.reading.calls import called, matrix
from grading.checkers.expression.reading.tokens import Guess, Token, Type
from grading.checkers.expression.reading.vocabulary import (
    CLOSERS,
    FENCES,
    OPENERS,
    RELATIONS,
    ROOTS,
)
from grading.checkers.expression.tree import (
    Node,
    Op,
    ReadingError,
    call,
    joined,
    negative,
    number,
    symbol,
)

_MAX_TOKENS = 400
_MAX_NESTING = 25
_END = Token(Type.SIGN, "", (0, 0), is_spaced=True)
_SIGNS = ("+", "-", "±", "∓")
_LOGIC = {"∪": "or", "or": "or", "∩": "and", "and": "and", "\\": "without"}
_INVERTIBLE = ("sin", "cos", "tan", "sinh", "cosh", "tanh", "f")
_ALL_REALS = Node(Op.BRACKETS, (negative(symbol("∞")), symbol("∞")), "()")


def parse(tokens: Sequence[Token], other_reading: Guess | None = None) -> Node:
    if len(tokens) > _MAX_TOKENS:
        raise ReadingError("it is too long")
    parser = _Parser(tokens, other_reading)
    tree = parser.condition()
    if parser.next is not _END:
        raise ReadingError(f"{parser.next.text!r} is out of place")
    return tree


class _Parser:
    def __init__(self, tokens: Sequence[Token], other_reading: Guess | None) -> None:
        self.tokens = tokens
        self.other_reading = other_reading
        self.place = 0
        self.nesting = 0
        self.is_in_bars = False

    @property
    def next(self) -> Token:
        return self._peek(0)

    def _peek(self, ahead: int) -> Token:
        place = self.place + ahead
        return self.tokens[place] if place < len(self.tokens) else _END

    def _take(self, *texts: str) -> str | None:
        if (text := self.next.text) not in texts:
            return None
        self.place += 1
        return text

    def _expect(self, *texts: str) -> str:
        if taken := self._take(*texts):
            return taken
        raise ReadingError("a bracket is not closed")

    def _series(self, read: Callable[[], Node], *separators: str) -> list[Node]:
        items = [read()]
        while self._take(*separators):
            items.append(read())
        return items

    def condition(self) -> Node:
        tree = self._relation()
        while word := self._take(*_LOGIC):
            tree = Node(Op.LOGIC, (tree, self._relation()), _LOGIC[word])
        return tree

    def _relation(self) -> Node:
        sides, signs = [self._ratio()], ""
        while sign := self._take(*RELATIONS):
            sides.append(_ALL_REALS if sign == "∈" and self._take("R") else self._ratio())
            signs += sign
        return joined(Op.RELATION, sides, signs)

    def _ratio(self) -> Node:
        return joined(Op.RATIO, self._series(self._sum, ":"))

    def _sum(self) -> Node:
        terms = [self._signed(self._term)]
        while self.next.text in _SIGNS:
            terms.append(self._signed(self._term))
        return joined(Op.SUM, terms)

    def _signed(self, read: Callable[[], Node]) -> Node:
        signs = []
        while sign := self._take(*_SIGNS):
            signs.append(sign)
        tree = read()
        for sign in reversed(signs):
            tree = tree if sign == "+" else Node(Op.SIGNED, (tree,), sign)
        return tree

    def _term(self) -> Node:
        factors, name = [self._power()], ""
        while True:
            if self._take("*"):
                name = "*"
                factors.append(self._signed(self._power))
            elif sign := self._take("/", "÷"):
                top, name = joined(Op.PRODUCT, factors, name), ""
                factors = [Node(Op.QUOTIENT, (top, self._divisor(top, sign)))]
            elif self._starts_factor():
                factors.append(self._power())
            else:
                return joined(Op.PRODUCT, factors, name)

    def _divisor(self, top: Node, sign: str) -> Node:
        is_spaced = self.next.is_spaced
        first = self._signed(self._power)
        is_coefficient = top.op is first.op is Op.NUMBER and sign == "/" and not is_spaced
        is_alone = is_coefficient != (self.other_reading is Guess.DIVISOR)
        return first if is_alone else self._run(first)

    def _starts_factor(self) -> bool:
        token = self.next
        if token.type is Type.NUMBER:
            return self.tokens[self.place - 1].type is not Type.NUMBER
        is_opener = token.text in ("(", "[", "{", "⟨", "⌊", "⌈", "\\frac", "\\binom")
        is_bar = token.text == "|" and not self.is_in_bars
        return token.type in (Type.SYMBOL, Type.FUNCTION) or is_opener or is_bar

    def _run(self, first: Node, *, of_symbols: bool = False) -> Node:
        """`first`, times the factors that follow it with no space between."""
        factors = [first]
        while self._starts_factor() and (not self.next.is_spaced or self._is_between_brackets()):
            if of_symbols and self.next.type is not Type.SYMBOL:
                break
            factors.append(self._power())
        return joined(Op.PRODUCT, factors)

    def _is_between_brackets(self) -> bool:
        return self._peek(-1).text + self.next.text == ")("

    def _power(self) -> Node:
        self.nesting += 1
        if self.nesting > _MAX_NESTING:
            raise ReadingError("it is nested too deeply")
        tree = self._atom()
        while mark := self._take("!", "°", "%", "^", "'"):
            if mark == "^":
                tree = Node(Op.POWER, (tree, self._exponent(tree)))
            elif mark == "'":
                tree = Node(Op.LOGIC, (tree,), "not")
            elif mark == "%":
                tree = Node(Op.QUOTIENT, (tree, number(100)))
            elif mark == "°" or self.other_reading is not Guess.EXCLAMATION:
                tree = call("factorial" if mark == "!" else "degrees", tree)
        self.nesting -= 1
        return tree

    def _exponent(self, base: Node) -> Node:
        is_bracketed = self.next.text in OPENERS
        tree = self._signed(self._power)
        is_other = self.other_reading is Guess.EXPONENT
        if is_bracketed:
            return tree
        if is_other and self.next.text == "/" and not self.next.is_spaced:
            self.place += 1
            return Node(Op.QUOTIENT, (tree, self._atom()))
        return self._run(tree, of_symbols=True) if (base == symbol("e")) != is_other else tree

    def _atom(self) -> Node:
        token = self.next
        self.place += 1
        if token.type is Type.NUMBER:
            return number(token.text)
        if token.type is Type.SYMBOL:
            return symbol(token.text)
        if token.type is Type.FUNCTION:
            return self._function(token.text)
        if token.text in OPENERS:
            return self._bracketed(token.text)
        if token.text in FENCES:
            closer, name = FENCES[token.text]
            was_in_bars, self.is_in_bars = self.is_in_bars, closer == "|"
            tree = call(name, self._sum())
            self.is_in_bars = was_in_bars
            self._expect(closer)
            return tree
        if token.text == "\\frac":
            return Node(Op.QUOTIENT, (self._argument(), self._argument()))
        if token.text == "\\binom":
            return call("binomial", self._argument(), self._argument())
        if token.text in ("ℝ", "∅"):
            return _ALL_REALS if token.text == "ℝ" else Node(Op.BRACKETS, name="{}")
        raise ReadingError("something is missing")

    def _argument(self) -> Node:
        """Parses one number, symbol or bracket."""
        if self.next.type not in (Type.NUMBER, Type.SYMBOL) and self.next.text not in OPENERS:
            raise ReadingError("something is missing")
        return self._atom()

    def _bracketed(self, opener: str) -> Node:
        was_in_bars, self.is_in_bars = self.is_in_bars, False
        if opener == "{" and self._skip_set_variable():
            tree = joined(Op.LOGIC, self._series(self.condition, ","), "and")
            self._expect("}")
            return tree
        rows = [self._series(self.condition, ",", "&")]
        while self._take(";") and self.next.text not in CLOSERS:
            rows.append(self._series(self.condition, ",", "&"))
        name = opener + self._expect(*CLOSERS)
        self.is_in_bars = was_in_bars
        if len(rows) > 1 and len(rows[0]) > 1:
            return matrix(rows)
        items = [item for row in rows for item in row]
        if name == "[]" and len(items) > 1 and all(item.op is Op.BRACKETS for item in items):
            return matrix(row.args for row in items)
        is_vector = name == "⟨⟩" or (name == "[]" and len(items) > 2)
        return joined(Op.BRACKETS, items, "()" if is_vector else name)

    def _skip_set_variable(self) -> bool:
        """Pass the opening of {x : x > 2} or {x ∈ ℝ | x > 2}."""
        length = 3 if self._peek(1).text == "∈" else 1
        is_there = self.next.type is Type.SYMBOL and self._peek(length).text in (":", "|")
        if is_there and any(token.text in RELATIONS for token in self.tokens[self.place :]):
            self.place += length + 1
            return True
        return False

    def _function(self, name: str) -> Node:
        if name in ROOTS:
            degree = self._argument() if self._has_degree() else number(ROOTS[name])
            inside = self._argument() if self.next.text in OPENERS else self._signed(self._power)
            is_longer = self.other_reading is Guess.ROOT
            return called("root", self._run(inside) if is_longer else inside, degree)
        base = self._base() if name == "log" else None
        power = self._signed(self._argument) if self._take("^") else None
        if power and power.literal == -1 and name in _INVERTIBLE:
            name, power = f"a{name}", None
        if self.next.text in OPENERS:
            inside = self._argument()
        else:
            inside = self._run(self._signed(self._power), of_symbols=True)
        tree = called(name, inside, base)
        return Node(Op.POWER, (tree, power)) if power else tree

    def _has_degree(self) -> bool:
        return [self._peek(ahead).text for ahead in (0, 2, 3)] == ["[", "]", "{"]

    def _base(self) -> Node:
        after = self._peek(1)
        is_glued = self.next.type is Type.NUMBER and not self.next.is_spaced
        has_argument = after.text[:1] in ("(", "[") or (
            after.is_spaced and after.type is not Type.SIGN
        )
        if self._take("_") or (is_glued and has_argument and after.type is not Type.FUNCTION):
            return self._argument()
        return symbol("e") if self.other_reading is Guess.LOGARITHM else number(10)
