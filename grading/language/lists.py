"""Cuts a typed list into its items, for keys and answers alike. Loads no data."""

import re
from collections.abc import Iterator

from grading.language.alphabets import STOPS
from grading.language.spans import trim
from grading.result import Span

_BRACKETS = re.compile(r"\([^()\n]{2,200}\)|\[[^\[\]\n]{2,200}\]")
_BREAK = re.compile(
    r"""(?ix)
      [\n;•◦▪●○|、，；،؛→⇒⟶➔➜➡] | (?<!\d),|,(?!\d{3}(?!\d)) | [-=–—]{1,3}> | (?<=\s)[<>](?=\s)
    | (?<=[^\W\d_]{3})[<>](?=[^\W\d_]) | (?<=[^\W\d_]{3})[.!?](?=\s)
    | \b(?:and\s)?(?:then|followed\sby)\b
    """
)
_AND = re.compile(r"(?i)(?<!\S)(?:and|et|und|&|\+|plus|as well as)(?!\S)")
_ANY_JOIN = re.compile(rf"{_AND.pattern}|\b(?:or|maybe)\b|(?<!\d)/|/(?!\d)|(?<=[a-z])[&+](?=[a-z])")
_NUMBERING = re.compile(r"(?<!\S)\(?(\d{1,2})[.)](?!\d)(?=\s*[^\s,;])")
_BULLET = re.compile(r"\s*[-*–—](?!\d)")
_LABEL = re.compile(r"(?<!\S)\(?[A-Za-z](?:\)|\s?[=:])")
_LONE_LETTERS = re.compile(r"\s*[A-Za-z](?:[ -][A-Za-z]){2,}[\s.]*")


def item_spans(text: str, *, at_every_join: bool = False) -> list[Span]:
    """Where each item lies, without its bullet or number.

    Only the last "and" parts two items, so that "Trinidad and Tobago, Cuba and Haiti" has three.
    `at_every_join` cuts at each "and", "or" and slash too, which suits an answer.
    """
    if _LONE_LETTERS.fullmatch(text):
        return [match.span() for match in re.finditer(r"[A-Za-z]", text)]
    masked = _BRACKETS.sub(lambda match: "_" * len(match[0]), text)
    cuts = [match.span() for match in _BREAK.finditer(masked)]
    cuts += [*_numbering(masked), *_labels(masked)]
    if at_every_join:
        cuts += [match.span() for match in _ANY_JOIN.finditer(masked)]
    elif not re.search(r"[\n;]", masked.strip()):
        last = max((end for _, end in cuts), default=0)
        cuts += [match.span() for match in _AND.finditer(masked, last)][:1]
    return list(_between(sorted(cuts), text))


def _numbering(text: str) -> list[Span]:
    """The spans of numbers that count up from 1. Any other number is an item, or part of one."""
    found: list[Span] = []
    for match in _NUMBERING.finditer(text):
        if int(match[1]) == len(found) + 1:
            found.append(match.span())
    return found if len(found) > 1 or (found and not text[: found[0][0]].strip()) else []


def _labels(text: str) -> list[Span]:
    """An empty span at each label, since an item begins there even after only a space."""
    return [(match.start(), match.start()) for match in _LABEL.finditer(text)]


def _between(cuts: list[Span], text: str) -> Iterator[Span]:
    start = 0
    for end, following in [*cuts, (len(text), len(text))]:
        bullet = _BULLET.match(text, start, max(start, end))
        first, last = trim(text, (bullet.end() if bullet else start, end), f".!{STOPS}")
        if text[first - 1 : first] == "." and text[first : first + 1].isdigit() and first > start:
            first -= 1  # the point of .5
        if any(character.isalnum() for character in text[first:last]):
            yield first, last
        start = max(start, following)
