"""Finds the terms and equations in a text, however a term is read."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from grading.checkers.chemistry.elements import PLAIN_WORDS
from grading.checkers.chemistry.species import LONGEST_TERM
from grading.language.spans import trim
from grading.language.stopwords import STOP_WORDS
from grading.result import Span

T = TypeVar("T")

_MOST_ARROWS = 12
_ARROW = re.compile("[→←⇌]")
_OTHER_ARROW = re.compile(
    r"(?<!C)(?<!CH)(?<!CH2)(?<!CH_2)=+|>|\b(?:(?:reacts? )?to (?:form|make|give|produce)"
    r"|gives?|yields?|makes?|produces?|forms?|goes to|becomes?|equals)\b"
)
_AFTER_AN_ION = "|".join(sorted(STOP_WORDS - {"a", "an"} | {"ion", "ions"}))
# A sign joins two terms only where a term follows it. Otherwise it is a charge.
SEPARATOR = re.compile(
    rf"""(?<![_^/])(?<!\b0[ ])
    (?: \+(?![ ](?:{_AFTER_AN_ION})\b)(?![ ]?[\d ]{{0,2}}_?\((?i:aq|s|l|g)\))
          (?=[ ]?[\d/. ]{{0,9}}(?:[^\W\d]|[(\[^·]|[+-]1[ ]?[eβ]))
      | -(?=[ ]?\d{{0,2}}[ ]?e\b)
    ) | \bplus\b""",
    re.VERBOSE,
)
_WORD = re.compile(r"""(?:[^\s,;:!?"→←⇌>/]|(?<=\d)/(?=[\d+-]))+""")
_DASH = re.compile(r"(?<= )-(?= [a-z]{4})|-(?=[a-z]{4})")
_MOST_WORDS = 5
_EDGE = re.compile(r"""[\s,;:.!?()"']""")
_NEIGHBOUR = re.compile(r" (\S+)")


@dataclass(frozen=True)
class Equation(Generic[T]):
    left: tuple[T, ...]
    right: tuple[T, ...]
    is_reversible: bool
    is_readable: bool
    """False where a term could not be read. It is left out of its side."""
    span: Span

    @property
    def terms(self) -> tuple[T, ...]:
        return self.left + self.right


@dataclass
class _Side(Generic[T]):
    added: list[T]
    subtracted: list[T]
    edge: int
    is_readable: bool = True


def count_arrows(text: str) -> int:
    return len(_ARROW.findall(text))


def phrases(text: str, read: Callable[[Span], T | None]) -> Iterator[tuple[Span, T]]:
    """Each longest run of words that can be read, with its reading."""
    # In "Na+ Cl-" the plus is a charge, though a term follows it.
    apart = SEPARATOR.sub(lambda sign: _unless_charge(text, sign), text)
    words = [word.span() for word in _WORD.finditer(_DASH.sub(",", apart))]
    done = 0
    for place, (start, _) in enumerate(words):
        ends = [end for _, end in words[place : place + _MOST_WORDS]] if start >= done else []
        for span in (bare for end in reversed(ends) for bare in _bare(text, (start, end))):
            if (reading := read(span)) is not None:
                yield span, reading
                done = span[1]
                break


def _unless_charge(text: str, sign: re.Match[str]) -> str:
    is_charge = text[sign.start() - 1] != " " and text[sign.end() : sign.end() + 1] == " "
    return sign[0] if is_charge and "→" not in text else "," * len(sign[0])


def _bare(text: str, span: Span) -> Iterable[Span]:
    """The span with and without the punctuation round it."""
    start, end = trim(text, span, ".'*=")
    if text[start : start + 1] == "(" and text[end - 1] == ")":
        return [(start, end), (start + 1, end - 1)]
    return dict.fromkeys([(start, end), trim(text, (start, end), "()")])


def equations(text: str, read: Callable[[str], T | None]) -> list[Equation[T]]:
    """Finds each equation in the text. Electrons taken from one side are added to the other."""
    arrows = list(_ARROW.finditer(text)) or list(_OTHER_ARROW.finditer(text))
    arrows = arrows[:_MOST_ARROWS]
    starts = [0, *(arrow.end() for arrow in arrows)]
    ends = [*(arrow.start() for arrow in arrows), len(text)]
    found = []
    for place, arrow in enumerate(arrows):
        before = _side(text, _pieces(text, starts[place], ends[place])[::-1], read, is_left=True)
        after = _side(text, _pieces(text, arrow.end(), ends[place + 1]), read, is_left=False)
        left = (*reversed(before.added), *after.subtracted)
        right = (*after.added, *before.subtracted)
        if left or right:
            sides = (right, left) if arrow[0] == "←" else (left, right)
            # In "A → B → C" the second arrow belongs to the same equation.
            is_chain = place + 1 < len(arrows) and not text[after.edge : ends[place + 1]].strip()
            is_readable = before.is_readable and after.is_readable and not is_chain
            found.append(Equation(*sides, arrow[0] == "⇌", is_readable, (before.edge, after.edge)))
    return found


def whole_equation(text: str, read: Callable[[str], T | None]) -> Equation[T] | None:
    """The equation that is all of the text."""
    found = equations(text, read)
    is_whole = len(found) == 1 and found[0].is_readable and found[0].span == (0, len(text))
    return found[0] if is_whole else None


def _pieces(text: str, start: int, end: int) -> list[tuple[Span, bool]]:
    """What lies between the signs, and whether each piece is subtracted."""
    signs = list(SEPARATOR.finditer(text, start, end))
    starts = [start, *(sign.end() for sign in signs)]
    ends = [*(sign.start() for sign in signs), end]
    minuses = [False, *(sign[0] == "-" for sign in signs)]
    return [(trim(text, (a, b)), minus) for a, b, minus in zip(starts, ends, minuses, strict=True)]


def _side(
    text: str, pieces: list[tuple[Span, bool]], read: Callable[[str], T | None], *, is_left: bool
) -> _Side[T]:
    """Reads outwards from the arrow, as far as the first piece that also holds other words."""
    side = _Side[T]([], [], 0)
    for piece, is_subtracted in pieces:
        readings = ((span, read(text[slice(*span)])) for span in _parts(text, piece, is_left))
        span, term = next((r for r in readings if r[1] is not None), (piece, None))
        side.edge = span[0] if is_left else span[1]
        if term is None:
            side.is_readable = False
            continue
        (side.subtracted if is_subtracted else side.added).append(term)
        if span != piece:
            rest = text[piece[0] : span[0]][::-1] if is_left else text[span[1] : piece[1]]
            if neighbour := _NEIGHBOUR.match(rest):
                word = neighbour[1][::-1] if is_left else neighbour[1]
                is_stray = word.isdigit() or (word not in PLAIN_WORDS and read(word) is not None)
                side.is_readable &= not is_stray
            break
    return side


def _parts(text: str, piece: Span, is_left: bool) -> Iterator[Span]:
    """The piece, and then ever less of it, keeping the end that is nearest the arrow."""
    start, end = piece
    yield piece
    if is_left:
        edges = _EDGE.finditer(text, max(start, end - LONGEST_TERM), end)
        yield from ((edge.end(), end) for edge in edges)
    else:
        edges = _EDGE.finditer(text, start, min(end, start + LONGEST_TERM))
        cuts = [edge.start() for edge in edges]
        yield from ((start, cut) for cut in reversed(cuts) if not _opens_group(text, cut))


def _opens_group(text: str, place: int) -> bool:
    return text[place] == "(" and text[place - 1] != " "
