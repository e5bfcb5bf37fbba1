"""Lists whose items each have a place: a label, a thing to match, or a gap. Loads no data."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from grading.checkers.term.asking import wants_meaning
from grading.checkers.term.shape import is_term
from grading.language.chatter import EMPTY_WORDS
from grading.language.gaps import count_gaps
from grading.language.lists import item_spans
from grading.language.plain_words import ARTICLES, Word, bare_words, forms_of, span_of
from grading.language.stopwords import FUNCTION_WORDS
from grading.result import Span

_LABEL = re.compile(r"\(?([A-Za-z]|\d{1,2})(?:\)|\s?[=:]|\s[-–]|\sis\b)\s*(?=\S)")
_PAIR = re.compile(r"(\d{1,2})[-–.]? ?(?=[A-Za-z]$)|([A-Za-z])[-–]?(?=\d{1,2}$)")
_NAMED = re.compile(r"([^\W\d][\w' -]{1,40}?)(?:\s?[=:]|\s[-–—]\s)\s*(?=\S)")
_OPTION = re.compile(r"(?<!\S)\(?([A-J]|[a-j](?=[).])|\d{1,2})[).:]?[ \t]+(?=\S)")
_AFTER_AN_OPTION = re.compile(r"(?s)(?: (?:with|to|and))?[ \t,;.]{0,9}(?:\n.*)?$")
_MATCHING = re.compile(r"(?i)\b(?:match|pair|link|join)\b")
_WORDS_OF_AN_ITEM = 4


def label_of(wording: str, question: str) -> tuple[str | None, str]:
    """The label and the rest of "B = nucleus", "1-C", or "Spain: Madrid" if Spain is asked."""
    if label := _LABEL.match(wording):
        return label[1].lower(), wording[label.end() :]
    if (pair := _PAIR.match(wording)) and (_MATCHING.search(question) or options_in(question)):
        return (pair[1] or pair[2]).lower(), wording[pair.end() :]
    if (name := _NAMED.match(wording)) and _places(bare_words(question), name[1]):
        return name[1].lower(), wording[name.end() :]
    return None, wording


@lru_cache(maxsize=512)
def options_in(question: str) -> Mapping[str, str]:
    """The words of each thing that the question letters from A or numbers from 1."""
    found: dict[str, re.Match[str]] = {}
    for match in _OPTION.finditer(question):
        label = match[1].lower()
        previous = str(int(label) - 1) if label.isdigit() else chr(ord(label) - 1)
        if label in ("a", "1") or (previous in found and label not in found):
            found[label] = match
    matches = sorted(found.values(), key=re.Match.start)
    ends = [match.start() for match in matches[1:]] + [len(question)]
    return {
        match[1].lower(): _AFTER_AN_OPTION.sub("", question[match.end() : end])
        for match, end in zip(matches, ends, strict=False)
        if "b" in found or "2" in found
    }


def has_slots(wordings: Sequence[str], question: str) -> bool:
    """Whether the wordings are terms or options, one for each label or gap."""
    labels, texts = zip(*(label_of(wording, question) for wording in wordings), strict=True)
    options = options_in(question)
    are_labelled = all(labels) and len(set(labels)) == len(labels)
    is_an_order = sorted(text.lower() for text in texts) == sorted(options)
    is_placed = are_labelled or is_an_order or count_gaps(question) == len(texts)
    is_named = any(label and len(label) > 2 for label in labels)
    are_fixed = (text.lower() in options or _is_fixed(text, question, is_named) for text in texts)
    return len(texts) > 1 and is_placed and all(are_fixed)


def _is_fixed(text: str, question: str, is_named: bool) -> bool:
    """Whether the item is a term, and not a description that may be reworded."""
    first = text.partition("/")[0].strip()
    if not re.fullmatch(r"(?:[^\W\d]|[ '’/().-])+", text):
        return False
    if _MATCHING.search(question) or first.rpartition(" ")[2] in FUNCTION_WORDS:  # "away from"
        return len(first.split()) <= _WORDS_OF_AN_ITEM
    return is_term(first, question) and not (is_named and wants_meaning(question))


def slots_of(key: str, question: str) -> list[str]:
    """The items of a key on one line, if it has one for each place. Otherwise none."""
    listed = [key[start:end] for start, end in item_spans(key)]
    readings = [listed]
    if len(listed) == 1:
        are_pairs = all(_PAIR.match(word) for word in key.split())
        are_options = all(letter.lower() in options_in(question) for letter in key)
        readings = [key.split(" / "), key.split() * are_pairs, list(key) * are_options]
    return next((items for items in readings if items and has_slots(items, question)), [])


def by_label(answer: str, labels: Sequence[str], question: str) -> list[Span] | None:
    """The part of the answer that each label has. None for an answer that is not labelled."""
    words, options = bare_words(answer), options_in(question)
    found = {
        number: places[0]
        for number, label in enumerate(labels)
        if (places := _places(words, label, answer) or _places(words, options.get(label, "")))
    }
    order = sorted(found, key=lambda number: found[number].start)
    if not order:
        return None
    cuts = [range(0), *(found[number] for number in order), range(len(words), len(words))]
    parts = [words[one.stop : other.start] for one, other in pairwise(cuts)]
    if all(word.form in EMPTY_WORDS for word in parts[0]) and parts[-1]:
        parts = parts[1:]
    elif parts[-1]:  # nor do the labels follow their items, as in "Madrid - Spain"
        return None
    spans = {number: span_of(part) for number, part in zip(order, parts, strict=False) if part}
    return [spans.get(number, (0, 0)) for number in range(len(labels))]


def by_place(answer: str, count: int, *, are_letters: bool) -> list[Span] | None:
    """The answer's items, if it has one for each place. Letters may be run together: "FTF"."""
    readings = [item_spans(answer), [word.span() for word in re.finditer(r"\S+", answer)]]
    if are_letters and len(readings[1]) == 1:
        readings.append([letter.span() for letter in re.finditer(r"\w", answer)])
    readings = readings if len(readings[0]) == 1 else readings[:1]
    return next((spans for spans in readings if len(spans) == count), None)


def _singular(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple(form.removesuffix("s") if len(form) > 3 else form for form in forms_of(words))


def _places(words: Sequence[Word], label: str, text: str = "") -> list[range]:
    """Where the label stands. A small "a" is a label only with a mark after it, or at the start."""
    wanted = _singular(bare_words(label))
    wanted = wanted[1:] if len(wanted) > 1 and wanted[0] in ARTICLES else wanted
    forms = _singular(words)
    found = [
        range(place, place + len(wanted))
        for place in range(len(forms) if wanted else 0)
        if forms[place] == wanted[0] and forms[place : place + len(wanted)] == wanted
    ]
    if wanted == ("a",) and "b" not in forms:
        return [at for at in found if re.match(r"A|a ?[-–).:=\d]", text[words[at.start].start :])]
    return found
