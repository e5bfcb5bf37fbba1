"""Find the lesser answers in a key such as "2 marks for Isaac Newton, 1 mark for Newton"."""

import re

from grading.key.asked import Asked
from grading.key.classifying import MATHS, kind_of
from grading.key.grammar.outline import Item, Outline
from grading.key.grammar.phrases import holds, pattern
from grading.key.grammar.vocabulary import HOW_MANY, LESS
from grading.key.meaning.instructions import stems


def settle_tiers(outline: Outline, asked: Asked) -> None:
    """Marks the lesser answers of a scale, which earn their marks in place of the best."""
    _drop_counts(outline)
    worthless = [item for item in outline.items if item.marks == 0]
    for item in worthless:
        outline.set_aside(item)
    marks = [item.marks or 0 for item in outline.items]
    is_falling = len(marks) > 1 and marks == sorted(set(marks), reverse=True)
    # A key that says what earns nothing is a scale, on which only the best line counts.
    if is_falling and (worthless or _is_a_scale(outline, asked)):
        for item in outline.items[1:]:
            item.is_part = True


def _drop_counts(outline: Outline) -> None:
    """Drops lines such as "2 marks for all three", keeping the list's worth as the total."""
    for item in outline.items[1:]:
        if item.marks and (found := pattern(HOW_MANY).match(item.text)):
            if re.search(r"(?i)\b(?:both|all)\b", found[0]):
                outline.total = item.marks
                outline.remove(item)
            else:
                outline.set_aside(item)


def _is_a_scale(outline: Outline, asked: Asked) -> bool:
    best, *rest = outline.items
    is_calculation = kind_of(best.text, Asked(asked.text)) in MATHS
    if is_calculation or outline.is_ordered or outline.groups[0].needed or outline.groups[1:]:
        return False
    if asked.worth:
        return best.marks == asked.worth
    return (len(rest) > 1 and best.is_marked_first) or says_less(rest[0], best)


def says_less(item: Item, best: Item) -> bool:
    """Whether it is a part of the better answer, or a vaguer form of it."""
    own, shared = stems(item.text), stems(item.text) & stems(best.text)
    is_alike = item.is_marked_first and 2 * len(shared) >= len(own)
    return holds(item.text, LESS) or (bool(shared) and (shared == own or is_alike))
