"""Reads the words round a term, which may deny it or make another term of it."""

import re
from dataclasses import replace

from grading.checkers.finding import Finding
from grading.checkers.term.answer import Answer
from grading.checkers.term.asking import (
    deed_asked,
    is_about_absence,
    is_flashcard,
    wants_word_of_a_text,
)
from grading.checkers.term.likeness import Fit
from grading.checkers.term.neighbours import Effect, of_word_after, of_word_before
from grading.checkers.term.search import Mention
from grading.language import kinship
from grading.language.chatter import DENIALS, EXCEPTIONS, REASONS, RETRACTIONS
from grading.language.foreign import is_asked_in_another_language
from grading.language.plain_words import ARTICLES, forms_of, plain_words
from grading.language.stopwords import word_set

LOOK_ALIKE = "Check your term: a word that looks like the right one means something else."
SPELLING = "Check the spelling."
DENIED = "That rules out something that it should not."
ONLY_THE_WORD = "Give only the word that is asked for."
WRONG_WAY_ROUND = "Check who does what."
ANOTHER_TERM = "That names something else. Check every word of it."

_DENYING = DENIALS | word_set("no without than instead unlike")
_NEW_CLAUSE = frozenset(".,;:!?\n-") | RETRACTIONS | word_set("but so its it only just")
_NEW_CLAUSE |= REASONS - {"cause"}
_REJECTS = re.compile(
    r"(?:is|are|was) (?:(?:the )?wrong|incorrect|not(?: right| correct| it| the| an?| what))"
    r"|(?:is|are|was) not(?:$| [.,])|\? no\b"
)
_LOOKED_BACK = 8


def judged(
    mention: Mention, answer: Answer, taken: set[int], *, is_heap: bool = False
) -> Finding | None:
    """The finding that this mention gives, or None if its meaning decides.

    `taken` has the places of every mention.
    """
    span = answer.span(mention.places)
    if mention.fit is Fit.LOOK_ALIKE:
        return Finding.wrong(LOOK_ALIKE, span)
    if is_denied(mention.places, answer):
        return Finding.wrong(DENIED, span)
    if wants_word_of_a_text(answer.question) and _copies_more(mention, answer, taken):
        return Finding.wrong(ONLY_THE_WORD, span)
    if _is_done_to(mention.places, answer):
        return Finding.wrong(WRONG_WAY_ROUND, span)
    start, stop = mention.places.start, mention.places.stop
    before = Effect.NONE if start - 1 in taken else of_word_before(mention, answer, is_heap=is_heap)
    after = Effect.NONE if stop in taken else of_word_after(mention, answer, is_heap=is_heap)
    span = answer.span(
        range(start - (before is not Effect.NONE), stop + (after is not Effect.NONE))
    )
    effect = max(before, after)
    if effect is Effect.ANOTHER:
        return Finding.wrong(ANOTHER_TERM, span)
    if mention.fit is Fit.UNCLEAR and len(mention.places) == 1:  # no other word bears it out
        return doubted(Finding.missed(SPELLING))
    if effect is Effect.PROBABLY_ANOTHER:
        return doubted(Finding.missed(ANOTHER_TERM))
    if effect is Effect.UNKNOWN:
        return None
    right = Finding.right(span, reason=SPELLING if mention.fit < Fit.SAME else None)
    is_gloss = answer.phrase(mention.places) == mention.term.gloss
    least = Fit.SAME if _may_be_foreign(mention, answer) else Fit.SLIP
    is_sure = effect < Effect.PROBABLY_NONE and mention.fit >= least and not is_gloss
    return right if is_sure else doubted(right)


def merit(finding: Finding | None) -> tuple[float, float]:
    """Orders findings from surely wrong to surely right. One left to the model is in the middle."""
    return (0.5, 0.5) if finding is None else (finding.earned, finding.chance)


def doubted(finding: Finding) -> Finding:
    return replace(finding, is_unsure=True, chance=0.6 if finding.earned else 0.4)


def is_denied(places: range, answer: Answer) -> bool:
    if _REJECTS.match(answer.phrase(range(places.stop, places.stop + 4))):
        return not is_about_absence(answer.question)
    denial = _denial_before(places.start, answer)
    if denial is None:
        return False
    # Asked what a cell lacks, "it has no nucleus" gives the nucleus. "Not the nucleus" never does.
    is_bare = answer.forms[denial] == "not" and answer.form(denial - 1) not in ("do", "does", "did")
    return is_bare or not is_about_absence(answer.question)


def _may_be_foreign(mention: Mention, answer: Answer) -> bool:
    """Whether the term may not be English.

    WordNet cannot tell that "casado" is no slip for "cansado", but another word.
    """
    is_vocabulary = is_flashcard(answer.question) and not kinship.is_known(mention.term.text)
    return is_vocabulary or is_asked_in_another_language(answer.question, mention.term.text)


def _copies_more(mention: Mention, answer: Answer, taken: set[int]) -> bool:
    """Whether the term comes with a main word that stands beside it in the question too."""
    asked = f" {' '.join(forms_of(plain_words(answer.question)))} "
    start, stop = mention.places.start, mention.places.stop
    longer = {start - 1: range(start - 1, stop), stop: range(start, stop + 1)}
    longer |= {start - 2: range(start - 2, stop), stop + 1: range(start, stop + 2)}
    return any(
        place in answer.content - taken and f" {answer.phrase(places)} " in asked
        for place, places in longer.items()
    )


def _is_done_to(places: range, answer: Answer) -> bool:
    """Whether the term is the object of the deed asked about.

    "Macbeth kills Macduff" does not say that Macduff is who kills Macbeth.
    """
    before = [form for form in answer.forms[: places.start] if form not in ARTICLES]
    return tuple(before[:-3:-1]) == deed_asked(answer.question)


def _denial_before(start: int, answer: Answer) -> int | None:
    for place in reversed(range(max(start - _LOOKED_BACK, 0), start)):
        form = answer.forms[place]
        if form in _DENYING or answer.phrase(range(max(place - 1, 0), place + 1)) in EXCEPTIONS:
            return place
        is_another_thing = place in answer.claims and kinship.is_noun(form)
        if is_another_thing and answer.form(place + 1) not in ("or", "nor"):
            break
        if form in _NEW_CLAUSE and answer.form(place - 1) not in ("think", "believe"):
            break
    return None
