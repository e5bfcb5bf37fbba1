"""Hints at a name or a word: what sort of thing it is, its outline, and its neighbours."""

import re
from collections.abc import Iterator
from functools import lru_cache

from grading.checkers.hint import (
    BLANK,
    Hint,
    Need,
    Rung,
    asks_for_examples,
    cue,
    filled,
    gap,
    holds,
    options,
)
from grading.language.foreign import is_foreign
from grading.language.kindred import rivals_of, sort_of
from grading.language.lexicon import load_lexicon
from grading.language.plain_words import ARTICLES, Word, bare_words, span_of
from grading.language.yes_no import verdict_key

# Of anything shorter, a letter or its length is most of the answer.
_SHORTEST_WITH_OUTLINE = 4
# With fewer, naming one of its kin in a quiz would leave little else.
_FEWEST_KIN = 3


def hints(need: Need) -> Iterator[Hint]:
    text, asked = need.point.text, asked_in(need.task.question)
    words = [word for word in bare_words(text) if word.form not in ARTICLES]
    if verdict_key(text) is not None or not words:
        yield cue("Try it both ways. Which of them can you give a reason or an example for?")
        return
    if need.is_in_question:
        yield cue("Take each thing in the question in turn. What do you know about it?")
        yield from _in_explanation(need, words)
        return
    term = " ".join(word.form for word in words)
    is_english = not is_foreign(need.task.question, text)
    has_rivals = is_english and not (need.task.needed or asks_for_examples(need.task.question))
    kin = rivals_of(term, asked) if has_rivals else ()
    rivals = [each for each in kin if not _is_in_key(need, each)]
    if is_english and (sort := sort_of(term, asked)):
        yield cue(f"Think of {with_article(sort)}.")
    if len(rivals) >= (_FEWEST_KIN if need.is_guarded else 1):
        other = rivals[0].title() if words[0].typed.istitle() else rivals[0]
        yield cue(f"It is not “{other}”, but it is the same kind of thing.")
    size = "one word" if len(words) == 1 else f"{len(words)} words"
    yield cue(f"You need its proper name, in {size}. Which topic did it come up in?")
    yield from _in_explanation(need, words) or _outline(need, words)
    yield options(need, *rivals, right=text[slice(*span_of(words))], is_name=True)


@lru_cache(maxsize=64)
def asked_in(question: str) -> frozenset[str]:
    """The question's words, in their dictionary forms."""
    return frozenset(load_lexicon().lemma(word.form) for word in bare_words(question))


def with_article(noun: str) -> str:
    return f"an {noun}" if re.match("[aeio]|u(?!ni|s)", noun) else f"a {noun}"


def _is_in_key(need: Need, text: str) -> bool:
    """Whether the text has another of the points, which is not this hint's to tell."""
    others = (point for point in need.task.points if point.id != need.point.id)
    return any(holds(text, wording) for point in others for wording in point.wordings)


def _outline(need: Need, words: list[Word]) -> list[Hint]:
    """The length of each word, and its first letter unless it is guarded."""
    if sum(len(word.typed) for word in words) < _SHORTEST_WITH_OUTLINE:
        return []
    lengths = " and ".join(str(len(word.typed)) for word in words)
    if need.is_guarded:
        return [Hint(Rung.GAP, f"It is written with {lengths} letters.", (need.point.text,))]
    initials = " ".join(word.typed[0] * (len(word.typed) > 1) + BLANK for word in words)
    return [gap(f"{initials} ({lengths} letters)")]


def _in_explanation(need: Need, words: list[Word]) -> list[Hint]:
    """The first sentence of the explanation that has the term and no other point, without it."""
    term = re.escape(need.point.text[slice(*span_of(words))])
    parts = (each.split(", ") if _is_in_key(need, each) else [each] for each in need.explained)
    for sentence in (each for part in parts for each in part if not _is_in_key(need, each)):
        found = [each.span() for each in re.finditer(rf"(?i)\b{term}s?\b", sentence)]
        if found and len(bare_words(sentence)) > len(words) + 2:
            return [gap(filled(sentence, BLANK, *found))]
    return []
