"""Reads the words round a term, which may deny it or make another term of it."""

import re
from dataclasses import replace

from grading.checkers.finding import Finding
from grading.checkers.term.answer import Answer
from grading.checkers.term.asking import is_about_absence
from grading.checkers.term.likeness import Fit, fit
from grading.checkers.term.search import Mention
from grading.checkers.term.shape import PREPOSITIONS
from grading.checkers.term.terms import TITLES, full_form
from grading.language import kinship
from grading.language.chatter import DENIALS, EMPTY_WORDS, REASONS
from grading.language.lexicon import load_lexicon
from grading.language.numerals import numeral
from grading.language.stopwords import word_set

LOOK_ALIKE = "Check your term: a word that looks like the right one means something else."
SPELLING = "Check the spelling."
DENIED = "That rules out something that it should not."
ANOTHER_TERM = "That names something else. Check every word of it."

_NEGATING = word_set("non un anti less least")
_DENYING = DENIALS | word_set("no without than instead unlike")
_NEW_CLAUSE = frozenset(".,;:!?\n-") | REASONS | word_set("but so its it only just")
_REJECTS = re.compile(
    r"(?:is|are|was) (?:wrong|incorrect|not(?: right| correct| it| the| an?|$| [.,]))|\? no\b"
)
_LOOKED_BACK = 8
# After a term, these only say what sort of thing it is.
_SORTS = word_set("""
    process method reaction gas metal energy force effect stage phase state type form shape
    structure system organ cell molecule atom particle layer rock angle triangle number wave
    study theory law tense colour color family group city river ocean desert mountain empire
""")


def judged(mention: Mention, answer: Answer, taken: set[int], *, is_heap: bool = False) -> Finding:
    """`taken` has the places of every mention. In a heap, a neighbour is only another item."""
    span = answer.span(mention.places)
    if mention.fit is Fit.LOOK_ALIKE:
        return Finding.wrong(LOOK_ALIKE, span)
    if is_denied(mention.places, answer):
        return Finding.wrong(DENIED, span)
    findings = [
        finding
        for place in (mention.places.start - 1, mention.places.stop)
        if place not in taken and (finding := _with_neighbour(mention, answer, place, is_heap))
    ]
    if mention.fit is Fit.DOUBTFUL:
        findings.append(doubted(Finding.missed(SPELLING)))
    is_misspelt = mention.fit is Fit.SLIP
    return min(
        findings,
        key=lambda finding: (finding.earned, finding.is_unsure),
        default=Finding.right(span, reason=SPELLING if is_misspelt else None),
    )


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


def _denial_before(start: int, answer: Answer) -> int | None:
    for place in reversed(range(max(start - _LOOKED_BACK, 0), start)):
        form = answer.forms[place]
        if form in _DENYING:
            return place
        is_another_thing = place in answer.claims and kinship.is_noun(form)
        if is_another_thing and answer.form(place + 1) not in ("or", "nor"):
            break
        if form in _NEW_CLAUSE and answer.form(place - 1) not in ("think", "believe"):
            break
    return None


def _with_neighbour(mention: Mention, answer: Answer, place: int, is_heap: bool) -> Finding | None:
    """What the word just before or after the term makes of it, if it changes anything."""
    form, term = answer.form(place), mention.term
    is_before = place < mention.places.start
    both = range(min(place, mention.places.start), max(place + 1, mention.places.stop))
    if form in (_NEGATING if is_before else ("per", "squared", "cubed")):
        return Finding.wrong(ANOTHER_TERM, answer.span(both))
    if is_before and form == "." and mention.left_out and len(answer.form(place - 1)) == 1:
        return Finding.wrong(ANOTHER_TERM, answer.span(both))  # another person's initial
    if place not in answer.content or form in EMPTY_WORDS:
        return None
    wrong, right = (
        Finding.wrong(ANOTHER_TERM, answer.span(both)),
        Finding.right(answer.span(both)),
    )
    compound = answer.phrase(both)
    replaces = mention.left_out if is_before and place in answer.claims else None
    if full_form(form) in TITLES and not (replaces and replaces.form in TITLES):
        return right if not kinship.is_known(compound) or _is_same(compound, term.text) else wrong
    if replaces and replaces.form not in PREPOSITIONS and _can_modify(form) and not is_heap:
        return doubted(right) if kinship.may_mean(replaces.form, form) else wrong
    is_sort = not is_before and (
        not _SORTS.isdisjoint(kinship.bases(form)) or kinship.is_kind_of(term.text, form)
    )
    if (is_sort and not term.is_proper and not _is_place(compound)) or _is_same(
        compound, term.text
    ):
        return right
    if place not in answer.claims and not (is_before and kinship.is_known(compound)):
        return None
    if kinship.is_known(compound):
        is_narrower = is_before and kinship.is_kind_of(compound, term.text)
        return (doubted(right) if place in answer.claims else None) if is_narrower else wrong
    if is_heap or is_sort:
        return None
    if is_before and term.is_person:
        return right
    return _with_unknown(form, mention, answer, right, is_before=is_before)


def _with_unknown(
    form: str, mention: Mention, answer: Answer, right: Finding, *, is_before: bool
) -> Finding | None:
    """The two words make no term that WordNet knows."""
    if numeral(form):
        return None if is_before else doubted(right)
    if not _can_modify(form) or not (is_before or kinship.is_noun(form)):
        return None
    text = mention.term.text
    if kinship.may_mean(text, form) or any(fit(w, form) >= Fit.DOUBTFUL for w in text.split()):
        return right
    are_nouns = kinship.is_noun(form) and kinship.is_noun(answer.phrase(mention.places))
    if are_nouns and not answer.has_grammar and mention.term.is_name:
        is_verb = not is_before and load_lexicon().lemmas(form, "v") and len(answer.claims) > 2
        return doubted(right if is_verb else Finding.missed(ANOTHER_TERM))
    return doubted(right) if is_before or not load_lexicon().lemmas(form, "v") else None


def _can_modify(form: str) -> bool:
    return load_lexicon().commonest_pos(form) not in ("v", "r")


def _is_same(compound: str, text: str) -> bool:
    return compound in load_lexicon().synonyms(text)


def _is_place(compound: str) -> bool:
    """Mexico City is not Mexico."""
    return kinship.is_kind_of(compound, "city")
