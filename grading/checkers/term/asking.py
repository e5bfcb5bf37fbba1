"""What a question's own words say about the answer that it wants. Loads no data."""

import re

_MEANING = re.compile(
    r"""(?ix)\b(?:why|explain|describe|suggest|justify|compare|discuss|evaluate|define|outline
    | how(?!\s(?:many|much|is\s\w+\s(?:known|called)))|happens?|(?:dis)?advantages?|benefits?
    | drawbacks?|reasons?|effects?\s(?:of|on|does)|impacts?|purpose|functions?\sof|role|ways?
    | problems?|differences?|uses?\s(?:of|for)|precautions?|adaptations?|conclusions?
    | propert(?:y|ies)|features?|characteristics?|means?\b(?!\sof)|meant|should|observ\w+)\b"""
)
_NAME = re.compile(
    r"""(?ix)\b(?:called|known\sas|name\s(?:of|for|given|the|this|these)|term|word|who|whom
    | (?:what|which)\s(?:type|kind|sort|form|process|part)s?|identify|label|stands?\sfor)\b
    | (?:^|[.?:]\s|\b(?:in|on|at|of|to|from|by)\s)which\b"""
)
_PERSON = re.compile(
    r"""(?ix)\b(?:who|whom|whose|person|man|woman|author|writer|poet|playwright|novelist|painter
    | composer|inventor|explorer|leader|president|minister|philosopher|mathematician|astronomer
    | astronaut|founder|dictator|general|(?:scient|physic|chem|biolog|art|natural|econom)ist)\b"""
)
_ABSENCE = re.compile(
    r"(?i)\b(?:not|no|never|cannot|lack\w*|without|missing|absent|except|deficien\w+)\b|n['’]t\b"
)


def wants_meaning(question: str) -> bool:
    """Whether many wordings could be right, as for a reason or an advantage."""
    return bool(_MEANING.search(question))


def wants_name(question: str) -> bool:
    """Whether the question is after the term itself, so that describing it earns nothing."""
    return bool(_NAME.search(question)) and not wants_meaning(question)


def wants_person(question: str) -> bool:
    return bool(_PERSON.search(question))


def is_about_absence(question: str) -> bool:
    """Whether "it has no nucleus" may be a way to answer "nucleus"."""
    return bool(_ABSENCE.search(question))
