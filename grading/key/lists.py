"""Cut a list that was typed on one line into its items."""

import re
from dataclasses import replace

from grading.checkers import items
from grading.key.alternatives import cut
from grading.key.asked import Asked
from grading.key.classifying import NAMES, kind_of
from grading.key.key import Kind
from grading.key.layout import is_code
from grading.key.outline import Group, Item, Outline
from grading.language.lexicon import load_lexicon

_COMMA = r"(?:[,;]\s|,(?=[^\W\d]{2})|\n)\s*(?:(?:and|or)\s)?"
_ETCETERA = re.compile(r"(?i),?\s*\betc\b\.?$")


def split_lists(outline: Outline, asked: Asked) -> None:
    for group in outline.groups:
        if len(group.items) == 1 and len(texts := _items(outline, group, asked)) > 1:
            _split(outline, group, texts)


def _items(outline: Outline, group: Group, asked: Asked) -> list[str]:
    text = _ETCETERA.sub("", group.items[0].text).removesuffix(".")
    if group.needed or group.each:
        texts = _at_commas(text)
        for separator in (r"\s(?:or|OR)\s", r"\sand\s", r"\s?/\s?"):
            if len(texts) < max(group.needed or 0, 2):
                texts = [piece for each in texts for piece in cut(each, separator)]
        return texts
    is_free = asked.kind is Kind.LIST or not outline.layout.is_declared
    if len(outline.items) > 1 or not is_free or is_code(text):
        return [text]
    first_wordings = re.sub(r"(?<=[^\W\d]{2}\w) ?(?:/| OR ) ?[^,;\n]+?(?=[,;\n]| and |$)", "", text)
    is_list = Kind.LIST in (kind_of(text, asked), kind_of(first_wordings, asked))
    if is_list and kind_of(text, asked) in (Kind.LIST, Kind.TERM, Kind.PROSE):
        return items.split(text)
    # "Name two" can have a key that ends in "or", which the list checker leaves alone.
    texts = _at_commas(text)
    is_choice = len(texts) > (asked.count or 0) > 1 and not asked.kind
    return texts if is_choice and all(kind_of(each, asked) in NAMES for each in texts) else [text]


def _at_commas(text: str) -> list[str]:
    *texts, last = cut(text, _COMMA) or [text]
    is_closed = not texts or re.search(rf"\b(?:and|or)\s+{re.escape(last)}$", text)
    if is_closed or load_lexicon().is_word(last.casefold()):
        return [*texts, last]
    return [*texts, *cut(last, r"\s(?:and|or|&)\s(?!.*\s(?:and|or|&)\s)")]


def _split(outline: Outline, group: Group, texts: list[str]) -> None:
    (whole,) = group.items
    group.items = [Item(text) for text in texts]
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
            item = group.items[earlier]
            outline.instructions[place] = replace(instruction, item=item, reach=0, is_inline=False)
