"""Answers that only repeat the key, whatever its patterns would make of them."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache

from grading.language.stopwords import word_set
from grading.patterns.inflection import same_word
from grading.patterns.negation import Polarity
from grading.patterns.roles import ARTICLES, AUXILIARIES, is_label
from grading.patterns.search import search_for
from grading.patterns.text import Slot, Stretch, Text
from grading.question import Question

_IGNORED = ARTICLES | AUXILIARIES | word_set("and also")


@lru_cache(maxsize=2048)
def read_key(question: Question, wording: str) -> Text:
    return search_for(question, ()).read(wording)


def model_repeated(question: Question, models: Sequence[str], answer: str) -> str | None:
    """The model that the answer repeats, but for case, punctuation, articles, endings and slips."""
    given = search_for(question, ()).read(answer)
    for model in models:
        if answer.strip() == model or repeated({"": [read_key(question, model)]}, given):
            return model
    return None


def repeated(wordings: Mapping[str, Sequence[Text]], answer: Text) -> dict[str, Stretch]:
    """Where each idea stands in an answer that is made of their wordings and nothing else."""
    given = _normal_form(answer)
    ideas = [(name, _normal_form(text)) for name, texts in wordings.items() for text in texts]
    ways: dict[int, dict[str, Stretch]] = {0: {}}
    for start in range(len(given)):
        for name, words in ideas if start in ways else ():
            end = start + len(words)
            if start < end <= len(given) and all(map(_same, words, given[start:end])):
                way = ways[start] | {name: (given[start][0], given[end - 1][0] + 1)}
                ways[end] = max(ways.get(end, {}), way, key=len)
    return ways.get(len(given), {})


_Word = tuple[int, Slot, Fraction | None]


def _normal_form(text: Text) -> list[_Word]:
    values = {start: value for value, (start, _) in text.numbers}
    every = [(place, slot, values.get(place)) for place, slot in text.slots.items()]
    kept = [b for b in every if b[1].token.form not in _IGNORED or is_label(b[1].token)]
    return kept or every


def _same(wanted: _Word, given: _Word) -> bool:
    (_, first, value), (_, second, other) = wanted, given
    if value is not None and other is not None:
        return value == other
    both_negate = first.polarity is second.polarity is Polarity.NEGATION
    return both_negate or same_word(first.token.form, second.token.form)
