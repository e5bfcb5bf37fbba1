"""Hints at an exact answer: what to watch for, a part of it, and likely slips."""

import re
from collections.abc import Iterator

from grading.checkers.exact.asking import Form
from grading.checkers.hint import (
    BLANK,
    Hint,
    Need,
    Rung,
    cue,
    filled,
    gap,
    holds,
    miscounted,
    options,
)
from grading.language.plain_words import bare_words, span_of

_CUES: dict[str, str] = {
    Form.SPELLING: "Say it slowly, a syllable at a time. Watch for double and silent letters.",
    Form.GRAMMAR: "Check who or what it is about, how many, and when. Is the form irregular?",
    Form.TRANSLATION: "Take it a word at a time. Then check each ending, gender and accent.",
    Form.ENGLISH: "Take it a word at a time. For a verb, ask who does it, and when.",
    Form.CODE: "Say in words what it must do. Then check each keyword, bracket and quotation mark.",
    Form.OUTPUT: "Trace it a line at a time, and write down each variable as it changes.",
    Form.GENOTYPE: "Take one allele from each parent. A capital stands for the dominant one.",
    Form.SEQUENCE: "Pair the bases one at a time. Check whether you are writing DNA or RNA.",
    Form.SYMBOL: "Give the symbol and not the name. Capitals matter.",
    Form.PUNCTUATION: "Read it aloud. Where do you pause, who owns what, and what is left out?",
}
_ANY_CUE = "Every character counts here, so write it out slowly and check it."
_IN_WORDS = (Form.SPELLING, Form.GRAMMAR, Form.TRANSLATION)
_SHORTEST_WITH_OUTLINE = 5
_OTHER_VOWEL = {"a": "e", "e": "a", "i": "e", "o": "u", "u": "o"}


def hints(need: Need) -> Iterator[Hint]:
    text = need.point.text
    cues = (_CUES[demand.code] for demand in need.task.form if demand.code in _CUES)
    yield cue(next(cues, _ANY_CUE))
    words = bare_words(text)
    new = [word for word in words if not holds(need.task.question, word.typed)]
    hardest = max(new, key=lambda word: len(word.typed), default=None)
    if hardest and len(text) >= _SHORTEST_WITH_OUTLINE:
        yield _outline(need, len(words), span_of([hardest]))
    if hardest and need.asks_for(*_IN_WORDS):
        slips = (filled(text, each, span_of([hardest])) for each in _misspelt(hardest.typed))
        yield options(need, *slips)
    else:
        yield options(need, *miscounted(text))


def _outline(need: Need, words: int, hardest: tuple[int, int]) -> Hint:
    text = need.point.text
    if need.is_guarded:
        size = f"{len(text)} characters" if words == 1 else f"{words} words"
        return Hint(Rung.GAP, f"It is written with {size}.")
    start, end = hardest
    kept = (end - start) // 3 if words == 1 else 0
    return gap(filled(text, BLANK, (start + kept, end - kept)))


def _misspelt(word: str) -> list[str]:
    single = re.sub(r"(\w)\1", r"\1", word, count=1)
    doubled = re.sub(r"(?<=[aeiou])([bcdfglmnprst])(?=[aeiou])", r"\1\1", word, count=1)
    vowels = [each for each in re.finditer("[aeiou]", word) if each.start()][::-1]
    swapped = (filled(word, _OTHER_VOWEL[each[0]], each.span()) for each in vowels)
    return [each for each in (single, doubled, *swapped) if each != word]
