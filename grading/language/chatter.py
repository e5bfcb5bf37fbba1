"""The words that students put round a short answer, as `plain_words` spells them."""

import re

from grading.language.stopwords import FUNCTION_WORDS, word_set

DENIALS = word_set("not never neither nor except excluding")
EXCEPTIONS = frozenset(
    {"rather than", "instead of", "other than", "apart from"}
    | {"anything but", "everything but", "all but"}
)
"""Denials of two words."""
DENIAL = rf"(?:\b(?:{'|'.join(sorted(DENIALS | EXCEPTIONS))}|cannot|isnt)|n['’]t)"
"""A pattern for any of them, in text as typed."""
HEDGES = word_set("or either maybe perhaps possibly alternatively otherwise /")
"""Between two answers, these offer both."""
RETRACTIONS = word_set("wait actually sorry oops meant")
"""Between two answers, these withdraw the first."""
REASONS = word_set("because since as cause cos coz cuz bc bcos bcoz bcuz becuase becasue becuse")
CHATTER = word_set("""
    im id ill ive its thats theyre theres hes shes whats think thought thinking guess guessing
    believe reckon say said suppose feel know remember pick choose chose select go going put
    answer answers ans final sure pretty quite fairly certain definitely probably prob likely
    obviously clearly surely maybe perhaps possibly actually really basically simply honestly
    called named known name term word um umm uh uhh er erm hm hmm hmmm oh ah well ok okay like
    lol haha idk dunno tbh imo btw pls plz please thanks thank thx sorry hi hello hey sir miss
    mr mrs ms teacher yes yeah yep easy correct hope hopefully gotta gonna innit eg ie example
    one ones lastly finally firstly secondly thirdly next followed include includes including
""")
EMPTY_WORDS = (FUNCTION_WORDS | CHATTER | RETRACTIONS) - DENIALS
"""Words that add no claim of their own to a short answer."""

_SHRUG = re.compile(
    r"(?i)\b(?:(?:do ?n['’o]?t|can['’]?t|cannot) (?:really )?(?:know|remember|think of|recall)"
    r"|no (?:idea|clue|comment)|not (?:\w+ )?(?:sure|certain)|idk|dunno|unsure|forg[eo]t)\b"
)


def is_shrug(text: str) -> bool:
    """Whether the text says that the student does not know."""
    return bool(_SHRUG.search(text))


def without_shrugs(text: str) -> str:
    """The text with "not sure" and the like blanked, so that they are not read as denials."""
    return _SHRUG.sub(lambda match: ",".ljust(len(match[0])), text)
