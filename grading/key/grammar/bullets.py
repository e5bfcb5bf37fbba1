"""The bullets and numbers of a list, which may have been pasted on to one line."""

import re
from itertools import pairwise

_GLYPHS = "•▪◦●○■□➢➤►‣\uf0b7\uf0a7"
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")
_BULLET = re.compile(
    rf"(?:[{_GLYPHS}]|[-–—*·o](?=\t)|[-–—*·](?=\s)|[-–*](?=[^\W\d]{{3}})"
    rf"|\(?(?P<label>\d\d?|[a-hA-H]|{'|'.join(_ROMAN)})(?:\)|\.(?!\d|\w\.))(?=\s|[^\W\d][\w ])"
    r"|(?i:point|step|mark) ?\d\d? ?[:.)–-](?!\d)"
    r"|(?P<bare>\d\d?)(?=[^\S\n]+[^\W\d]|[^\S\n]+\())[^\S\n]*"
)
_BARE_NUMBERS = re.compile(r"(?m)^1\s+[^\d\n].*;.*\n(?:.*\n)?2\s")


class Bullets:
    def __init__(self, key: str) -> None:
        self._key = key
        self._has_bare_numbers = bool(_BARE_NUMBERS.search(key))
        self._last = ""

    def take(self, at: int, end: int, *, opens_line: bool) -> str | None:
        """The bullet that starts here, with the space after it."""
        if not (found := _BULLET.match(self._key, at, end)):
            return None
        bullet = found[0].strip()
        is_mark = bullet == "(1)" and "(2)" not in self._key
        if is_mark or (found["bare"] and not (self._has_bare_numbers and opens_line)):
            return None
        if not (opens_line or (self._key[at - 1].isspace() and self._goes_on(found[0]))):
            return None
        self._last = bullet
        return found[0]

    def _goes_on(self, typed: str) -> bool:
        """Whether this is a bullet in the middle of a line. The dot of •CH3 is not."""
        bullet = typed.strip()
        if bullet in _GLYPHS:
            return bullet in (typed[:-1], self._last)
        if bullet == self._last and bullet in "-–*":
            return not re.search(r"[\n\d=]", self._key)
        return bullet in _successors(self._last)


def _successors(bullet: str) -> set[str]:
    label = bullet.strip("().")
    if label.isdecimal():
        following = [str(int(label) + 1)]
    else:
        following = [later for one, later in pairwise(_ROMAN) if one == label]
        following += [chr(ord(label) + 1)] if len(label) == 1 and label.isalpha() else []
    return {bullet.replace(label, each) for each in following}
