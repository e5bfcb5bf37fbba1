"""Finds where an answer says each term, or something that looks like it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grading.checkers.term.answer import Answer
from grading.checkers.term.likeness import Fit, fit, international
from grading.checkers.term.terms import Part, Pattern, Term, full_form, is_asked
from grading.language.chatter import EMPTY_WORDS
from grading.language.kinship import bases, is_known
from grading.language.numerals import numeral
from grading.language.plain_words import ARTICLES

_SKIPPED = ARTICLES | set("-.()")
_ORDINAL = ("st", "nd", "rd", "th")
_COMPASS = ("north", "south", "east", "west")
_NOTATION_BEFORE = re.compile(r"(?:[√^\d]|(?<!\S)[-−]|[a-z]{3}\()$")
_NOTATION_AFTER = re.compile(r"\^|[²³⁻]|(?<=(?<![\w'‘])\w)['′](?!\w)")
_MOST_JOINED = 3
_MOST_MENTIONS = 20


@dataclass(frozen=True)
class Mention:
    point: int
    term: Term
    places: range
    fit: Fit
    left_out: Part | None
    """An optional word of the key that would have come just before it."""


def mentions(terms: Sequence[Sequence[Term]], answer: Answer) -> list[Mention]:
    """Finds the terms in the answer, in order. The longer term takes a word that two want."""
    found = [
        mention
        for point, wordings in enumerate(terms)
        for term in wordings
        for mention in _of_term(point, term, answer)
    ]
    taken: set[int] = set()
    kept: list[Mention] = []
    while found:
        # Where two points accept the same word, its second use goes to the one still unmade.
        made = {mention.point for mention in kept}
        best = max(found, key=lambda m: (*_rank(m), m.point not in made, -m.places.start))
        kept.append(best)
        taken.update(best.places)
        found = [mention for mention in found if taken.isdisjoint(mention.places)]
    return sorted(kept, key=lambda mention: mention.places.start)


def _rank(mention: Mention) -> tuple[bool, int, Fit, bool]:
    return mention.fit >= Fit.SLIP, len(mention.places), mention.fit, mention.left_out is not None


def _of_term(point: int, term: Term, answer: Answer) -> list[Mention]:
    found = [
        Mention(point, term, range(start, end), quality, pattern[first - 1] if first else None)
        for pattern in term.patterns
        for first in _openings(pattern)
        for start in _starts(pattern[first], answer)
        for end, quality in _ends(pattern, first, answer, start, is_first=True)
        # WordNet's other names are no ground for guessing at a spelling.
        if quality >= Fit.SLIP or pattern[-1].form in term.text
    ]
    sound = (m for m in found if _stands_apart(m, answer) and not _is_echo(m, answer))
    return sorted(sound, key=_rank, reverse=True)[:_MOST_MENTIONS]


def _openings(pattern: Pattern) -> range:
    return range(next((n + 1 for n, part in enumerate(pattern) if not part.is_optional), 0))


def _starts(part: Part, answer: Answer) -> Iterator[int]:
    """The places worth trying, which are few even in a long answer."""
    for form, places in answer.places_of.items():
        if form[0] == part.form[0] or (part.number and numeral(form)) or fit(part.form, form):
            yield from places[:_MOST_MENTIONS]


def _ends(
    pattern: Pattern, done: int, answer: Answer, place: int, *, is_first: bool = False
) -> Iterator[tuple[int, Fit]]:
    """Where the rest of the pattern can end, and how well its worst word fits."""
    if done == len(pattern):
        yield place, Fit.SAME
        return
    start = place
    skipped = (_SKIPPED | {","} if pattern[done].is_optional else _SKIPPED) - {pattern[done].form}
    while not is_first and answer.form(start) in skipped:
        start += 1
    steps = _steps(pattern, done, answer, start)
    for parts, words, quality in steps:
        for end, rest in _ends(pattern, done + parts, answer, start + words):
            yield end, min(quality, rest)
    if pattern[done].is_optional and not is_first and not steps:
        yield from _ends(pattern, done + 1, answer, place)


def _steps(pattern: Pattern, done: int, answer: Answer, place: int) -> list[tuple[int, int, Fit]]:
    """How many parts and words can be paired here. Spaces may differ: "honey comb"."""
    part, form = pattern[done], answer.form(place)
    if not form:
        return []
    quality = _part_fit(part, answer, place, is_alone=len(pattern) == 1)
    steps = [(1, 1, quality)] if quality else []
    if quality is Fit.SAME or form[0] != part.form[0] or part.letters:
        return steps
    for count in range(2, _MOST_JOINED + 1):
        parts, forms = pattern[done : done + count], answer.forms[place : place + count]
        if len(parts) == count and (joined := _joined_fit(parts, form)):
            steps.append((count, 1, joined))
        is_split = len(forms) == count and form not in ARTICLES and part.form.startswith(form)
        if is_split and not part.number and fit(part.form, "".join(forms)) >= Fit.SLIP:
            steps += [(1, count, Fit.SLIP)] * (forms[-1] not in EMPTY_WORDS or len(form) < 3)
    return steps


def _joined_fit(parts: Pattern, form: str) -> Fit:
    head = "".join(part.form for part in parts[:-1])
    if number := parts[-1].number:  # "WWII"
        is_same = form.startswith(head) and numeral(form.removeprefix(head)) == number
        return Fit.SAME if is_same and head.isalpha() else Fit.NONE
    if form.startswith(head):
        return min(fit(parts[-1].form, form.removeprefix(head)), Fit.SLIP)
    is_near = not is_known(form) and fit(head + parts[-1].form, form) is Fit.SLIP
    return Fit.SLIP if is_near and form.endswith(parts[-1].form) else Fit.NONE


def _part_fit(part: Part, answer: Answer, place: int, *, is_alone: bool) -> Fit:
    form = full_form(answer.forms[place])
    if part.letters:
        is_same = part.letters == "".join(sorted(answer.words[place].typed))
        return Fit.SAME if is_same else Fit.LOOK_ALIKE if form == part.form else Fit.NONE
    if part.number and (number := numeral(form, roman=not is_alone)):
        is_same_sort = not is_alone or form.endswith(_ORDINAL) == part.form.endswith(_ORDINAL)
        return Fit.SAME if number == part.number and is_same_sort else Fit.NONE
    if not is_alone and form == part.form[0] and part.form.removesuffix("ern") in _COMPASS:
        return Fit.SAME
    if part.is_forename:
        is_initial = form[0] == part.form[0] and 1 in (len(form), len(part.form))
        return Fit.SAME if is_initial or fit(part.form, form) >= Fit.UNCLEAR else Fit.NONE
    if part.is_strict or (part.number and len(part.form) < 5):
        return Fit.SAME if form in (part.form, f"{part.form}s") else Fit.NONE
    quality = fit(part.form, form)
    if part.is_borrowed and is_known(form) and not _is_same_word(part.form, form):
        return Fit.NONE
    return Fit.NONE if quality < Fit.SAME and form in EMPTY_WORDS else quality


def _is_same_word(word: str, form: str) -> bool:
    return any(international(base) == international(word) for base in bases(form))


def _stands_apart(mention: Mention, answer: Answer) -> bool:
    """Whether the mention is a word of its own, unlike the B of "B12" or the I of "I think"."""
    start, stop = mention.places.start, mention.places.stop
    first, last = answer.span(mention.places)
    if _NOTATION_BEFORE.search(answer.text, max(first - 4, 0), first) and last - first <= 2:
        return False
    if _NOTATION_AFTER.match(answer.text, last):
        return False
    if stop < len(answer.words) and answer.words[stop].start == answer.words[stop - 1].end:
        following = answer.form(stop)
        is_sign = following in "+#-" and not answer.form(stop + 1).isalnum()
        if len(answer.forms[stop - 1]) <= 3 and (following[0].isdigit() or is_sign):
            return False
    is_small = all(form in EMPTY_WORDS for form in answer.forms[start:stop])
    if is_small and mention.term.text != answer.phrase(mention.places):
        return answer.words[start].typed.isupper() or len(answer.words) == len(mention.places)
    is_name = len(answer.forms[start]) > 1 and answer.words[start].typed.isupper()  # an AND gate
    is_plain = len(answer.forms[start]) > 3 or (is_name and not answer.text.isupper())
    return not is_small or is_plain or answer.stands_alone(stop - 1)


def _is_echo(mention: Mention, answer: Answer) -> bool:
    """Whether the mention is only the question's words, which resemble the term or are in it."""
    if mention.term.is_given and mention.fit is Fit.SAME:
        return False
    if answer.phrase(mention.places) == mention.term.text:
        return False
    forms = [answer.forms[place] for place in mention.places if place in answer.content]
    return bool(forms) and all(is_asked(form, answer.question) for form in forms)
