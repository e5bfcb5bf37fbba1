"""A wording of the key, as the runs of words that count as saying it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from grading.checkers.term.asking import (
    offered_initial,
    offered_words,
    wants_meaning,
    wants_name,
    wants_person,
)
from grading.checkers.term.likeness import international
from grading.checkers.term.notes import is_note, words_of
from grading.checkers.term.shape import BRACKETS, PARTICLES, PREPOSITIONS, is_proper_name
from grading.checkers.term.synonyms import school_names
from grading.language import kinship
from grading.language.numerals import numeral
from grading.language.plain_words import ARTICLES, PUNCTUATION, Word, plain_words
from grading.language.stopwords import word_set

TITLES = word_set("""
    king queen emperor empress tsar pope president general captain admiral sir dame lord dr doctor
    professor saint st mount mt lake river planet chancellor senator governor judge justice chief
    reverend pm
""")
SORTS = word_set("""
    process method reaction gas metal energy power force effect stage phase state type form shape
    structure system organ cell molecule atom particle layer rock angle triangle number wave
    study theory law tense colour color family group city river ocean desert mountain empire
""")
"""After a term, these only say what sort of thing it is."""
_EVENTS = word_set("battle treaty")
_FOREIGN_ARTICLES = word_set("la le les el")
_FAMILY_TITLES = word_set("lady mr mrs miss ms madame aunt uncle")
_SHORT_FORMS = {"mt": "mount", "st": "saint", "dr": "doctor", "junior": "jr", "versus": "vs"}
_REGION = re.compile(r"^[A-Z][^,]*(,) [A-Z][^,]*$")
"""The end of "Paris, France" only says where it is."""
_GLOSS = re.compile(r" \((?![IVX]+\))([^()]+)\)\W*$")
_SYSTEMATIC = re.compile(r"[a-z]-\d|\d-[a-z]|\([IVX]+\)")
"""Every part of "butan-2-ol" and "iron(III) oxide" counts, and no other words will do."""
_LOCANT = re.compile(r"([a-z]+) (\d) (ol|one|ene|yne|amine)")
"""Butan-2-ol is also 2-butanol."""
_MOST_PARTS = 12
_GENOTYPE = re.compile(r"(?i)(?:([a-z])\1){1,3}")


@dataclass(frozen=True)
class Part:
    form: str
    is_optional: bool = False
    number: str | None = None
    """Its digits, where any way of writing the number will do."""
    is_strict: bool = False
    """An abbreviation, in which a changed letter is no slip."""
    is_forename: bool = False
    is_borrowed: bool = False
    """It is from another name for the term, so no related word will do for it."""
    letters: str | None = None
    """Sorted, with their capitals, for a genotype such as Bb."""


Pattern = tuple[Part, ...]


@dataclass(frozen=True)
class Term:
    text: str
    """Its words in lower case, without those in brackets."""
    patterns: tuple[Pattern, ...]
    """The first is the wording as typed."""
    own: tuple[str, ...]
    """The words that an answer needs, less those that the question makes plain."""
    is_given: bool
    """The question holds it, as when it offers a choice."""
    is_proper: bool
    is_person: bool
    is_name: bool
    """The name of a thing, as against a description that could be worded in many ways."""
    gloss: str
    """Words in brackets after it, which may be another name for it: "Sawm (fasting)"."""


def full_form(form: str) -> str:
    return _SHORT_FORMS.get(form, form)


@lru_cache(maxsize=512)
def words_asked(question: str) -> frozenset[str]:
    """Every word of the question, with its singular or its infinitive."""
    return frozenset(base for word in plain_words(question) for base in kinship.bases(word.form))


def is_asked(form: str, question: str) -> bool:
    return not words_asked(question).isdisjoint(kinship.bases(form))


@lru_cache(maxsize=4096)
def is_implied(form: str, question: str) -> bool:
    """Whether the question has the word in some form, as "economic" is a form of "economy"."""
    kin = (word for word in words_asked(question) if word[:2] == form[:2])
    return is_asked(form, question) or any(kinship.are_derived(form, word) for word in kin)


@lru_cache(maxsize=2048)
def term_of(wording: str, question: str) -> Term:
    words, typed = _as_typed(wording, question)
    needed = [word for word, part in zip(words, typed, strict=True) if not part.is_optional]
    text = " ".join(word.form for word in needed)
    is_proper = is_proper_name(needed)
    is_person = _is_person(needed, text, question) and not wording.lower().startswith("the ")
    shortened = _shortened(typed, text, question)
    least = [part.form for part in shortened if not part.is_optional]
    own = tuple(form for form in least if form not in PARTICLES) or tuple(least)
    gloss = _gloss(wording, text, question)
    patterns = [_without_title(typed) if is_proper else typed]
    if len(typed) <= _MOST_PARTS:
        patterns += [shortened, *_reordered(typed)]
        patterns += _by_surname(typed) if is_person and is_proper and " of " not in wording else []
        names = [*_other_names(wording, typed, text, question), *school_names(" ".join(own))]
        patterns += [
            _borrowed(name) for name in (*names, gloss, offered_initial(text, question)) if name
        ]
    is_thing = kinship.is_noun(text) and (kinship.is_known(text) or len(own) == 1)
    is_name = is_proper or is_note(text) or wants_name(question)
    is_name = is_name or bool(_SYSTEMATIC.search(wording))
    is_name = is_name or (is_thing and not wants_meaning(question))
    is_given = all(is_asked(form, question) for form in own)
    unique = tuple(dict.fromkeys(patterns))
    return Term(text, unique, own, is_given, is_proper, is_person, is_name, gloss)


def _as_typed(wording: str, question: str) -> tuple[list[Word], Pattern]:
    every = words_of(wording, question)
    words = [word for word in every if word.form not in PUNCTUATION] or list(every)
    # A last "A" is a name, as in "vitamin A".
    words = [word for word in words[:-1] if word.form not in ARTICLES] + words[-1:]
    brackets = [range(*match.span()) for match in BRACKETS.finditer(wording)]
    optional = [any(word.start in inside for inside in brackets) for word in words]
    if len(words) > 1 and words[0].form in PREPOSITIONS and f"{words[0].typed}-" not in wording:
        optional[0] = True
    if len(words) == 2 and is_note(words[0].form) and words[1].form == "major":
        optional[1] = True
    if region := _REGION.search(wording):
        optional = [
            is_so or w.start > region.start(1) for is_so, w in zip(optional, words, strict=True)
        ]
    parts = (
        _part(word, is_optional and not all(optional), is_alone=len(words) == 1)
        for word, is_optional in zip(words, optional, strict=True)
    )
    return words, tuple(parts)


def _part(word: Word, is_optional: bool, *, is_alone: bool) -> Part:
    is_genotype = is_alone and _GENOTYPE.fullmatch(word.typed)
    return Part(
        full_form(word.form),
        is_optional,
        number=numeral(word.form, roman=not is_alone),
        is_strict=len(word.form) <= 5 and any(map(str.isupper, word.typed[1:])),
        letters="".join(sorted(word.typed)) if is_genotype else None,
    )


def _borrowed(name: str) -> Pattern:
    return tuple(replace(part, is_borrowed=True) for part in _as_typed(name, "")[1])


def initials(name: str) -> str:
    return "".join(word.form[0] for word in plain_words(name) if word.form not in PARTICLES)


def _gloss(wording: str, text: str, question: str) -> str:
    """Another name for the term, given in brackets.

    Empty for brackets that complete or place the term: "kinetic (energy)", "Paris (France)".
    """
    found = _GLOSS.search(wording)
    if not found or not re.fullmatch(r"[a-z ]{3,40}", found[1]) or initials(found[1]) == text:
        return ""
    is_part = kinship.is_known(f"{text} {found[1]}") or not kinship.is_noun(text)
    return "" if is_part or found[1] in SORTS or is_asked(found[1], question) else found[1]


def _optional(parts: Pattern) -> Pattern:
    return tuple(replace(part, is_optional=True) for part in parts)


def _without_title(parts: Pattern) -> Pattern:
    is_event = parts[0].form in _EVENTS and parts[1].form == "of"
    count = (
        2 if is_event else int(parts[0].form in TITLES | _FOREIGN_ARTICLES and not parts[1].number)
    )
    return _optional(parts[:count]) + parts[count:] if count < len(parts) else parts


def _shortened(parts: Pattern, text: str, question: str) -> Pattern:
    """Makes optional the words that the question gives: "energy", for "Which kind of energy?"."""
    asked = [
        part.is_optional or part.form == "of" or is_implied(part.form, question) for part in parts
    ]
    if all(asked):
        asked = [part.form not in offered_words(question) for part in parts]
    if all(asked):
        return parts
    start, end = asked.index(False), len(asked) - asked[::-1].index(False)
    # A cell membrane is a membrane, but a sea lion is no lion.
    rest = " ".join(part.form for part in parts[start:] if not part.is_optional)
    is_plain = parts[start].number or parts[start - 1].form == "of" or len(parts[start].form) == 1
    start = start if is_plain or kinship.is_kind_of(text, rest) else 0
    return _optional(parts[:start]) + parts[start:end] + _optional(parts[end:])


def _reordered(parts: Pattern) -> Iterator[Pattern]:
    """Yields the term in other word orders.

    "Second World War" for "World War II", and "cell wall" for "wall of the cell".
    """
    forms = [part.form for part in parts]
    if len(parts) < 2:
        return
    if "of" in forms[1:-1]:
        place = forms.index("of", 1)
        yield parts[place + 1 :] + parts[:place]
    elif joins := {"and", "or"}.intersection(forms[1:-1]):
        place = forms.index(min(joins), 1)
        yield (*parts[place + 1 :], parts[place], *parts[:place])
    else:
        yield (*parts[1:], Part("of"), parts[0])
    if parts[-1].number:
        yield parts[-1:] + parts[:-1]
    elif parts[0].number:
        yield parts[1:] + parts[:1]


def _is_person(words: list[Word], text: str, question: str) -> bool:
    if not words or not words[-1].typed[0].isupper():
        return False
    if kinship.is_known(text) and (len(words) > 1 or kinship.is_kind_of(text, "social group")):
        return kinship.is_person(text)
    is_team = len(words) > 1 and kinship.is_kind_of(words[0].form, "city")
    return wants_person(question) and not (is_team and not kinship.is_person(words[0].form))


def _by_surname(parts: Pattern) -> list[Pattern]:
    names = [part for part in parts if part.form != "jr" and not part.is_optional]
    forms = {part.form for part in names}
    is_titled = names[-1].number or forms & (_FAMILY_TITLES | {"and", "great"})
    if is_titled:  # "Macbeth" is not Lady Macbeth
        return []
    forenames = [
        Part(form, is_optional=True, is_forename=form not in PARTICLES | TITLES)
        for part in names[:-1]
        for form in (part.form if part.is_strict and len(part.form) <= 3 else [part.form])  # J.K.
    ]
    return [(*forenames, names[-1], Part("jr", is_optional=True)), (names[-1], *forenames)]


def _other_names(wording: str, parts: Pattern, text: str, question: str) -> Iterator[str]:
    whole = " ".join(part.form for part in parts)
    if len(text) > 2 or wording.isupper():  # the name of an element will not do for its symbol
        known = next(filter(kinship.is_known, (whole, text, international(text))), text)
        names = kinship.other_names(known, words_asked(question))
        yield from (name if len(name) > 5 else name.upper() for name in names)
    yield from school_names(text) or school_names(whole)
    if located := _LOCANT.fullmatch(text):
        yield f"{located[2]} {located[1]}{located[3]}"
    if (gloss := _GLOSS.search(wording)) and (
        re.fullmatch(r"[A-Z]{2,8}", gloss[1]) or initials(gloss[1]) == text
    ):
        yield gloss[1]
    main = [part for part in parts if part.form not in PARTICLES | {"jr"} and not part.is_optional]
    if len(main) > 2 and all(part.form.isalnum() for part in main):
        letters = "".join(part.form[0].upper() for part in main if not part.number)
        yield " ".join([letters, *(part.number for part in main if part.number)])
