"""Named classes, and the patterns that use them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from grading.patterns.errors import PatternError
from grading.patterns.nodes import Choice, Node, Tagged, Wildcard
from grading.patterns.parser import MAX_SIZE, TOO_LARGE, Parser
from grading.patterns.symbols import Symbol
from grading.patterns.tags import TAG_NAMES, TAGS

Definition = tuple[str, tuple[str, ...]]
"""A class's name, and the patterns of which it matches any."""


class Classes:
    """Parses each class once, on first use, however often it is named."""

    def __init__(self, definitions: Iterable[Definition]) -> None:
        self._patterns = dict(definitions)
        self._parsed: dict[str, tuple[Node, int]] = {}
        self._open: list[str] = []

    def parse(self, pattern: str) -> Node:
        return Parser(pattern, self._resolve).parse()

    def check(self, names: Iterable[str]) -> None:
        for name in names:
            self._class(name, depth=1)

    def _resolve(self, parser: Parser, symbol: Symbol) -> Node:
        name = symbol.text
        if name in self._open:
            circle = " → ".join(f"<{n}>" for n in [*self._open[self._open.index(name) :], name])
            raise parser.error(f"a class cannot use itself: {circle}", symbol)
        if name in self._patterns:
            parser.reach(parser.depth + 1, symbol)
            node, height = self._class(name, parser.depth + 1)
            parser.reach(parser.depth + 1 + height, symbol)
            return node
        if name in TAGS:
            return Tagged(TAGS[name], parts=(Wildcard("*"),))
        close = get_close_matches(name, [*self._patterns, *TAG_NAMES], n=1)
        advice = f" (did you mean <{close[0]}>?)" if close else ""
        raise parser.error(f"there is no class <{name}>{advice}", symbol)

    def _class(self, name: str, depth: int) -> tuple[Node, int]:
        """Its node, and how deep its own nesting goes."""
        if name not in self._parsed:
            self._open.append(name)
            try:
                self._parsed[name] = self._read(name, depth)
            finally:
                self._open.pop()
        return self._parsed[name]

    def _read(self, name: str, depth: int) -> tuple[Node, int]:
        parts: list[Node] = []
        height = size = 0
        for number, pattern in enumerate(self._patterns[name]):
            with located("classes", name, number):
                parser = Parser(pattern, self._resolve, depth)
                parts.append(parser.parse())
                height, size = max(height, parser.deepest - depth), size + parts[-1].size
                if size > MAX_SIZE:
                    raise PatternError(TOO_LARGE, pattern)
        return parts[0] if len(parts) == 1 else Choice(parts=tuple(parts)), height


@contextmanager
def located(*location: str | int) -> Iterator[None]:
    """Note where a fault lies, unless it lies further in."""
    try:
        yield
    except PatternError as error:
        error.location = error.location or location
        raise
