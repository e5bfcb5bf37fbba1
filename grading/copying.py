"""Telling a copy of a model answer or a hint from the same idea in other words. Loads no data."""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher

from grading.language.alphabets import UNSPACED
from grading.language.plain_words import ARTICLES, bare_words, forms_of
from grading.language.stopwords import FUNCTION_WORDS, word_set

# Put round a pasted text, they make it nobody's own.
_FRAMING = word_set("""
    think believe guess reckon say says said mean means answer model explanation own word words
    basically actually really well ok okay um sure maybe probably teacher told correct right
""")
_JOINING = word_set("hint and so")
_SENTENCE = re.compile(r"(?<=[.!?;。！？])\s*|\n")
# So many words in a row are copied, from wherever in a sentence they come.
_LONG_RUN = 6
_WORDS_TO_A_CHANGE = 4
# Beside each copied word, the new ones that it takes to make a text the writer's.
_NEW_FOR_EACH_COPIED = 0.75
_FEWEST_NEW = 2
_MOST_WORDS = 400


def is_copied(answer: str, sources: Iterable[str], question: str) -> bool:
    """Whether the answer is mostly those texts, but for case, punctuation and a few words."""
    words = _words(answer)
    copied: set[int] = set()
    matcher = SequenceMatcher(b=words, autojunk=False)
    for sentence in (each for text in sources for each in _SENTENCE.split(text)):
        matcher.set_seq1(source := _words(sentence))
        runs = matcher.get_matching_blocks()
        is_whole = len(source) - sum(run.size for run in runs) <= len(source) // _WORDS_TO_A_CHANGE
        for run in runs:
            if (is_whole and len(source) > 1) or run.size >= _LONG_RUN:
                copied.update(range(run.b, run.b + run.size))
    idle = FUNCTION_WORDS | _FRAMING | set(_words(question))
    taken = sum(words[place] not in FUNCTION_WORDS for place in copied)
    new = {word for place, word in enumerate(words) if place not in copied and word not in idle}
    return taken > 0 and len(new) < max(_FEWEST_NEW, taken * _NEW_FOR_EACH_COPIED)


def is_only(answer: str, hints: Iterable[str]) -> bool:
    """Whether the answer is one or more of those hints and nothing else, so any gap is empty."""
    whole = left = f" {' '.join(_words(answer))} "
    parts = (part for hint in hints for part in (hint, hint.partition(": ")[2]) if " " in part)
    for words in sorted(filter(None, map(_words, parts)), key=len, reverse=True):
        left = left.replace(f" {' '.join(words)} ", " ")
    return left != whole and _JOINING.issuperset(left.split())


def _words(text: str) -> list[str]:
    forms = forms_of(bare_words(re.sub(f"([{UNSPACED}])", r" \1 ", text)))
    return [form for form in forms if form not in ARTICLES][:_MOST_WORDS]
