"""Finds the answer itself among the words that a student puts round it."""

import re
from collections.abc import Iterator

from grading.checkers.exact.keyboard import as_meant
from grading.language.gaps import filled_gaps
from grading.language.spans import trim
from grading.result import Span

_IS = r"(?:is|are|['’]?s|(?:would|should|will)[ ]be)"
_LEAD_IN = re.compile(
    rf"""(?ix)
    (?:(?:um+|erm|ok|okay|so|well|maybe|probably|i\ (?:think|guess|believe|would\ say))\b[\s,]*)*
    (?:(?:it|that|(?:the|my)\ (?:\w+\ ){{0,2}}(?:answer|word|spelling|output|code|symbol))
        \ ?{_IS}(?:\ spel(?:t|led))?\b
      | (?:it|this|the\ \w+)\ (?:will\ |would\ )?(?:print|output|display|return)s?(?:\ out)?\b
      | (?:prints|outputs|displays|returns)\b | you\ (?:would\ )?(?:say|spell\ it|write|use)\b
      | (?:answer|ans|output)\ ?[:=]
      | (?:the|use)(?=.*\ (?:keyword|operator|tag|symbol|sign)\W*$)
    )?[\s:]*
    """
)
_SIGN_OFF = re.compile(
    r"(?i)[\s,(]+(?:i think|i guess|maybe|sir|miss|is (?:correct|right|the answer|printed)"
    r"|because .*|keyword|operator|tag|symbol|sign)\W*$"
    r"|\s*[?!]*[\s\u2600-\u27bf\U0001f300-\U0001faff\ufe0f]*$"
)
_STATEMENT = re.compile(
    rf"(?i)(.{{1,120}}?)(?:\s{_IS}\s|\s(?:becomes|means)\s|\s?(?:->|→|=|:|\s-))"
)
_WRAPPERS = re.compile(r"""```\w*\n(.+?)\s*```|`+(.+?)`+|\*+(.+?)\*+|["“'‘«](.+)["”'’»]\.?""", re.S)
_WORD = re.compile(r"[^\s,.;:!?\"“”()]+")
_LINKING = {"the", "a", "of", "for", "in", "word", "form", "correct"}


def framed(answer: str, question: str) -> Iterator[Span]:
    """The whole answer, and then each part of it that may be the answer itself."""
    whole = trim(answer, (0, len(answer)))
    start = lead.end() if (lead := _LEAD_IN.match(answer, *whole)) else whole[0]
    end = off.start() if (off := _SIGN_OFF.search(answer, start, whole[1])) else whole[1]
    spans = [whole, (start, whole[1]), (whole[0], end), (start, end)]
    # "The past tense of go is went."
    asked = {*_words(question), *_LINKING}
    if (lead := _STATEMENT.match(answer, start, end)) and asked.issuperset(_words(lead[1])):
        spans.append(trim(answer, (lead.end(), end)))
    if len(gaps := filled_gaps(answer[start:end], question)) == 1:
        spans += [(start + first, start + last) for first, last in gaps]
    for span in dict.fromkeys(spans):
        yield span
        if wrapped := _WRAPPERS.fullmatch(answer, *span):
            yield wrapped.span(wrapped.lastindex or 0)


def runs(answer: str, length: int, within: Span) -> Iterator[Span]:
    """Each run of that many words."""
    words = [word.span() for word in _WORD.finditer(answer, *within)]
    for first, last in zip(words, words[length - 1 :], strict=False):
        yield first[0], last[1]


def count_words(text: str) -> int:
    return len(_WORD.findall(text))


def is_copied(text: str, question: str) -> bool:
    return bool(text.strip()) and " ".join(as_meant(text).split()).rstrip(".") in as_meant(question)


def fits_question(before: str, after: str, question: str) -> bool:
    """Whether these are the question's own words, on either side of a word or two."""
    first, last = (" ".join(map(re.escape, _words(text))) for text in (before, after))
    gap = " " * bool(first) + r"\S+(?: \S+)?" + " " * bool(last)
    pattern = rf"(?:^| ){first}{gap}{last}(?: |$)"
    is_sentence = count_words(f"{before} {after}") > 1
    return is_sentence and bool(re.search(pattern, " ".join(_words(question))))


def is_the_change(wording: str, typed: str, question: str) -> bool:
    """Whether the text is just that part of a corrected sentence which is new."""
    before, found, after = f" {' '.join(_words(wording))} ".partition(
        f" {' '.join(_words(typed))} "
    )
    return bool(found) and not is_copied(typed, question) and fits_question(before, after, question)


def _words(text: str) -> list[str]:
    return [_plain(word) for word in _WORD.findall(text)]


def _plain(word: str) -> str:
    return as_meant(word).lower().strip("'\"")
