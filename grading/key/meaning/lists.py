"""Cut a list that was typed on one line into its items."""

import re
from dataclasses import replace

from grading.checkers import items
from grading.checkers.items.slots import slots_of
from grading.key.asked import Asked
from grading.key.classifying import WORDS, kind_of
from grading.key.grammar.layout import is_code
from grading.key.grammar.outline import Group, Item, Outline
from grading.key.key import Kind
from grading.key.meaning.alternatives import cut
from grading.key.other_languages import listed_names
from grading.language.alphabets import COMMAS, SEMICOLONS
from grading.language.foreign import is_asked_in_another_language
from grading.language.lexicon import load_lexicon
from grading.language.stopwords import STOP_WORDS

_COMMA = rf"(?:[,;]\s|,(?=[^\W\d]{{2}})|[\n{COMMAS}{SEMICOLONS}])\s*(?:(?:and|or)\s)?"
_LONGEST_PHRASE = 4
_OTHER_WORDINGS = re.compile(
    r"(?<=[^\W\d]{2}\w) ?(?:/| OR ) ?[^,;\s]+(?: [^,;\s]+)??(?: ?/[^,;\n]+?)?(?=[,;\n]| and |$)"
)
_NAMED_VALUE = re.compile(r"[^\W\d]{3}[\w ]*[=:] ?[-−£$€]?\d[^=]*$")
_COMPARISON = re.compile(r"\d ?[<>] ?\d[\d.]*+[,;]? [^\W\d]{2}")
_ETCETERA = re.compile(r"(?i),?\s*\betc\b\.?$")


def split_lists(outline: Outline, asked: Asked) -> None:
    if len(outline.items) == 1 and asked.wants_a_meaning and not outline.groups[0].needed:
        _as_glosses(outline.items[0])
    for group in outline.groups:
        if len(group.items) < max(group.needed or 0, 2):
            for item in list(group.items):
                if len(texts := _items(outline, group, item, asked)) > 1:
                    _split(outline, group, item, texts)


def _as_glosses(item: Item) -> None:
    """Rewrites a dictionary's "house, home" as two wordings of one thing."""
    glosses = cut(item.text, r"[,;]\s")
    if all(len(each.split()) <= 3 and " and " not in f" {each} " for each in glosses):
        item.text = " / ".join(glosses) or item.text


def _items(outline: Outline, group: Group, item: Item, asked: Asked) -> list[str]:
    text = _ETCETERA.sub("", item.text).removesuffix(".")
    if group.needed or group.each:
        texts = _at_commas(text)
        for separator in (r"\s(?:or|OR)\s", r"\sand\s", r"\s?/\s?"):
            if len(texts) < max(group.needed or 0, 2):
                texts = [piece for each in texts for piece in cut(each, separator)]
        return texts
    is_free = asked.kind is Kind.LIST or not outline.layout.is_declared
    if len(outline.items) > 1 or not is_free or is_code(text):
        return [text]
    if len(named := cut(text, _COMMA + r"|\sand\s")) > 1 and all(map(_NAMED_VALUE.match, named)):
        return named
    if asked.kind in (None, Kind.LIST) and (slots := slots_of(text, asked.text)):
        return slots
    if is_asked_in_another_language(asked.text, text) and kind_of(text, asked) in WORDS:
        is_free = asked.kind is None and not asked.wants_reasons
        return listed_names(text, wants_several=bool(asked.count)) if is_free else [text]
    if _is_list(text, asked):
        return items.split(text)
    if _are_named_values(values := cut(text, _COMMA), text, asked):
        return values
    return _for_count(text, asked.count or int(group.are_examples), asked)


def _is_list(text: str, asked: Asked) -> bool:
    """Whether the text is a list, once each item's other wordings are set aside."""
    if _COMPARISON.search(text):
        return False
    is_free = kind_of(text, asked) in WORDS
    first_wordings = _OTHER_WORDINGS.sub("", text) if is_free else text
    return kind_of(first_wordings, asked) is Kind.LIST and items.can_read(text)


def _are_named_values(values: list[str], text: str, asked: Asked) -> bool:
    """Whether a line such as "mean = 5, range = 8" is several answers, and not working."""
    are_named = all("=" in each and kind_of(each, asked) is Kind.NUMBER for each in values)
    return len(values) > 1 and are_named and kind_of(text, asked) in WORDS


def _for_count(text: str, count: int, asked: Asked) -> list[str]:
    """Splits a run of short phrases into items, where the question asks for `count` things."""
    if not count or asked.kind not in (None, Kind.LIST):
        return [text]
    words = text.split()
    is_spaced = len(words) == count > 2 and all(w.isalpha() and w not in STOP_WORDS for w in words)
    if is_spaced and not asked.wants_reasons:
        return words
    for texts in (_at_commas(text), cut(text, r"\s?/\s?|\sOR\s|\sor\s") if count > 1 else []):
        are_short = all(len(each.split()) <= _LONGEST_PHRASE for each in texts)
        are_words = all(re.search(r"[^\W\d]{3}", each) and " and " not in each for each in texts)
        is_choice = len(texts) > max(count, 2) and are_short and are_words
        is_several = count > 1 or ", or " in text
        if is_choice and (is_several or all(kind_of(t, Asked("")) is Kind.TERM for t in texts)):
            return texts
    return [text]


def _at_commas(text: str) -> list[str]:
    *texts, last = cut(text, _COMMA) or [text]
    is_closed = not texts or re.search(rf"\b(?:and|or)\s+{re.escape(last)}$", text)
    if is_closed or load_lexicon().is_word(last.casefold()):
        return [*texts, last]
    return [*texts, *cut(last, r"\s(?:and|or|&)\s(?!.*\s(?:and|or|&)\s)")]


def _split(outline: Outline, group: Group, whole: Item, texts: list[str]) -> None:
    pieces, first = [Item(text) for text in texts], group.items.index(whole)
    group.items[first : first + 1] = pieces
    group.whole = whole.text
    outline.has_others |= bool(_ETCETERA.search(whole.text))
    if whole.marks is not None and not group.each:
        group.most = whole.marks
    ends, at = [], 0
    for text in texts:
        at = max(whole.text.find(text, at), at) + len(text)
        ends.append(at)
    for place, instruction in enumerate(outline.instructions):
        if instruction.item is whole:
            earlier = sum(end < instruction.reach for end in ends[:-1])
            item = pieces[earlier]
            outline.instructions[place] = replace(instruction, item=item, reach=0, is_inline=False)
