"""Terms in languages other than English, for which there is no WordNet.

A finding is sure only if the answer adds nothing that could change it. The model reads the rest.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from grading.checkers.finding import GUESSES, Finding, Task
from grading.checkers.term.context import DENIED, SPELLING, doubted
from grading.language import foreign_words as words
from grading.language.alphabets import MARKS, UNSPACED, WORD, count_words, folded, is_unspaced
from grading.language.foreign import is_asked_in_another_language
from grading.language.lists import item_spans
from grading.language.rewriting import Rewritten
from grading.result import Span

_OTHER_SCRIPT = re.compile(rf"(?:[^\W\d_\x00-\u024f][{MARKS}]*){{2}}|[{UNSPACED}]")
_BRACKETS = r"\([^()]*\)|（[^（）]*）"
_FILLER = "|".join([words.FRAME, words.ARTICLES, words.LINKS, words.AND, "[和与與及と]|이?다"])
_KOREAN_ENDING = "(?:입니다|이다|이에요|예요|이요|[은는이가을를와과요])?"
_ACCENT = re.compile("[\u0300-\u0306\u0308-\u036f\u064b-\u0652]")
_WORDS_OF_A_NAME = 3


def is_beyond_wordnet(task: Task) -> bool:
    """Whether an answer that is not the term might still be a synonym that nobody can look up."""
    key = task.points[0].text
    return bool(_OTHER_SCRIPT.search(key)) or is_asked_in_another_language(task.question, key)


def in_another_language(
    task: Task, answer: str, as_english: Sequence[Finding | None]
) -> list[Finding | None]:
    """A finding for each point. `as_english` adds slips and surnames, which any alphabet has."""
    said = _Said(task, answer)
    found = said.take([point.wordings for point in task.points])
    for number, finding in enumerate(as_english):
        if number not in found and finding and finding.earned and said.drop(finding.evidence[0]):
            found[number] = finding
    findings = [_finding(number, found, said, task) for number in range(len(task.points))]
    if _can_be_read(task):
        return findings
    unread = (found.get(number, Finding.missed()) for number in range(len(findings)))
    return [finding or doubted(guess) for finding, guess in zip(findings, unread, strict=True)]


class _Said:
    """An answer in folded form, from which each term is blanked as it is found."""

    def __init__(self, task: Task, typed: str) -> None:
        self.typed = typed
        self._draft = Rewritten.of(typed).sub(f"(?s).[{MARKS}]*", lambda found: folded(found[0]))
        self._left = self._draft.text
        wordings = [text for point in task.points for text in point.wordings]
        asked = folded(task.question)
        # Where the question offers the term among others, its words are claims like any other.
        is_offered = any(_pattern(text).search(asked) for text in wordings)
        glosses = re.findall(_BRACKETS, folded(" ".join(wordings)))
        self._given = " ".join([*glosses, "" if is_offered else asked])

    def take(self, points: Sequence[Sequence[str]]) -> dict[int, Finding]:
        """Blanks each point's wordings, the longest first, and gives the findings by its number."""
        found: dict[int, Finding] = {}
        every = [(text, number) for number, wordings in enumerate(points) for text in wordings]
        for text, number in sorted(every, key=lambda pair: -len(pair[0])):
            for match in _pattern(text).finditer(self._left):
                self.drop(span := self._draft.original(match.span()))
                wanted, given = _accents(text), _accents(self.typed[slice(*span)])
                # Accents may be left out, but other accents can make another word.
                is_alike = not wanted or given <= wanted
                slip = doubted(Finding.right(span, reason=SPELLING))
                found.setdefault(number, Finding.right(span) if is_alike else slip)
        return found

    def drop(self, span: Span) -> bool:
        """Blanks a span of the answer as typed, and says whether any of it was left."""
        before = self._left
        pairs = zip(before, self._draft.origins, strict=True)
        self._left = "".join(" " if span[0] <= at < span[1] else c for c, (at, _) in pairs)
        return before != self._left

    def has(self, pattern: str) -> bool:
        return bool(re.search(pattern, self._left))

    def extras(self, span: Span | None = None, *, besides: str = _FILLER) -> list[str]:
        """The words left that are neither filler nor the question's own."""
        start, end = span or (0, len(self.typed))
        pairs = zip(self._left, self._draft.origins, strict=True)
        left = "".join(c for c, (at, _) in pairs if start <= at < end)
        rest = re.findall(rf"{WORD.pattern}|\d+", re.sub(besides, " ", left))
        return [word for word in rest if not self._is_given(word)]

    def _is_given(self, word: str) -> bool:
        if is_unspaced(word):
            return len(word) > 1 and word in self._given
        return word in re.findall(rf"{WORD.pattern}|\d+", self._given)


def _finding(number: int, found: dict[int, Finding], said: _Said, task: Task) -> Finding | None:
    is_denied = said.has(f"{words.NOT}|{words.DENIALS}")
    if (finding := found.get(number)) is None:
        is_empty = not any(map(str.isalnum, said.typed))
        is_all_said = bool(found) and task.is_whole and not said.extras() and not is_denied
        return Finding.missed() if is_empty or is_all_said else None
    if is_denied:
        is_bare = said.has(words.NOT) and not said.extras(besides=f"{words.NOT}|n\\b|{_FILLER}")
        return Finding.wrong(DENIED, *finding.evidence) if is_bare and len(found) == 1 else None
    if not said.extras():
        return doubted(finding) if _is_out_of_order(found, task) else finding
    if not task.is_whole:
        return None
    items = item_spans(said.typed, at_every_join=True)
    start = finding.evidence[0][0]
    own = [item for item in items if item[0] <= start < item[1]]
    if len(task.points) > 1:
        # What else is listed may be a wrong extra, which cancels a right item.
        may_cancel = len(items) > (task.needed or len(task.points)) or not own
        return doubted(finding) if may_cancel or said.extras(own[0]) else finding
    rivals = (item for item in items if item not in own and said.extras(item))
    is_guess = any(count_words(said.typed[a:b]) <= _WORDS_OF_A_NAME for a, b in rivals)
    return (
        doubted(Finding.missed(GUESSES))
        if is_guess or said.has(rf"\S.*{words.OR}|\s{words.OR}")
        else None
    )


def _is_out_of_order(found: dict[int, Finding], task: Task) -> bool:
    places = [found[number].evidence for number in sorted(found)]
    return places != sorted(places) and bool(re.search(words.ORDER_ASKED, folded(task.question)))


def _can_be_read(task: Task) -> bool:
    """False for what may be a test of vocabulary, since the model takes a word in any language."""
    question, key = task.question, task.points[0].text
    is_flashcard = count_words(question) <= _WORDS_OF_A_NAME and not re.search("[?？؟]", question)
    is_one_script = bool(_OTHER_SCRIPT.search(key)) == bool(_OTHER_SCRIPT.search(question))
    return is_one_script and not is_flashcard and is_asked_in_another_language(question, key)


def _accents(text: str) -> set[str]:
    return set(_ACCENT.findall(unicodedata.normalize("NFD", text)))


@lru_cache(maxsize=1024)
def _pattern(wording: str) -> re.Pattern[str]:
    """Finds the wording in folded text, with or without its article and what attaches to it."""
    bare = re.sub(_BRACKETS, " ", text := folded(wording)).strip(" .!") or text
    bare = re.sub(rf"^{words.ARTICLES}[ '’](?=\S\S)", "", bare)
    pieces = re.split(r"(?<=\S)[\s·・'’-]+(?=\S)", bare)
    body = r"[\s·・'’-]*".join(map(_piece, pieces))
    before = "" if is_unspaced(bare[:1]) else f"(?<!{words.SPACED_LETTER})"
    after = f"(?![{MARKS}])" if is_unspaced(bare[-1:]) else f"(?!{words.SPACED_LETTER})"
    return re.compile(f"(?=(?s:.)){before}{body or '(?!)'}{after}")


def _piece(word: str) -> str:
    if found := re.fullmatch("(?:ال)?([\u0621-\u064a]{2,})", word):
        return f"(?:[وب]?ال{'|و' * (len(found[1]) > _WORDS_OF_A_NAME)})?{found[1]}"
    if re.fullmatch("[א-ת]{3,}", word):
        return f"ו?ה?{word}"
    return re.escape(word) + _KOREAN_ENDING * ("가" <= word[-1:] <= "힣")
