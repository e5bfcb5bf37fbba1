"""Finds a pattern in a text, without backtracking.

`_after` takes the set of every place where a part may start, and gives every place where it can
end. So one pass makes about `Node.size` operations on sets, however ambiguous the pattern is.
Only the content of a phrase, a sentence or a look ahead is tried place by place, and each of those
is remembered. Over n words that is O(size * n) operations, each on a set of n bits.

A match never starts among denied words, and a gap never ends among them. So a pattern reaches
what a negation denies only by naming the negation.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from grading.patterns.leaves import Starts, starts_of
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
    Row,
    SmallWords,
    Tagged,
    Wildcard,
    Word,
)
from grading.patterns.text import Places, Stretch, Text

Found = list[Stretch] | None


class Matcher:
    def __init__(self, text: Text) -> None:
        self._text = text
        self._starts: dict[Node, Starts] = {}
        self._phrases: dict[Kind, list[Stretch]] = {}
        self._looked: dict[Node, tuple[Places, Places]] = {}

    def find(self, node: Node) -> Found:
        """The stretches that show the match. Nothing matches a text with no words."""
        return self._within(node, (0, self._text.end)) if self._text.words else None

    def _within(self, node: Node, window: Stretch) -> Found:
        found = (self._within(part, window) for part in node.parts)
        match node:
            case AtLeast(count=count):
                held = [stretches for stretches in found if stretches is not None]
                return [s for stretches in held for s in stretches] if len(held) >= count else None
            case Absent():
                return [] if next(found) is None else None
            case Choice() if node.is_condition:
                return _first(found)
            case Chunk(kind=Kind.SENTENCE, parts=(content,)):
                sentences = self._text.sentences
                inside = sentences[slice(*(bisect_left(sentences, (end, 0)) for end in window))]
                return _first(self._within(content, sentence) for sentence in inside)
        return self._shortest(node, window)

    def _shortest(self, node: Node, window: Stretch) -> Found:
        """The match that ends first, from its latest start."""
        first, last = window
        text = self._text
        # Inside a phrase, a negation that came before it is the concern of the row around it.
        free = ~text.denied | _through(1 << first, text.words & ~text.negations)
        starts = _between(first, last - 1) & text.words & free
        ends = self._after(node, starts) & _between(first, last)
        if not ends:
            return None
        end = next(_each(ends))

        def too_late(start: int) -> bool:
            return not self._after(node, starts >> start << start) >> end & 1

        return [(bisect_left(range(end), True, lo=first, key=too_late) - 1, end)]

    def _after(self, node: Node, places: Places) -> Places:
        if not places:
            return 0
        ends = 0
        match node:
            case Row():
                for part in node.parts:
                    places = self._after(part, places)
                return places
            case SmallWords():
                return _through(places, self._text.small)
            case Gap(most=most):
                return self._gap(places, most)
            case AnyOrder():
                return self._any_order(node.parts, places)
            case NotBeside():
                return places & ~self._beside(node, places)
            case Choice():
                for part in node.parts:
                    ends |= self._after(part, places)
            case _:
                for length, starts in self._starts_of(node).items():
                    ends |= (places & starts) << length
        return ends

    def _gap(self, places: Places, most: int | None) -> Places:
        text = self._text
        anywhere = _through(places, text.words, most)
        return anywhere & ~text.denied | _through(places, text.words & ~text.negations, most)

    def _any_order(self, parts: Sequence[Node], places: Places) -> Places:
        """Where the parts can end, taken in any order. It tries each subset, not each order."""
        ends = [places] + [0] * ((1 << len(parts)) - 1)
        for used in range(len(ends) - 1):
            starts = self._gap(ends[used], None) if used else places
            for number, part in enumerate(parts):
                if not used >> number & 1:
                    ends[used | 1 << number] |= self._after(part, starts)
        return ends[-1]

    def _beside(self, node: NotBeside, places: Places) -> Places:
        text, (part,) = self._text, node.parts
        if node.behind:
            return _through(self._after(part, text.words), text.small)
        tried, beside = self._looked.get(node, (0, 0))
        for place in _each(places & ~tried):
            if self._after(part, _through(1 << place, text.small)):
                beside |= 1 << place
        self._looked[node] = tried | places, beside
        return beside

    def _starts_of(self, node: Node) -> Starts:
        if node not in self._starts:
            if isinstance(node, Word | Wildcard | Number | Tagged):
                self._starts[node] = starts_of(node, self._text)
            else:
                assert isinstance(node, Chunk)
                self._starts[node] = self._phrases_with(node.kind, node.parts[0])
        return self._starts[node]

    def _phrases_with(self, kind: Kind, content: Node) -> Starts:
        if kind not in self._phrases:
            self._phrases[kind] = list(self._text.phrases(kind))
        starts: Starts = {}
        for start, end in self._phrases[kind]:
            if self._within(content, (start, end)) is not None:
                starts[end - start] = starts.get(end - start, 0) | 1 << start
        return starts


def _through(places: Places, passable: Places, most: int | None = None) -> Places:
    """The places, and those reached from them over up to so many passable words."""
    if most is None:
        # The carry of an addition runs to the end of each row of passable words.
        return places | ((places & passable) + passable) ^ passable
    for _ in range(most):
        places |= (places & passable) << 1
    return places


def _between(first: int, last: int) -> Places:
    return (2 << last) - (1 << first)


def _each(places: Places) -> Iterator[int]:
    while places:
        yield (places & -places).bit_length() - 1
        places &= places - 1


def _first(found: Iterator[Found]) -> Found:
    return next((stretches for stretches in found if stretches is not None), None)
