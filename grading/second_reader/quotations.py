"""Whether a quotation is in the answer, and whether it says enough to be evidence."""

import re
from collections.abc import Iterable

from grading.language.rewriting import Rewritten
from grading.language.spans import plain_form, token_spans
from grading.language.stopwords import STOP_WORDS
from grading.language.typography import plain_characters
from grading.result import Span

_LOOSE_ENDS = " \t\r\n\"'.,;:!?"
# Counted in bytes of UTF-8, so that a Chinese character weighs as much as three Latin letters.
_ENOUGH = 5


def locate(quote: str, answer: str) -> Span | None:
    """Where the answer has those words, whatever their case, spacing and typography."""
    if len(quote) > 2 * len(answer) + len(_LOOSE_ENDS):
        return None
    said = plain_characters(Rewritten.of(answer))
    words = plain_characters(Rewritten.of(quote)).text.strip(_LOOSE_ENDS).split()
    pattern = r"\s+".join(map(re.escape, words))
    for found in re.finditer(pattern, said.text, re.IGNORECASE) if words else ():
        if not any(_splits_a_word(said.text, place) for place in found.span()):
            return said.original(found.span())
    return None


def is_evidence(answer: str, span: Span, idea: Iterable[str], question: str) -> bool:
    """Whether the quoted words add enough to the question to state the idea, in any wording."""
    asked, said = _content(question), _content(answer[span[0] : span[1]])
    for wording in map(_content, idea):
        # Where the question offers the idea, as in "Does it rise or fall?", its words may be used.
        given = asked if wording - asked else set()
        if _size(said - given) >= min(_size(wording - given) or _ENOUGH, _ENOUGH):
            return True
    return False


def blanked(answer: str, span: Span) -> str:
    """The answer with spaces in place of a span, so that offsets still hold."""
    return answer[: span[0]] + " " * (span[1] - span[0]) + answer[span[1] :]


def _splits_a_word(text: str, place: int) -> bool:
    """As "soluble" would in "insoluble". A script without case may have no spaces to go by."""
    around = text[max(place - 1, 0) : place + 1]
    return len(around) == 2 and all(c.isdigit() or c.lower() != c.upper() for c in around)


def _content(text: str) -> set[str]:
    forms = (plain_form(text, span) for span in token_spans(text))
    return {form for form in forms if form not in STOP_WORDS and any(map(str.isalnum, form))}


def _size(words: set[str]) -> int:
    return sum(len(word.encode()) for word in words)
