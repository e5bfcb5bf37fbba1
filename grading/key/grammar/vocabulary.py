"""Phrases that say what the text of a point or an instruction is. See `phrases` for the signs."""

from grading.key.grammar.notation import ACCEPT, DO_NOT, FORM, GOOD, PRECISION

SAYING = (
    "([[the] (student|pupil|candidate|answer|response)|they] [correctly] (stating|saying|mentioning"
    "|identifying|explaining|naming|describing|noting|recognising|recognizing|giving|writing"
    "|states?|says?|mentions?|identifies|explains|notes) [that]|[a|any] (references?|ref.) to"
    "|[any] mention of|[the|an] (idea|description|statement) (of|that))"
)
"""What may come between an instruction and the words that it is about."""
ABOUT_FORM = (
    f"({FORM}|misspellings?|spelt|spelled|phonetic|lower-case|upper-case|decimals|fractions"
    f"|multiples|standard form|rounding|unsimplified|{PRECISION}|brackets|abbreviations"
    "|superscripts?|subscripts?)"
)
UNDEFINED = f"(any|other|all|named|equivalent|{GOOD}|incorrect|vague|answers? (that|which))"
"""Opens a description of answers, where the words of one are needed."""
VALUES = "[any] (answers?|values?|anything) [of|from|(in|within) the range [of|from]]"
STRICT = f"(must|exact|correct|spelling (counts|is (required|essential))|{DO_NOT} {ACCEPT})"
CONDITION = "(if|provided|providing|as long as|only when|where)"
TOO_LITTLE = "(alone|on its own|by itself|unqualified|unless|without|only $)"
"""Refused words that are not wrong, but are not enough."""
LESS = "(only|just|alone|partial|partly)"
HOW_MANY = (
    "(both|all [#]|either|[any|only|just] (one|two|three|four) [or (two|three)]|# [or #] correct)"
    " [of them|of these] [answers?|items?] [correct|right|named|given] [only] $"
)
"""Says how much of a list earns the marks."""
THE_ANSWER = "[a|the] [fully] [correct|final|right] [final] (answer|value|result|evaluation) $"
ROLE = (
    f"({GOOD}|each|answer|explanation|reason|identification|description|example|detail"
    "|formulae|formulas|balanced|balancing|state symbols|reactants|products|species)"
)
"""Says what part of an answer does, and not what it says."""
THE_UNIT = "[a|the] [correct|right] units? $"
METHOD = (
    "(method|process|workings?|formula|equation|substitution|substituting|rearrangement"
    "|rearranging|conversion|converting|calculation|calculating|attempt)"
)
