"""Cut a list that was typed on one line into its items."""

import re
from dataclasses import replace

from grading.key.alternatives import cut
from grading.key.asked import Asked
from grading.key.classifying import kind_of
from grading.key.key import Kind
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
    is_whole_key = len(outline.items) == 1 and (
        asked.kind is Kind.LIST or not outline.layout.is_declared
    )
    if not is_whole_key or asked.kind not in (None, Kind.LIST):
        return [text]
    texts = _at_commas(text)
    if len(texts) == 1:
        texts = cut(text, r"\s(?:and|&)\s")
    if asked.kind is Kind.LIST:
        return texts
    names = [re.split(r"\s?/\s?|\sOR\s", each)[0] if "/" in each else each for each in texts]
    is_choice = re.search(r"(?i)\sor\s[^,]*$", text) and not (asked.count or 0) > 1
    is_list = kind_of(text, asked) is Kind.LIST or (
        names != texts and len(names) > 1 and kind_of(", ".join(names), asked) is Kind.LIST
    )
    return texts if is_list and not is_choice else [text]


def _at_commas(text: str) -> list[str]:
    *texts, last = cut(text, _COMMA) or [text]
    is_closed = not texts or re.search(rf"\b(?:and|or)\s+{re.escape(last)}$", text)
    if is_closed or load_lexicon().is_word(last.casefold()):
        return [*texts, last]
    return [*texts, *cut(last, r"\s(?:and|or|&)\s(?!.*\s(?:and|or|&)\s)")]


def _split(outline: Outline, group: Group, texts: list[str]) -> None:
    (whole,) = group.items
    group.items = [Item(text) for text in texts]
    group.is_list = True
    if whole.marks is not None and not group.each:
        group.most = whole.marks
    if not (group.needed or group.each):
        outline.models.append(whole.text)
    ends, at = [], 0
    for text in texts:
        at = max(whole.text.find(text, at), at) + len(text)
        ends.append(at)
    for place, instruction in enumerate(outline.instructions):
        if instruction.item is whole:
            earlier = sum(end < instruction.reach for end in ends[:-1])
            item = group.items[earlier]
            outline.instructions[place] = replace(instruction, item=item, reach=0, is_inline=False)
