"""Which options an answer picks. Loads no data, since the chat and the reports use it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from grading.checkers.choice.mentions import By, Mention, mentions
from grading.checkers.choice.options import Options, letter, options_of
from grading.language.chatter import (
    DENIALS,
    EMPTY_WORDS,
    EXCEPTIONS,
    HEDGES,
    REASONS,
    RETRACTIONS,
    without_shrugs,
)
from grading.language.plain_words import PUNCTUATION, Word, forms_of, plain_words, span_of
from grading.language.stopwords import word_set
from grading.language.yes_no import stated_verdict, verdict_key
from grading.result import Span

_JOINS = word_set("and or nor / + option letter the a an")
_CLAUSE_ENDS = frozenset(".,;:!?\n(") | word_set("but so")
_REJECTS = re.compile(
    r"(?:\) )?(?:is|are) (?:wrong|incorrect|not(?: right| correct| it| the answer|$| [.,]))"
)
_AROUND_A_PICK = EMPTY_WORDS | word_set("option options letter choice right true best")
_AROUND_A_RETRACTION = RETRACTIONS | PUNCTUATION | word_set("no i mean it its is the answer")


@dataclass(frozen=True)
class Picks:
    spans: dict[int, Span]
    """The words that pick each option, by its place."""
    is_hedged: bool = False
    """It offers options as alternatives, or its letter and its words disagree."""
    other_reading: int | None = None
    """The option with this letter, where the answer is also the words of another."""
    loose_words: tuple[str, ...] = ()
    """Words that may change the sense of an option that was picked by its words alone."""


def picked(choices: Sequence[str], answer: str) -> tuple[int, ...]:
    """The places of the options that the answer picks, in order."""
    return tuple(sorted(picks_in(tuple(choices), answer).spans))


def typed_pick(choices: Sequence[str], places: Sequence[int]) -> str:
    """An answer that picks just these options, whatever their words."""
    return "\n".join(_line(choices, place) for place in sorted(places))


def picks_in(choices: tuple[str, ...], answer: str) -> Picks:
    options = options_of(choices)
    return (
        _as_listed(choices, answer)
        or _as_one_option(options, answer)
        or _as_verdict(choices, answer)
        or _as_mentions(options, answer)
    )


def _line(choices: Sequence[str], place: int) -> str:
    return f"{letter(place)}) {' '.join(choices[place].split())}"


def _as_listed(choices: tuple[str, ...], answer: str) -> Picks | None:
    """The picks, if the answer is lines as `typed_pick` writes them."""
    places = {_line(choices, place): place for place in range(len(choices))}
    lines = list(re.finditer(r"\S(?:[^\n]*\S)?", answer))
    if lines and all(line[0] in places for line in lines):
        return Picks({places[line[0]]: line.span() for line in lines})
    return None


def _as_one_option(options: Options, answer: str) -> Picks | None:
    """The pick, if the answer is an option's very words. Options may differ by a capital alone."""
    text = answer.strip()
    start = answer.find(text)
    for tidy in (str.split, lambda text: text.casefold().split()):
        places = [n for n, choice in enumerate(options.choices) if tidy(choice) == tidy(text)]
        if places and (len(places) == 1 or tidy is str.split):
            other = options.letters.get(text.lower(), places[0])
            span = start, start + len(text)
            return Picks({places[0]: span}, other_reading=None if other == places[0] else other)
    return None


def _as_verdict(choices: tuple[str, ...], answer: str) -> Picks | None:
    places = {verdict_key(choice): place for place, choice in enumerate(choices)}
    if not {True, False} <= places.keys() or re.match(r"\W*[A-Ca-c](?:\W*$|[).:])", answer):
        return None
    said = stated_verdict(answer)
    if said is None:
        return None
    spans = {places[verdict]: said.span for verdict in said.verdicts}
    return Picks(spans, is_hedged=len(spans) > 1)


def _as_mentions(options: Options, answer: str) -> Picks:
    is_shrug_an_option = any(without_shrugs(choice) != choice for choice in options.choices)
    words = plain_words(answer if is_shrug_an_option else without_shrugs(answer))
    found = list(_affirmed(mentions(options, words), words))
    picks = Picks({})
    for last, mention in zip([None, *found], found, strict=False):
        gap = forms_of(words[last.end : mention.start]) if last else ()
        if last and not RETRACTIONS.isdisjoint(gap) and set(gap) <= _AROUND_A_RETRACTION:
            picks = Picks({})
        elif last and mention.place not in picks.spans:
            if _is_in_reason(mention, gap, words, found[0]):
                break
            disagrees = (last.by, mention.by) == (By.LETTER, By.WORDS) and set(gap) <= set("):-=.(")
            picks = replace(
                picks, is_hedged=picks.is_hedged or disagrees or not HEDGES.isdisjoint(gap)
            )
        picks.spans.setdefault(mention.place, span_of(words[mention.start : mention.end]))
    if len(picks.spans) == 1 and all(mention.by is By.WORDS for mention in found):
        return replace(picks, loose_words=_loose_words(words, found[0], options))
    return picks


def _affirmed(found: list[Mention], words: Sequence[Word]) -> Iterator[Mention]:
    """Leaves out "not B", "neither A nor B" and "B is wrong"."""
    done, is_denied = 0, False
    for mention in found:
        gap = forms_of(words[done : mention.start])
        is_denied = is_denied and set(gap) <= _JOINS | set("()")
        for before, form in zip(("", *gap), gap, strict=False):
            if form in DENIALS or form == "than" or f"{before} {form}" in EXCEPTIONS:
                is_denied = True
            elif form in _CLAUSE_ENDS - {"("}:
                is_denied = False
        done = mention.end
        if not is_denied and not _REJECTS.match(" ".join(forms_of(words[done : done + 5]))):
            yield mention


def _is_in_reason(
    mention: Mention, gap: tuple[str, ...], words: Sequence[Word], first: Mention
) -> bool:
    """Whether a further option is only spoken of, in the reason for a pick."""
    if not HEDGES.isdisjoint(gap[-3:]) and mention.by is By.LETTER:
        return False
    since = forms_of(words[first.end : mention.start])
    if not REASONS.isdisjoint(since) and "well" not in since:
        return True
    explains = any(form.isalpha() and form not in _AROUND_A_PICK for form in gap)
    return explains and first.by is By.LETTER and mention.by is By.WORDS


def _loose_words(words: Sequence[Word], mention: Mention, options: Options) -> tuple[str, ...]:
    rest = forms_of(words[mention.end :])
    end = next((n for n, form in enumerate(rest) if form in _CLAUSE_ENDS | REASONS), len(rest))
    near = (*forms_of(words[max(mention.start - 1, 0) : mention.start]), *rest[:end])
    known = _AROUND_A_PICK | _CLAUSE_ENDS | options.words[mention.place] | set(")=-")
    return tuple(form for form in near if form not in known)
