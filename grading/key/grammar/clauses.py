"""Cut a typed key into clauses. Each is plain text, or opens with a word of the notation."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import cache, lru_cache

from grading.key.grammar.bullets import Bullets
from grading.key.grammar.marks import Signs
from grading.key.grammar.notation import (
    ACCEPT,
    AFTER_SYMBOLS,
    DIRECTIVES,
    IN_BRACKETS,
    INITIALS,
    NOTATION,
    REPEATS,
    SHOUTED,
    TAKES_TEXT,
    Cue,
    Place,
)
from grading.key.grammar.phrases import number_in, pattern
from grading.key.grammar.prose import goes_on_after_examples, is_prose

BRACKETED = r"\((?:[^()]|\([^()]*+\))*+\)|\[[^\[\]]*+\]|\{[^{}]*+\}"
QUOTED = r"""“[^”\n]*+”|"[^"\n]*+"|`[^`\n]*+`|(?<!\w)['‘][^'’\n]*+['’](?!\w)"""

_SEPARATOR = re.compile(r"[\s;；]+")
_SENTENCE_END = re.compile(
    r"(?i)(?<!\be\.g)(?<!\bi\.e)(?<!\beg)(?<!\bvs)(?<!\bapprox)[.!?]['’”\"]?$"
)
_PIECE = re.compile(rf"{BRACKETED}|{QUOTED}|\w+(?:[.'’/-]\w+)*|.", re.DOTALL)
_EMPHASIS = re.compile(r"\s*(?:[\d±'‘\"“]|(?:either|answers?|values?|only)\b)")
_CONTRAST = re.compile(r"(?!(?i:yes|no),)[\w'-]+(?: [\w'-]+)?, not [\w'-]+(?: [\w'-]+)?\.?")
_SYMBOLS = re.compile(r"(?=.*\d)(?:(?![a-z]{3}).){1,100} ")
_CAPITALS = re.compile(r"([A-Z]+):? +(?=\(?(?:[a-z]|\w\w))")
_DEEPEST = 2


class Gap(IntEnum):
    """What parts a clause from the one before."""

    NONE = auto()
    SENTENCE = auto()
    SEMICOLON = auto()
    LINE = auto()
    BLANK_LINE = auto()


@dataclass
class Clause:
    """A piece of a key: plain text, or a cue and its text. Only the scanner changes one."""

    cue: Cue | None = None
    opening: str = ""
    """The words of the cue."""
    text: str = ""
    number: float | None = None
    is_step: bool = False
    gap: Gap = Gap.NONE
    bullet: str = ""
    lead: str = ""
    """The gap and the bullet, as typed."""
    is_aside: bool = False
    """In brackets."""

    @property
    def typed(self) -> str:
        return (self.opening + self.text).strip(" ,")


@lru_cache(maxsize=64)
def clauses_of(key: str) -> tuple[Clause, ...]:
    scanner = _Scanner(key)
    scanner.scan(0, len(key), depth=0)
    return tuple(scanner.clauses)


class _Scanner:
    def __init__(self, key: str) -> None:
        self.clauses: list[Clause] = []
        self._key = key
        self._signs = Signs(key)
        self._bullets = Bullets(key)
        self._seen: set[Cue | None] = set()
        self._open = Clause(gap=Gap.LINE)

    def scan(self, at: int, end: int, depth: int) -> None:
        while at < end:
            at = (
                self._separator(at, end)
                or self._bullet(at, end)
                or self._sign(at)
                or self._aside(at, end, depth)
                or self._cue(at, end)
                or self._text(at, end)
            )
        self._close()

    def _close(self) -> None:
        """Ends the open clause. An empty one stays open, so what came before it is kept."""
        clause = self._open
        if clause.cue or clause.text.strip():
            text = clause.text.rstrip()
            self.clauses.append(replace(clause, text=text))
            self._seen.add(clause.cue)
            self._open = Clause(lead=clause.text[len(text) :], is_aside=clause.is_aside)

    def _separator(self, at: int, end: int) -> int | None:
        if not (found := _SEPARATOR.match(self._key, at, end)):
            return None
        lines, gap = found[0].count("\n"), Gap.NONE
        if lines:
            gap = Gap.LINE if lines == 1 else Gap.BLANK_LINE
        elif found[0].strip():
            gap = Gap.SEMICOLON
        elif _SENTENCE_END.search(self._key[max(at - 9, 0) : at]):
            gap = Gap.SENTENCE
        if gap is Gap.NONE and (self._open.text or self._open.cue):
            self._open.text += found[0]
        else:
            self._close()
            self._open.gap = max(gap, self._open.gap)
            self._open.lead += found[0]
        return found.end()

    def _bullet(self, at: int, end: int) -> int | None:
        if self._open.bullet and self._is_empty:
            return None
        follows_opening = bool(self.clauses) and self.clauses[-1].typed.endswith(":")
        opens_line = self._is_empty and (self._open.gap >= Gap.LINE or follows_opening)
        if not (bullet := self._bullets.take(at, end, opens_line=opens_line)):
            return None
        self._close()
        self._open.bullet = bullet.strip()
        self._open.lead += bullet
        return at + len(bullet)

    def _sign(self, at: int) -> int | None:
        if not (sign := self._signs.at(at)):
            return None
        self._begin(sign.cue, self._key[at : sign.end], sign.marks, is_step=sign.is_step)
        return sign.end

    def _aside(self, at: int, end: int, depth: int) -> int | None:
        """Scans brackets that open with notation, and gives their end. None if there are none."""
        if self._key[at] not in "([" or depth == _DEEPEST or self._key[at - 1 : at].isalnum():
            return None
        if not (found := re.compile(BRACKETED).match(self._key, at, end)):
            return None
        start, stop = found.end() - len(found[0][1:].lstrip()), found.end() - 1
        place = Place.AFTER_POINT if self._has_point else Place.OPENING
        cue, _ = self._phrase(start, stop, place)
        if cue in (None, Cue.PLAIN, Cue.OR, Cue.ANSWER, Cue.EXAMPLES):
            is_short_form = cue is None and self._is_short_aside(start, stop)
            if not (is_short_form or self._signs.at(start)):
                return None
        self._close()
        was_aside = self._open.is_aside
        self._open.is_aside = True
        self.scan(start, stop, depth + 1)
        self._open = Clause(is_aside=was_aside)
        return found.end()

    def _is_short_aside(self, start: int, stop: int) -> bool:
        """Whether the bracket is a short instruction that ends its point.

        In the middle of a sentence, "(not the walls)" is part of it.
        """
        ends = re.match(r"\.?[^\S\n]*(?:[\n;(\[]|$)", self._key[stop + 1 : stop + 9])
        opens = (
            pattern(f"{word} *").match(self._key, start, stop) for word in IN_BRACKETS.values()
        )
        return bool(self._has_point and ends and any(opens))

    def _cue(self, at: int, end: int) -> int | None:
        place = self._place(at)
        cue, stop = self._phrase(at, end, place)
        if cue is None:
            cue, stop = self._short_form(at, end, place)
        if cue is None:
            return None
        words = self._key[at:stop]
        if cue is Cue.PLAIN or is_prose(cue, self._key, at, stop, self._leading_text):
            self._open.text += words
        else:
            self._begin(cue, words, number_in(words))
        return stop

    def _phrase(self, at: int, end: int, place: Place) -> tuple[Cue | None, int]:
        """The longest phrase of the table that starts here, and where it ends."""
        best: tuple[Cue | None, int] = None, at
        if not _any_phrase().match(self._key, at, end):
            return best
        for (cue, needed), phrases in NOTATION.items():
            if needed <= place or cue in DIRECTIVES:
                for phrase in phrases:
                    found = pattern(phrase).match(self._key, at, end)
                    is_longer = found and found.end() > best[1]
                    if found and is_longer and self._counts(cue, found, needed, place):
                        best = cue, found.end()
        return best

    def _counts(self, cue: Cue, found: re.Match[str], needed: Place, place: Place) -> bool:
        """Whether the cue's words are notation here, as capitals, a colon or quotes can show."""
        words = found[0]
        if cue is Cue.OR:
            follows_mark = self._is_empty and self.clauses[-1].cue is Cue.MARK
            least = Gap.SENTENCE if words.isupper() else Gap.LINE
            return follows_mark or (self._is_empty and self._open.gap >= least)
        if cue in (Cue.USUAL, Cue.REVERSE) and len(words) <= 3:
            # CaO is not cao.
            is_alone = not self._key.startswith("(", found.end())
            return is_alone and (words.islower() or words.isupper())
        if cue is Cue.EXAMPLES:
            return not (self._has_point or goes_on_after_examples(self._key[found.end() :]))
        if cue is Cue.ANY and place is Place.AFTER_COMMA and not words.endswith(":"):
            return not goes_on_after_examples(self._key[found.end() :])
        if cue is Cue.ANSWER and pattern(ACCEPT).match(words):
            return not self._has_point or bool(self._open.bullet)
        if cue is Cue.OTHERS:
            return self._has_point
        if cue not in DIRECTIVES:
            return True
        if words.isupper() and not self._key.isupper():
            return True
        is_marked = words.endswith(":") or bool(_EMPHASIS.match(self._key, found.end()))
        if not self._has_point:
            return cue is Cue.ALLOW and is_marked and place >= Place.OPENING
        return needed <= place or words[0].isupper() or (is_marked and place > Place.ANYWHERE)

    def _short_form(self, at: int, end: int, place: Place) -> tuple[Cue | None, int]:
        """The cue in short form that starts here, if its context shows it is one, and its end."""
        key, clause = self._key, self._open
        is_contrast = _CONTRAST.fullmatch(key) and place is Place.AFTER_COMMA
        short = IN_BRACKETS if is_contrast or (self._is_empty and clause.is_aside) else {}
        repeats = {c: p for c, p in REPEATS.items() if c in self._seen and place > Place.ANYWHERE}
        for cue, phrase in (short | repeats).items():
            if found := pattern(phrase).match(key, at, end):
                return cue, found.end()
        if not (word := _CAPITALS.match(key, at, end)):
            return None, at
        if word[1] in SHOUTED and self._has_point and not key.isupper():
            return SHOUTED[word[1]], word.end()
        follows_point = self._is_empty and ";" in clause.lead and clause.gap is Gap.SEMICOLON
        is_last = not re.compile(r"[^;\n]*;[^\S\n]*(?:\n|$)").match(key, at, end)
        if word[1] in INITIALS and follows_point and is_last and " ;" in key:
            return INITIALS[word[1]], word.end()
        return None, at

    def _begin(self, cue: Cue, words: str, number: float | None, *, is_step: bool = False) -> None:
        self._close()
        self._open = replace(self._open, cue=cue, opening=words, number=number, is_step=is_step)
        if cue not in TAKES_TEXT:
            self._close()

    def _text(self, at: int, end: int) -> int:
        piece = _PIECE.match(self._key, at, end)
        assert piece
        self._open.text += piece[0]
        return piece.end()

    def _place(self, at: int) -> Place:
        before = self._open.text
        if self._is_empty and self._open.bullet:
            return Place.OPENING
        follows_symbols = pattern(AFTER_SYMBOLS).match(self._key, at) and _SYMBOLS.fullmatch(before)
        if self._is_empty or follows_symbols or re.search(r"(?:\t|  | [-–—|] )$", before[-3:]):
            return Place.AFTER_POINT if self._has_point else Place.OPENING
        return Place.AFTER_COMMA if before.rstrip().endswith((",", ":")) else Place.ANYWHERE

    @property
    def _leading_text(self) -> str:
        """The plain words just before this place, on its line and outside brackets."""
        clause = self._open
        if clause.is_aside or clause.cue or (self._is_empty and clause.gap >= Gap.LINE):
            return ""
        if self._is_empty and self.clauses and self.clauses[-1].cue is None:
            return self.clauses[-1].text + clause.lead
        return clause.text

    @property
    def _is_empty(self) -> bool:
        return not (self._open.cue or self._open.text.strip(" ,.:"))

    @property
    def _has_point(self) -> bool:
        return not self._is_empty or bool(self._seen & {None, Cue.ALLOW})


@cache
def _any_phrase() -> re.Pattern[str]:
    return pattern("|".join(phrase for phrases in NOTATION.values() for phrase in phrases))
