"""Patterns made from an idea's own words, for an idea that was given none."""

import math
from collections.abc import Iterator

from grading.language.stopwords import word_set
from grading.patterns.inflection import same_family
from grading.patterns.negation import Polarity
from grading.patterns.nodes import AtLeast, Choice, Gap, Node, Number, Reach, Row, Word
from grading.patterns.roles import is_label
from grading.patterns.text import Slot, Text

ENOUGH = 0.6
"""The share of a wording's key words that makes its point."""

_CONTRASTS = word_set("more most few same before after above below up down over under")
_NEGATED = (Word("not", Reach.INFLECTIONS), Gap(None))


def most_of(wording: Text, question: Text) -> Node:
    """A pattern for most of a wording's key words.

    It also needs all of its numbers and letters, and one word that the question does not give.
    """
    keys = {(slot.token.lemma, slot.polarity): (slot, node) for slot, node in _keys(wording)}
    given = {slot.token.form for slot in question.slots.values()}
    every = tuple(node for _, node in keys.values())
    needed = [node for slot, node in keys.values() if _names(slot)]
    new = [
        node
        for slot, node in keys.values()
        if not any(same_family(slot.token.form, form) for form in given)
    ]
    needed.append(AtLeast(max(1, math.ceil(ENOUGH * len(every))), parts=every))
    needed.append(AtLeast(min(1, len(new)), parts=tuple(new)))
    return AtLeast(len(needed), parts=tuple(needed))


def all_in_order(wording: Text) -> Node:
    """A pattern for all the key words in order, since a mistake often has the right answer's."""
    parts = [part for _, node in _keys(wording, negated=False) for part in (node, Gap(None))]
    return Row(parts=tuple(parts[:-1])) if parts else Choice()


def _keys(wording: Text, *, negated: bool = True) -> Iterator[tuple[Slot, Node]]:
    """Yields each key word with its pattern.

    With `negated`, each denied word brings its negation. Otherwise that is a key of its own.
    """
    numbers = {start: (value, end) for value, (start, end) in wording.numbers}
    has_content = any(not slot.token.is_stop for slot in wording.slots.values())
    done = 0
    for place, slot in wording.slots.items():
        form = slot.token.form
        if place < done:
            continue
        if place in numbers:
            value, done = numbers[place]
            node: Node = Number(value)
        elif slot.polarity is Polarity.NEGATION and has_content:
            if negated:
                continue
            node = _NEGATED[0]
        elif slot.token.is_stop and has_content and form not in _CONTRASTS:
            continue
        else:
            node = Word(form, Reach.FAMILY)
        denied = negated and slot.polarity is Polarity.DENIED
        yield slot, Row(parts=(*_NEGATED, node)) if denied else node


def _names(slot: Slot) -> bool:
    return is_label(slot.token) or slot.token.form[0].isdigit()
