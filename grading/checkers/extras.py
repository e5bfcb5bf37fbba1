"""Finds the items of a listed answer that earned nothing, so that they can cancel right ones."""

from collections.abc import Iterator, Sequence

from grading.language.chatter import DENIALS, EMPTY_WORDS, REASONS, without_shrugs
from grading.language.kinship import bases, is_known
from grading.language.lists import item_spans
from grading.language.plain_words import ARTICLES, Word, bare_words, plain_words, span_of
from grading.language.stopwords import FUNCTION_WORDS, word_set
from grading.result import Span

_EXPLAINING = REASONS | word_set("""
    which who whose where when while whereas so that if meaning therefore thus hence
    eg ie like such example including especially
""")
_OPENING_A_STATEMENT = word_set("to for by with without from in this these it they its theyre")
_LISTED_AGAIN = word_set("also too maybe")
_WORDS_OF_AN_ITEM = 4


def wrong_extras(answer: str, used_spans: Sequence[Span], question_text: str) -> list[Span]:
    """The listed items outside the used spans, other than filler, repeats and explanations."""
    text = without_shrugs(answer)
    every = bare_words(text)
    used = {word for word in every if any(a < word.end and word.start < b for a, b in used_spans)}
    said = [word.form for word in (*plain_words(question_text), *used)]
    known = frozenset().union(*map(bases, said))

    def is_new(word: Word) -> bool:
        return word.form not in EMPTY_WORDS and known.isdisjoint(bases(word.form))

    items = list(_items(text, every))
    if len(items) == 1:
        return _in_a_heap(items[0], used, [word for word in items[0] if is_new(word)])
    return [
        span_of(item)
        for item in _without_explanations(items, text, used)
        if used.isdisjoint(item) and any(map(is_new, item)) and _is_bare(item)
    ]


def surplus(right: int, wrong: int, needed: int) -> int:
    """How many right items are cancelled. A wrong item that only fills a place cancels none."""
    return max(min(wrong, right + wrong - needed), 0)


def _items(text: str, words: list[Word]) -> Iterator[list[Word]]:
    place = 0
    for start, end in item_spans(text, at_every_join=True):
        item = []
        while place < len(words) and words[place].start < end:
            item += [words[place]] * (words[place].start >= start)
            place += 1
        if item:
            yield item


def _without_explanations(
    items: list[list[Word]], text: str, used: set[Word]
) -> Iterator[list[Word]]:
    """Yields the items that are not part of an explanation.

    A reason runs to the end of its sentence, and any other remark to the next comma.
    """
    ends, last = "", 0
    for item in items:
        gap, last = text[last : item[0].start], item[-1].end
        if not used.isdisjoint(item) or any(mark in gap for mark in ends):
            ends = ""
        forms = [word.form for word in item]
        if not ends and not text[last:].lstrip(" ").startswith(":"):
            yield item
        since = max((n + 1 for n, word in enumerate(item) if word in used), default=len(item))
        is_remark = not FUNCTION_WORDS.isdisjoint(forms[since:]) or not _is_bare(item[:since])
        if not _EXPLAINING.isdisjoint(forms[since:] if since < len(item) else forms[:2]):
            ends = ".;\n"
        elif not ends and is_remark and (since < len(item) or used.isdisjoint(item)):
            ends = ".;\n,"


def _is_bare(item: list[Word]) -> bool:
    """Whether the item is a name or a short phrase, and not a clause or something denied."""
    forms = [word.form for word in item if word.form not in ARTICLES | _LISTED_AGAIN]
    claims = [form for form in forms if form not in EMPTY_WORDS]
    if not forms or forms[0] in _OPENING_A_STATEMENT or len(claims) > _WORDS_OF_AN_ITEM:
        return False
    return (_EXPLAINING | DENIALS | {"is", "are", "was", "were"}).isdisjoint(forms)


def _in_a_heap(item: list[Word], used: set[Word], new: list[Word]) -> list[Span]:
    """The spans of extra items that only spaces part: each new word, or known pair of words."""
    places = [place for place, word in enumerate(item) if word in used or word in new]
    listed = item[places[0] : places[-1] + 1] if places else []
    if any(word.form in FUNCTION_WORDS - ARTICLES and word not in used for word in listed):
        return []
    if len(used) < 2 and len(new) < 3:  # "bright light" is one item
        return []
    groups: list[list[Word]] = []
    for word in new:
        if groups and is_known(f"{groups[-1][-1].form} {word.form}"):
            groups[-1].append(word)
        else:
            groups.append([word])
    return [span_of(group) for group in groups]
