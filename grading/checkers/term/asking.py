"""What a question's own words say about the answer that it wants. Loads no data."""

import re
from collections import Counter
from functools import lru_cache

from grading.language.chatter import EMPTY_WORDS
from grading.language.plain_words import ARTICLES, forms_of, plain_words
from grading.language.stopwords import word_set

_MEANING = re.compile(
    r"""(?ix)\b(?:why|explain|describe|suggest|justify|compare|discuss|evaluate|define|outline
    | how(?!\s(?:many|much|is\s\w+\s(?:known|called)))
    | what\s(?:\w+\s){0,2}happens?|(?:dis)?advantages?|benefits?
    | causes\s(?:of|for)|consequences?|effects
    | drawbacks?|reasons?|effects?\s(?:of|on|does)|impacts?|purpose|functions?\sof|role|ways?
    | problems?|differences?|uses?\s(?:of|for)|precautions?|adaptations?|conclusions?
    | propert(?:y|ies)|features?|characteristics?|means?\b(?!\sof)|meant|should|observed?)\b"""
)
_THE_WORD = re.compile(
    r"(?i)\b(?:call(?:ed)?|known as|name (?:of|for|given|is)|term|word|unit|stands? for)\b"
)
_NAME = re.compile(
    r"""(?ix)\b(?:name\s(?:the|this|these)|where|who|whom
    | (?:what|which)\s(?:\w+\s)?(?:type|kind|sort|form|process|method|part|colou?r)s?
    | identify|label)\b | _{2,}
    | (?:^|[.?:]\s|\b(?:in|on|at|of|to|from|by)\s)which\b"""
)
_PERSON = re.compile(
    r"""(?ix)^\W*(?:qui|quién|wer|chi|quem|кто)\b
    | \b(?:who|whom|whose|person|man|woman|author|writer|poet|playwright|novelist|painter
    | composer|inventor|explorer|leader|president|minister|philosopher|mathematician|astronomer
    | astronaut|founder|dictator|general|(?:scient|physic|chem|biolog|art|natural|econom)ist)\b"""
)
_EXAMPLE = re.compile(
    r"""(?ix)\b(?:examples?|(?:name|give|state|list)\s(?:an?|any|another|one|two|three|four)
    | wh(?:at|o)\s(?:is|was|are|were)\s(?:one|two|three|four))\b"""
)
_OFFER = re.compile(r"(?i)\bor\b|[:?].*,")
_ABSENCE = re.compile(
    r"(?i)\b(?:not|no|never|cannot|lack\w*|without|missing|absent|except|deficien\w+)\b|n['’]t\b"
)


_DEED = re.compile(
    r"(?i)^(?:who|what) (?!is|was|has|does|did|are|were)(\w+) (?:the |an? )?(?:\w+ )?(\w+)\?"
)
_WORD_OF_A_TEXT = re.compile(
    r"""(?ix)\b(?:which|what|identify|find|copy|pick\sout|underline|circle|write\sdown|name|is)\s
    (?:the\s|one\s|an?\s)?(?:\w+\s)?
    (?:word|(?:ad)?verb|(?:pro)?noun|adjective|preposition|conjunction|determiner)s?\b"""
)
_EITHER = re.compile(r"^\W*(\w{4,})(?: (?:or|ou|o|oder) | ?/ ?)(\w{4,}) ?[?:.]")
_ASKING = word_set("what which who where when why how name give state")
_WORDS_OF_A_FLASHCARD = 3


def wants_meaning(question: str) -> bool:
    """Whether many wordings could be right, as for a reason or an advantage."""
    return bool(_MEANING.search(question))


def wants_name(question: str) -> bool:
    """Whether the answer names a thing, and does not explain or describe one."""
    is_named = _NAME.search(question) or _THE_WORD.search(question)
    return bool(is_named) and not wants_meaning(question)


def wants_the_word(question: str) -> bool:
    """Whether the question is after the term itself, so that describing it earns nothing."""
    return bool(_THE_WORD.search(question)) and not wants_meaning(question)


def wants_word_of_a_text(question: str) -> bool:
    """Whether a word is to be picked out, so that copying more of the text earns nothing."""
    return bool(_WORD_OF_A_TEXT.search(question))


def deed_asked(question: str) -> tuple[str, ...] | None:
    """The verb and the object of "Who kills Macbeth?"."""
    found = _DEED.match(question)
    return forms_of(plain_words(f"{found[1]} {found[2]}")) if found else None


def offered_initial(term: str, question: str) -> str:
    """The F that stands for "faux" in "Vrai ou faux ?"."""
    for pair in _EITHER.findall(question.lower()):
        if term in pair and pair[0][0] != pair[1][0]:
            return term[0].upper()
    return ""


def is_flashcard(question: str) -> bool:
    """Whether it is a bare word or two, as on a vocabulary card."""
    words = question.lower().split()
    return 0 < len(words) <= _WORDS_OF_A_FLASHCARD and _ASKING.isdisjoint(words)


def wants_person(question: str) -> bool:
    return bool(_PERSON.search(question))


def is_about_absence(question: str) -> bool:
    """Whether "it has no nucleus" may be a way to answer "nucleus"."""
    return bool(_ABSENCE.search(question))


def wants_example(question: str) -> bool:
    """Whether there may be right answers that the key does not list."""
    return bool(_EXAMPLE.search(question))


@lru_cache(maxsize=512)
def offered_words(question: str) -> frozenset[str]:
    """The words that tell apart the alternatives of "Is it kinetic or potential energy?"."""
    if not _OFFER.search(question):
        return frozenset()
    every = ["", *forms_of(plain_words(question)), ""]
    forms = [f for n, f in enumerate(every) if f not in ARTICLES or not every[n + 1].isalpha()]
    uses = Counter(form.removesuffix("s") for form in forms)
    offered: set[str] = set()
    for place, form in enumerate(forms):
        if form in ("or", ",", ":"):
            sides = [forms[place + 1 : place + 3], forms[:place][:-3:-1] * (form == "or")]
            once = ([f for f in side if uses[f.removesuffix("s")] == 1] for side in sides)
            offered.update(side[0] for side in once if side)
    return frozenset(form for form in offered if form.isalnum() and form not in EMPTY_WORDS)
