"""What the word beside a term makes of it: "sea" of "lion", "dioxide" of "carbon"."""

from enum import IntEnum

from grading.checkers.term.answer import Answer
from grading.checkers.term.asking import is_about_absence, wants_example
from grading.checkers.term.likeness import Fit, fit
from grading.checkers.term.search import Mention
from grading.checkers.term.shape import PREPOSITIONS
from grading.checkers.term.terms import SORTS, TITLES, Term, full_form, is_asked, is_implied
from grading.language import kinship
from grading.language.chatter import EMPTY_WORDS
from grading.language.lexicon import load_lexicon
from grading.language.numerals import numeral
from grading.language.plain_words import ARTICLES
from grading.language.stopwords import word_set

_NEGATING = word_set("non un anti counter less least")
_LIMITING = word_set("""
    almost nearly barely hardly partly partially perfectly semi quasi pseudo sub ex former
    zero half double poor bad false fake vice deputy assistant shadow
""")
_PLACING = word_set(
    "near around beside behind above below beneath under outside beyond before after"
)
LACKING = word_set("lack absence loss shortage deficiency opposite reverse inverse")
_SIDES = word_set("north south east west left right outside front")
_AMOUNTS = word_set("kind sort lot lots plenty amount example use piece presence name concept idea")
_OF_ANOTHER_UNIT = word_set("per squared cubed")
_WIVES = word_set("lady mrs madame")


class Effect(IntEnum):
    """What a neighbouring word makes of a term, from best to worst."""

    PART_OF_IT = 0
    NONE = 1
    PROBABLY_NONE = 2
    UNKNOWN = 3
    PROBABLY_ANOTHER = 4
    ANOTHER = 5


def of_word_before(mention: Mention, answer: Answer, *, is_heap: bool) -> Effect:
    """The effect on the term of the word before it.

    In a heap of items with only spaces between them, an unknown neighbour is another item.
    """
    place, term = mention.places.start - 1, mention.term
    form, left_out = answer.form(place), mention.left_out
    if form in _NEGATING:
        return Effect.ANOTHER
    initial = answer.form(place - (form == "."))
    if left_out and (effect := _of_forename(left_out.form, initial, mention, answer)) is not None:
        return effect
    if form in _WIVES and not left_out and not is_asked(form, answer.question):
        return Effect.PROBABLY_ANOTHER  # Lady Macduff is not Macduff
    if place not in answer.content or form in EMPTY_WORDS:
        return _of_phrase_before(mention, answer)
    compound = answer.phrase(range(place, mention.places.stop))
    is_claim = place in answer.claims and not is_implied(form, answer.question)
    is_known = kinship.is_known(compound)
    replaced = left_out.form if left_out and is_claim and left_out.form not in PREPOSITIONS else ""
    if full_form(form) in TITLES and replaced not in TITLES:
        return Effect.ANOTHER if is_known and not _is_same(compound, term) else Effect.PART_OF_IT
    if replaced and _can_modify(form) and not is_heap:  # "nuclear" for "(cell) membrane"
        if kinship.may_mean(replaced, form):
            return Effect.PROBABLY_NONE
        is_fixed = term.is_person or kinship.is_known(" ".join(p.form for p in term.patterns[0]))
        is_another = is_fixed or is_known or form in _LIMITING or kinship.are_rivals(replaced, form)
        return Effect.ANOTHER if is_another else Effect.UNKNOWN
    if _is_same(compound, term):
        return Effect.PART_OF_IT
    if is_known and not kinship.is_kind_of(compound, term.text):
        return Effect.ANOTHER
    if is_claim and (form in _LIMITING or (_is_hyphenated(place, answer) and not is_heap)):
        return Effect.PROBABLY_ANOTHER
    if is_known or not is_claim or is_heap:
        return Effect.PROBABLY_NONE if is_known and is_claim else Effect.NONE
    if numeral(form):  # "2 pi" is a multiple
        return Effect.PROBABLY_ANOTHER if len(term.text) <= 2 else Effect.NONE
    if not _can_modify(form):
        return Effect.NONE
    if term.is_person or _repeats(form, term):
        return Effect.PART_OF_IT
    return Effect.UNKNOWN if _makes_a_name(form, mention, answer) else Effect.PROBABLY_NONE


def of_word_after(mention: Mention, answer: Answer, *, is_heap: bool) -> Effect:
    place, term = mention.places.stop, mention.term
    form = answer.form(place)
    if form in _OF_ANOTHER_UNIT or _replaces_last_word(form, mention, answer):
        return Effect.ANOTHER
    if place not in answer.content or form in EMPTY_WORDS:
        return Effect.NONE
    compound = answer.phrase(range(mention.places.start, place + 1))
    if _is_same(compound, term):
        return Effect.PART_OF_IT
    if _is_sort(form, term) and not kinship.is_kind_of(compound, "city"):  # Mexico City
        # Kinetic energy is the energy asked for, but common law is not the Commons.
        is_own_name = place in answer.claims and kinship.is_known(compound)
        is_reworded = not answer.phrase(mention.places).endswith(term.text)
        return Effect.UNKNOWN if is_own_name and is_reworded else Effect.PART_OF_IT
    if place not in answer.claims:
        return Effect.NONE
    if _is_owner(mention, answer):
        return Effect.PROBABLY_ANOTHER
    if _splits_term(mention, answer):
        return Effect.PROBABLY_ANOTHER if term.is_proper else Effect.UNKNOWN
    if kinship.is_known(compound):
        # Asked for examples, "wind turbines" may give wind. "Carbon dioxide" never gives carbon.
        is_exact = term.is_proper or kinship.is_kind_of(compound, "substance")
        is_example = wants_example(answer.question) and not is_exact
        return Effect.PROBABLY_NONE if is_example else Effect.ANOTHER
    if form == "free" or (_is_hyphenated(place - 1, answer) and not is_heap):
        return Effect.PROBABLY_ANOTHER
    return Effect.NONE if is_heap else _of_unknown_after(form, mention, answer)


def _of_forename(left_out: str, word: str, mention: Mention, answer: Answer) -> Effect | None:
    """The effect of an initial or a middle name before a surname. None if there is neither."""
    start = mention.places.start
    earlier = [form for form in answer.forms[max(start - 4, 0) : start] if form != "."][:-1]
    names = [part.form for part in mention.term.patterns[0][:-1]]
    has_forename = any(
        form == name[0] or fit(name, form) >= Fit.SLIP for form in earlier[-1:] for name in names
    )
    is_a_name = word.isalpha() and (len(word) == 1 or word not in EMPTY_WORDS)
    if not is_a_name or full_form(word) in TITLES:
        return None
    if mention.term.is_person and has_forename:
        return Effect.PROBABLY_NONE  # a middle name may tell a son from his father
    are_initials = len(word) <= 2 and answer.form(start - 1) == "."
    if are_initials or (len(word) == 2 and answer.words[start - 1].typed.isupper()):
        if word[0] == left_out[0]:
            return Effect.PART_OF_IT
        return Effect.PROBABLY_ANOTHER if earlier else Effect.ANOTHER
    return None


def _of_phrase_before(mention: Mention, answer: Answer) -> Effect:
    """The effect of a phrase before the term, as in "lack of insulin" or "near the nucleus"."""
    place = mention.places.start - 1
    place -= answer.form(place) in ARTICLES
    link, head = answer.form(place), answer.form(place - 1)
    if link in _LIMITING and place in answer.claims:  # "half a square"
        return Effect.PROBABLY_ANOTHER
    if link in _PLACING or (head, link) in (("next", "to"), ("close", "to")):
        is_whole_answer = answer.claims <= {*mention.places, place - 1}
        is_own = is_whole_answer and not is_asked(link if link != "to" else head, answer.question)
        return Effect.PROBABLY_ANOTHER if is_own else Effect.NONE
    if link != "of" or not head.isalpha() or is_asked(head, answer.question):
        return Effect.NONE
    if head in LACKING:
        return (
            Effect.PROBABLY_NONE if is_about_absence(answer.question) else Effect.PROBABLY_ANOTHER
        )
    if head in _SIDES:
        return Effect.PROBABLY_ANOTHER
    is_sort = head in _AMOUNTS or _is_sort(head, mention.term) or _repeats(head, mention.term)
    is_thing = place - 1 in answer.claims and kinship.is_noun(head)
    return Effect.PROBABLY_NONE if is_thing and not is_sort else Effect.NONE


def _is_sort(form: str, term: Term) -> bool:
    return not SORTS.isdisjoint(kinship.bases(form)) or kinship.is_kind_of(term.text, form)


def _is_hyphenated(place: int, answer: Answer) -> bool:
    """Whether a hyphen joins this word to the next, as in "south-south-west"."""
    gap = answer.text[answer.words[place].end : answer.words[place + 1].start]
    return gap == "-" and not answer.forms[place].isdigit()  # "Q1-Paris" has a label


def _is_owner(mention: Mention, answer: Answer) -> bool:
    """Whether the term is a possessive before a person: "Henry's son", but not "Newton's law"."""
    stop = mention.places.stop
    has_apostrophe = answer.words[stop - 1].typed.lower().endswith(("'s", "’s"))
    return has_apostrophe and kinship.is_kind_of(answer.forms[stop], "person")


def _splits_term(mention: Mention, answer: Answer) -> bool:
    """Whether the next word interrupts the term, as "Northern" does in "Great Northern War"."""
    return answer.form(mention.places.stop + 1) == _last_word_left_out(mention, answer)


def _last_word_left_out(mention: Mention, answer: Answer) -> str | None:
    last = mention.term.patterns[0][-1].form
    return None if last in answer.forms[mention.places.start : mention.places.stop] else last


def _replaces_last_word(form: str, mention: Mention, answer: Answer) -> bool:
    """Whether the word opposes the term's omitted last word: the "minor" of "G minor"."""
    last = _last_word_left_out(mention, answer)
    return last is not None and kinship.are_opposed(last, form)


def _of_unknown_after(form: str, mention: Mention, answer: Answer) -> Effect:
    if numeral(form):
        return Effect.PROBABLY_NONE
    if not kinship.is_noun(form):  # "present perfect continuous"
        is_last = max(answer.claims) == mention.places.stop and not answer.has_grammar
        return Effect.UNKNOWN if is_last and _can_modify(form) else Effect.NONE
    if _repeats(form, mention.term):
        return Effect.PART_OF_IT
    is_in_its_place = not answer.has_grammar or answer.form(mention.places.stop - 1) == "of"
    if is_in_its_place and _last_word_left_out(mention, answer):
        return Effect.UNKNOWN  # "concave mirror" for "concave (lens)"
    may_be_a_verb = bool(load_lexicon().lemmas(form, "v"))
    if not _makes_a_name(form, mention, answer):
        return Effect.NONE if may_be_a_verb else Effect.PROBABLY_NONE
    is_statement = may_be_a_verb and len(answer.claims) > 2
    return Effect.PROBABLY_NONE if is_statement else Effect.UNKNOWN


def _makes_a_name(form: str, mention: Mention, answer: Answer) -> bool:
    """Whether the word and the term are bare nouns, and so likely one name or two guesses."""
    are_nouns = kinship.is_noun(form) and kinship.is_noun(answer.phrase(mention.places))
    return are_nouns and mention.term.is_name and not answer.has_grammar


def _repeats(form: str, term: Term) -> bool:
    is_try = any(fit(word, form) >= Fit.UNCLEAR for word in term.text.split())
    return is_try or kinship.may_mean(term.text, form)


def _can_modify(form: str) -> bool:
    return load_lexicon().commonest_pos(form) not in ("v", "r")


def _is_same(compound: str, term: Term) -> bool:
    return compound in load_lexicon().synonyms(term.text)
