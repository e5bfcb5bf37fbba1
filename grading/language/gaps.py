"""The gaps in a question, and what fills them when the sentence is typed back. Loads no data."""

import re

from grading.language.plain_words import bare_words, forms_of, span_of
from grading.result import Span

BLANK = r"_{2,}|\.{3,}|…"

_CHOICE = r"\([^()/]{1,30}(?:/[^()/]{1,30})+\)|(?<![\w'’])[\w'’]{2,}(?: ?/ ?[\w'’]{2,})+"
"""Such as "(its / it's)". It stands for a gap in a sentence that has no blank."""
_CUE = re.compile(r"\([^()/]*\)")
_WORDS_OF_A_SENTENCE = 3


def count_gaps(question: str) -> int:
    return len(re.findall(BLANK, question))


def filled_gaps(answer: str, question: str) -> list[Span]:
    """What lies in each gap. Empty unless the answer has the question's words between them."""
    texts = re.split(BLANK if count_gaps(question) else _CHOICE, _CUE.sub(" ", question))
    before, *between = (forms_of(bare_words(text)) for text in texts)
    words = bare_words(answer)
    if not between or not words:
        return []
    after, forms = between.pop(), forms_of(words)
    lengths = range(min(len(forms), max(len(before), len(after)) + 1))
    start = max(n for n in lengths if forms[:n] == before[len(before) - n :])
    end = len(forms) - max(
        n for n in lengths if n < len(forms) - start and forms[len(forms) - n :] == after[:n]
    )
    spans = []
    for text in between:
        places = (n for n in range(start + 1, end - len(text)) if forms[n : n + len(text)] == text)
        if not text or (place := next(places, None)) is None:
            return []
        spans.append(span_of(words[start:place]))
        start = place + len(text)
    return [*spans, span_of(words[start:end])]


def without_sentence(answer: str, question: str, key: str) -> str:
    """Only what fills the gaps, each in its place, unless the key has the sentence too."""
    if not _is_sentence(answer, question) or _is_sentence(key, question):
        return answer
    kept = ""
    for start, end in filled_gaps(answer, question):
        kept = (kept and f"{kept}\n").ljust(start) + answer[start:end]
    return kept


def _is_sentence(text: str, question: str) -> bool:
    spans = filled_gaps(text, question)
    filling = sum(len(bare_words(text[start:end])) for start, end in spans)
    return bool(spans) and len(bare_words(text)) - filling >= _WORDS_OF_A_SENTENCE
