"""From a pattern's text to its nodes. Loads no data.

choice = all ("|" all)*
all    = row ("&" row)*
row    = (item ("/" item)*)+
item   = word [":" tag] | "quoted" | <class> | gap | (choice) | [choice] | {choice, ...}
       | NP(choice) | VG(choice) | SENTENCE(choice) | NOT(choice) | count OF(all "|" ...)
"""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction

from grading.language.spans import plain_form
from grading.patterns.errors import PatternError
from grading.patterns.nodes import (
    Absent,
    AnyOrder,
    AtLeast,
    Choice,
    Chunk,
    Gap,
    Kind,
    Node,
    NotBeside,
    Number,
    Reach,
    Row,
    SmallWords,
    Tagged,
    Wildcard,
    Word,
)
from grading.patterns.symbols import Symbol, forms_in, symbols
from grading.patterns.tags import TAG_NAMES, TAGS

MAX_LENGTH = 2000
MAX_SIZE = 2000
MAX_DEPTH = 12
MAX_GAP = 30
MAX_UNORDERED = 6

TOO_DEEP = f"brackets and classes are nested more than {MAX_DEPTH} deep"
TOO_LARGE = f"the pattern has more than {MAX_SIZE:,} parts once its classes are written out"

_ITEMS = {"word", "quoted", "name", "gap", "call", "count", "(", "[", "{"}
_NUMBER = re.compile(r"-?(?:\d{1,3}(?:,\d{3})+|\d+|(?=\.))(?:\.\d+)?")
_OPERATORS = {"AND": "&", "OR": "|", "NOT": "NOT( )"}
_UNEXPECTED = {
    ",": "a comma belongs between { and }. For a choice, write |",
    "tag": "a part of speech goes straight after a single word, as in narrow:verb",
    **dict.fromkeys(")]}", "this bracket closes nothing"),
}

Resolve = Callable[["Parser", Symbol], Node]
"""Gives the node of a class that the parser has met."""


class Parser:
    def __init__(self, pattern: str, resolve: Resolve, depth: int = 0) -> None:
        if len(pattern) > MAX_LENGTH:
            cause = f"the pattern is longer than {MAX_LENGTH:,} characters"
            raise PatternError(cause, pattern, MAX_LENGTH)
        self._pattern = pattern
        self._resolve = resolve
        self._symbols = list(symbols(pattern))
        self._place = 0
        self.depth = self.deepest = depth

    def parse(self) -> Node:
        first = self._next
        options = self._options()
        if self._next.kind != "end":
            raise self.error(_UNEXPECTED[self._next.kind], self._next)
        self._check_bars(options)
        return self._with_words(self._one_of(options, first), first)

    def error(self, cause: str, at: Symbol) -> PatternError:
        return PatternError(cause, self._pattern, at.start)

    def reach(self, depth: int, at: Symbol) -> None:
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise self.error(TOO_DEEP, at)

    @property
    def _next(self) -> Symbol:
        return self._symbols[self._place]

    def _take(self) -> Symbol:
        self._place += 1
        return self._symbols[self._place - 1]

    def _listed(self, read: Callable[[], Node], separator: str) -> list[tuple[Node, Symbol]]:
        """Parts with a sign between them, each with its first symbol."""
        parts = []
        while True:
            first = self._next
            parts.append((read(), first))
            if self._next.kind != separator:
                return parts
            self._take()

    def _options(self) -> list[tuple[Node, Symbol]]:
        return self._listed(self._all, "|")

    def _choice(self) -> Node:
        first = self._next
        return self._one_of(self._options(), first)

    def _one_of(self, options: Sequence[tuple[Node, Symbol]], at: Symbol) -> Node:
        parts = tuple(part for part, _ in options)
        return parts[0] if len(parts) == 1 else self._sized(Choice(parts=parts), at)

    def _all(self) -> Node:
        rows = self._listed(self._row, "&")
        if len(rows) == 1:
            return rows[0][0]
        return AtLeast(len(rows), parts=tuple(self._with_words(*row) for row in rows))

    def _row(self) -> Node:
        items = [(first := self._next, self._slashed())]
        while self._next.kind in _ITEMS:
            items.append((self._next, self._slashed()))
        if len(items) == 1:
            return items[0][1]
        parts: list[Node] = []
        for at, item in items:
            after_word = bool(parts) and not _is_open(parts[-1])
            if isinstance(item, Absent):
                item = NotBeside(not after_word, parts=(self._in_row(item.parts[0], at),))
            elif after_word and not isinstance(item, Gap):
                parts.append(SmallWords())
            parts.append(self._in_row(item, at))
        return self._sized(Row(parts=tuple(parts)), first)

    def _slashed(self) -> Node:
        options = self._listed(self._item, "/")
        for _, at in options[1:]:
            self._check_slash(at)
        return self._one_of(options, options[0][1])

    def _item(self) -> Node:
        if self._next.kind not in _ITEMS:
            raise self.error("a word is missing here", self._next)
        symbol = self._take()
        match symbol.kind:
            case "word":
                return self._tagged(self._word(symbol), symbol)
            case "quoted":
                return self._tagged(self._phrase(symbol.text, Reach.EXACT, symbol), symbol)
            case "gap":
                return self._gap(symbol)
            case "name":
                return self._resolve(self, symbol)
        self.depth += 1
        self.reach(self.depth, symbol)
        node = self._bracketed(symbol)
        self.depth -= 1
        closing = {"[": "]", "{": "}"}.get(symbol.kind, ")")
        if self._next.kind in (",", "tag"):
            raise self.error(_UNEXPECTED[self._next.kind], self._next)
        if self._take().kind != closing:
            raise self.error(f"this bracket is never closed with {closing}", symbol)
        return self._sized(node, symbol)

    def _bracketed(self, opening: Symbol) -> Node:
        match opening.kind, opening.text:
            case "(", _:
                return self._choice()
            case "[", _:
                return Choice(parts=(self._in_row(self._choice(), opening), Row()))
            case "{", _:
                listed = self._listed(self._choice, ",")
                parts = [self._in_row(self._with_words(part, at), at) for part, at in listed]
                return self._any_order(parts, opening)
            case "count", digits:
                options = tuple(self._with_words(*option) for option in self._options())
                if not 1 <= int(digits) <= len(options):
                    raise self.error(f"the number should be from 1 to {len(options)}", opening)
                return AtLeast(int(digits), parts=options)
            case _, "NOT":
                return Absent(parts=(self._with_words(self._choice(), opening),))
        kind = Kind[opening.text]
        content = Wildcard("*") if self._next.kind == ")" else self._choice()
        content = self._with_words(content, opening)
        return Chunk(
            kind, parts=(self._loosened(content, opening) if kind is Kind.NP else content,)
        )

    def _loosened(self, content: Node, at: Symbol) -> Node:
        """Lets a noun phrase's words come in any order: "fertilised egg", "egg, fertilised"."""
        if isinstance(content, Choice):
            return Choice(parts=tuple(self._loosened(part, at) for part in content.parts))
        parts = [part for part in content.parts if not isinstance(part, SmallWords)]
        plain_row = isinstance(content, Row) and len(parts) < len(content.parts)
        if plain_row and not any(isinstance(part, Gap | NotBeside) for part in parts):
            return self._any_order(parts, at)
        return content

    def _any_order(self, parts: Sequence[Node], at: Symbol) -> Node:
        if len(parts) > MAX_UNORDERED:
            raise self.error(f"at most {MAX_UNORDERED} parts can be in any order. Use &", at)
        return AnyOrder(parts=tuple(parts))

    def _word(self, symbol: Symbol) -> Node:
        text = symbol.text.removeprefix("~")
        if text in _OPERATORS:
            cause = f"write {_OPERATORS[text]} for the operator, or {text.lower()} for the word"
            raise self.error(cause, symbol)
        if self._next.kind == "(" and self._next.start == symbol.end:
            cause = "only NP, VG, SENTENCE, NOT and 2 OF take brackets. After a word, put a space"
            raise self.error(cause, symbol)
        if _NUMBER.fullmatch(text) and text[-1].isdigit():
            return Number(Fraction(Decimal(text.replace(",", ""))))
        if "*" in text or "?" in text:
            if not re.fullmatch(r"(?:[^\W_]|[*?])+", symbol.text):
                raise self.error("a word with * or ? can hold only letters and digits", symbol)
            return Wildcard(plain_form(text, (0, len(text))))
        return self._phrase(
            text, Reach.INFLECTIONS if text == symbol.text else Reach.FAMILY, symbol
        )

    def _phrase(self, text: str, reach: Reach, at: Symbol) -> Node:
        words = tuple(Word(form, reach) for form in forms_in(text))
        if not words:
            raise self.error("punctuation is ignored in answers, so this matches nothing", at)
        return words[0] if len(words) == 1 else Row(parts=words)

    def _tagged(self, node: Node, word: Symbol) -> Node:
        if self._next.kind != "tag" or self._next.start != word.end or node.parts:
            return node
        tag = self._take()
        if tag.text not in TAGS:
            raise self.error(f"the part of speech should be one of {', '.join(TAG_NAMES)}", tag)
        return Tagged(TAGS[tag.text], parts=(node,))

    def _gap(self, symbol: Symbol) -> Node:
        most = int(symbol.text[2:]) if symbol.text[-1].isdigit() else None
        if most is not None and most > MAX_GAP:
            raise self.error(f"a counted gap takes at most {MAX_GAP} words. Use ...", symbol)
        return Gap(most)

    def _in_row(self, node: Node, at: Symbol) -> Node:
        if node.is_condition:
            cause = "&, OF, SENTENCE and a lone NOT cannot stand among other words. Join with &"
            raise self.error(cause, at)
        return node

    def _with_words(self, node: Node, at: Symbol) -> Node:
        if node.needs_no_word:
            raise self.error("this needs no word, so it would match any answer", at)
        return self._sized(node, at)

    def _sized(self, node: Node, at: Symbol) -> Node:
        if node.size > MAX_SIZE:
            raise self.error(TOO_LARGE, at)
        return node

    def _check_slash(self, after: Symbol) -> None:
        around = self._pattern[after.start - 2 : after.start + 1]
        if around[1] != "/" or around[0].isspace():
            raise self.error(
                "/ joins single words, with no spaces. Between phrases, write |", after
            )
        if re.fullmatch(r"\d/\d", around):
            raise self.error("write a fraction as 0.5, and a choice of numbers as (1 | 2)", after)

    def _check_bars(self, options: Sequence[tuple[Node, Symbol]]) -> None:
        """Refuses `split|divide in two`, which looks like a choice of one word and is not."""
        if any(isinstance(option, Row) for option, _ in options):
            for _, at in options[1:]:
                if re.fullmatch(r"\S\|", self._pattern[at.start - 2 : at.start]):
                    cause = "write / between single words, or put spaces round | between phrases"
                    raise self.error(cause, at)


def _is_open(part: Node) -> bool:
    """Whether the next word of a row follows straight on from this part."""
    return isinstance(part, Gap) or (isinstance(part, NotBeside) and part.behind)
