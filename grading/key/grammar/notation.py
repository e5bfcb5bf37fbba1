"""The words of mark schemes, what each means and where it can stand. See `phrases` for the signs.

At any place in a key the longest phrase wins, and the first of equals.
"""

from enum import Enum, IntEnum, auto


class Cue(Enum):
    PLAIN = auto()
    """Ordinary words that only look like notation."""
    POINTS = auto()
    ANSWER = auto()
    """Words that lead up to the answer and are no part of it."""
    EXAMPLES = auto()
    """Opens a key that gives only some of the right answers."""
    OTHERS = auto()
    """Says that there are right answers which the key does not give."""
    ANY = auto()
    EACH = auto()
    MOST = auto()
    TOTAL = auto()
    MARK = auto()
    """Before or after its point."""
    MARK_FOR = auto()
    PART_FOR = auto()
    """Marks for an answer that is not good enough for all of them."""
    SCORES = auto()
    FULL = auto()
    """What the right answer earns, with or without its working."""
    OR = auto()
    AND = auto()
    REVERSE = auto()
    USUAL = auto()
    """Asks for what the checkers do anyway."""
    ALLOW = auto()
    IGNORE = auto()
    REJECT = auto()
    REMARK = auto()
    """Addressed to the marker. A checker may find a demand in it."""


MARKS = frozenset({Cue.MARK, Cue.MARK_FOR, Cue.PART_FOR, Cue.SCORES})
DIRECTIVES = frozenset({Cue.ALLOW, Cue.IGNORE, Cue.REJECT})
TAKES_TEXT = frozenset({Cue.ALLOW, Cue.IGNORE, Cue.REJECT, Cue.REMARK, Cue.OTHERS, Cue.FULL})
"""These run to the end of their clause."""


class Place(IntEnum):
    """Where words stand. A phrase counts in its own place and in every later one."""

    ANYWHERE = auto()
    AFTER_COMMA = auto()
    OPENING = auto()
    """Of a line, a sentence or a bracket."""
    AFTER_POINT = auto()
    """An opening that follows a point and has no bullet."""


_MARKS = "# [a] (marks?|mks?)"
_UNITS = "# [a] (marks?|mks?|points?|pts?)"
_GIVE = "[and|plus|then] [award|give|score]"
SHARE = "(half (marks|credit)|(partial|part) (credit|marks?))"
_THESE = "(these|those|the following|the below|the above|the list [below])"
GOOD = "(correct|valid|sensible|suitable|reasonable|relevant|appropriate|acceptable|plausible)"
_ANSWERS = (
    "(answers?|responses?|points?|examples?|suggestions?|alternatives?|reasons?|quotations?"
    "|quotes?|evidence)"
)
_EG = "[,] (e.g.|such as|for example|including|from)"
ACCEPT = "(accept|allow|credit|condone)"
DO_NOT = "(do not|don't|dont|never)"
_WRITER = (
    "[the|a|an] [good|full|complete|correct|strong|ideal] (students?|pupils?|candidates?|learners?"
    "|children|answers?|responses?|explanation|description|student's (answer|response))"
)
_SHOULD = "(should|must|needs? to|has to|have to|(is|are) expected to|ought to)"
_SAY = (
    "[also] [clearly|correctly] [be able to] (mention|state|say|explain|identify|describe|include"
    "|recognise|recognize|note|name|list|give|write|indicate|refer to|make reference to|discuss"
    "|cover|contain|convey|suggest|realise|realize|understand|know|point out|answer"
    "|(show|demonstrate) [an] (understanding|awareness) (of|that)|show that) [both] "
    f"[the (idea|fact) (that|of)|that|how] [all of] [{_THESE} [points|ideas]] [:]"
)
_SAYS = (
    "(mentions?|mentioning|says?|saying|states?|stating|shows|showing|explains?|explaining"
    "|(refers?|referring) to|includes|identify|identifies|identifying"
    "|describes?|describing|suggests?|suggesting|indicates?|indicating) [the idea] [that]"
)
_WORKING = "[alone|only] [(with|without|with or without|with no) [any] (working|workings)]"
_ORDER = "[must be] [in] [the] (this|that|correct|right|given|same) order"
PRECISION = "(d.p.|s.f.|decimal places?|significant figures?|sig. figs?.)"
FORM = (
    "(spellings?|units?|accents?|capitals?|capital letters?|case|punctuation|order|working"
    "|state symbols?)"
)

NOTATION: dict[tuple[Cue, Place], tuple[str, ...]] = {
    (Cue.PLAIN, Place.ANYWHERE): (
        "(is|are|was|were|does|did|will|would|can|could|has|have|should|must|but|and|or) not",
        "(they|we|you|that|which|who|it|and|but|cells|walls|membranes) do not (accept|allow)",
        f"[{DO_NOT}] (accept|reject) [the] (null|alternative|hypothesis|H0|H1|H₀|H₁)",
        "(not|or|and) (gates?|operators?)",
        "not (only|all|every|enough|because)",
        "ignore air resistance $",
        f"{_WRITER} {_SHOULD} * (their|themselves)",
        "# (points?|pts?) each (time|turn|game|round)",
        f"[{DO_NOT}] allow * (through|in|out) $",
        f"[{DO_NOT}] allow (it|them|this|these|you|us|time|to)",
        f"[{DO_NOT}] allow [the] * [*] [*] to (be|cool|dry|settle|stand|set|rest|warm|evaporate"
        "|pass|move|enter|leave|escape|flow|diffuse|grow|reach|form|react|get|take|see|run|boil)",
    ),
    (Cue.POINTS, Place.OPENING): (
        "[mark|marking|key] (scheme|points) :",
        "(markscheme|indicative content) :",
        "an (explanation|answer) that (combines|provides) …",
        f"(all|both) of [{_THESE}] [points?|ideas?] :",
        "(an|a) (explanation|description|answer|comparison) (linking|including|to include"
        "|that (links|includes|makes reference to)) "
        f"[{_THESE} [points?]] [:]",
    ),
    (Cue.ANSWER, Place.OPENING): (
        "[the] [model|correct|expected|sample|suggested|final|possible] (answers?|ans.) (:|=)",
        "the [only] (correct|right) (answer|option|response) is [:]",
        "the answer (is|should be) [:]",
        "(key words|keywords|key ideas?) :",
        f"{_WRITER} ({_SHOULD}|will|would|may|might|could) {_SAY}",
        f"(a|the) (correct|good|full) (answer|response) {_SAYS}",
        f"[{ACCEPT}] [any] (answers?|responses?|anything) [that|which] {_SAYS}",
        "(should|must|needs? to) [also] (mention|state|say|refer to|explain) [both] [that] [:]",
        "must (include|contain) [both] (:|the words?)",
        "(look|looking) for (:|the idea (that|of))",
        "([the] idea that|something (about|along the lines of)) [:]",
        f"[{ACCEPT}] [any] (references? to|mention of)",
        f"{_GIVE} (full (marks|credit)|the mark|credit) (for|if) [:]",
    ),
    (Cue.EXAMPLES, Place.OPENING): (
        "(e.g.|for example) [,|:]",
        "(examples|(example|possible) (answers|responses)) [include|are] :",
        f"[{ACCEPT}] any ({GOOD}|named) * [*] [*] {_EG} [:]",
        f"[{ACCEPT}] any * [,] (e.g.|such as|for example) [:]",
    ),
    (Cue.OTHERS, Place.ANYWHERE): ("AVP ($|e.g.)", "or any other"),
    (Cue.OTHERS, Place.AFTER_COMMA): (
        f"[or] [{ACCEPT}] any other",
        f"[or] [{ACCEPT}] other {GOOD} {_ANSWERS}",
    ),
    (Cue.OTHERS, Place.AFTER_POINT): (f"[or] [{ACCEPT}] any {GOOD} {_ANSWERS}",),
    (Cue.ANY, Place.AFTER_COMMA): (
        f"[and|plus] [{ACCEPT}|name|give] any # [*] [*] [*] [out] [of|from] [{_THESE}] [*] :",
        f"[and|plus] [{ACCEPT}] any # [*] [*] [*] {_EG} [{_THESE}] [:]",
        f"[{ACCEPT}] any # [*] [out] of [{_THESE}] ~",
        f"[{ACCEPT}] # [points?|ideas?] (of|from) [{_THESE}] [points?|ideas?] :",
        f"[{ACCEPT}] (any|either) (of|from) [{_THESE}] (:|~)",
        "any # $",
        "(acceptable|accepted) (answers|responses) [include|are] :",
        "# (required|needed) $",
    ),
    (Cue.EACH, Place.ANYWHERE): (
        f"{_GIVE} {_UNITS} (each|apiece) [for] [:]",
        f"{_GIVE} ({_UNITS}|@) for each (of [{_THESE}]|[{GOOD}] [*] [*] (:|$)) [:]",
        f"{_GIVE} {_UNITS} (per|for each) [{GOOD}] * [*] [:]",
    ),
    (Cue.EACH, Place.OPENING): ("# each $",),
    (Cue.MOST, Place.ANYWHERE): (
        f"[up] to a (max.|maximum) of {_UNITS} [:]",
        f"up to ({_MARKS}|@) [:]",
    ),
    (Cue.MOST, Place.AFTER_COMMA): (
        "[[up] to a] (max.|maximum) [of|:] # [marks?|points?] (:|$)",
        "# [marks?] (max.|maximum) (:|$)",
    ),
    (Cue.TOTAL, Place.AFTER_COMMA): (
        f"(total|worth) [for [the|this] question [#]] [:|=|is] {_MARKS} [:]",
        f"{_MARKS} [in] total",
    ),
    (Cue.MARK, Place.ANYWHERE): (f"{_MARKS} (:|$)",),
    (Cue.MARK, Place.OPENING): (_MARKS, f"{_GIVE} {_MARKS} :"),
    (Cue.PART_FOR, Place.AFTER_COMMA): (
        f"({ACCEPT}|only|otherwise|or|max.) {_MARKS} (for|if)",
        f"{_GIVE} {_MARKS} only (for|if)",
        f"{_GIVE} {SHARE} (for|if|:)",
    ),
    (Cue.MARK_FOR, Place.ANYWHERE): (
        f"{_GIVE} {_MARKS} (for|if) [:]",
        "award @ (for|if) [:]",
        "[and] (the|a) (first|second|third|other) mark [is] for",
    ),
    (Cue.MARK_FOR, Place.OPENING): (f"{_GIVE} # (points?|pts?) (for|if) [:]",),
    (Cue.SCORES, Place.ANYWHERE): (
        f"{_WORKING} (for|scores|gains|earns|gets|is worth|=) {_MARKS} [only]",
    ),
    (Cue.FULL, Place.OPENING): (
        f"[a|the] correct [final] answer {_WORKING} (scores|gains|earns|gets|=)",
        f"[award] (full marks|{_MARKS}) for [a|the] correct [final|numerical] answer "
        "(alone|only|with|without)",
    ),
    (Cue.OR, Place.AFTER_POINT): ("or [:]", "(alternatively|alternative method [#]) (,|:)"),
    (Cue.AND, Place.OPENING): ("(and|plus|either) :",),
    (Cue.REVERSE, Place.ANYWHERE): (
        "[or] o.r.a. $",
        f"(or|{ACCEPT}) [the] (reverse (argument|arguments)|converse [argument|statements?])",
        f"(or|{ACCEPT}) (vice versa|reverse|ora) $",
    ),
    (Cue.USUAL, Place.ANYWHERE): (
        "(for (full marks|the mark)|to (get|gain|earn) (the mark|full marks)) $",
        "(earns?|gets?|gains?) (the mark|full marks) $",
        "[or] (owtte|o.w.t.t.e.)",
        "(o.e.|c.a.o.|isw|cso|AW) $",
        "(oe|cao) (isw|cao|oe) $",
        "or (equivalent|similar|words to that effect|alternative wording|the like) [wording] $",
    ),
    (Cue.USUAL, Place.AFTER_COMMA): (
        f"[{ACCEPT}] [answers] [in] (any|either) order (:|$)",
        "order (does not|doesn't) matter",
        f"{ACCEPT} [any] (equivalent|alternative|similar) [wording|forms?|fractions?|answers?] $",
        f"{ACCEPT} (phonetic|minor|close|recognisable) (spellings?|misspellings?) [errors] $",
        "correct answer only $",
    ),
    (Cue.ALLOW, Place.ANYWHERE): (f"also {ACCEPT} [:]",),
    (Cue.ALLOW, Place.AFTER_COMMA): ("[but] (accept|condone) [also] [:]",),
    (Cue.ALLOW, Place.AFTER_POINT): (
        "[but] (allow|credit) [also] [:]",
        "[also] (acceptable|accepted|allowed|correct|right|ok) :",
        "an answer of",
    ),
    (Cue.IGNORE, Place.ANYWHERE): ("ignore [any] (references?|refs?.|mention) (to|of)",),
    (Cue.IGNORE, Place.AFTER_COMMA): ("no (marks?|credit) for [:]",),
    (Cue.IGNORE, Place.AFTER_POINT): ("(ignore|disregard) [:]", "(insufficient|not enough) :"),
    (Cue.REJECT, Place.ANYWHERE): (f"[but] {DO_NOT} (accept|credit) [:]",),
    (Cue.REJECT, Place.AFTER_COMMA): (f"[but] {DO_NOT} (allow|award) [:]",),
    (Cue.REJECT, Place.AFTER_POINT): (
        "[but] (reject|penalise|penalize) [:]",
        "(not accepted|not acceptable|unacceptable|incorrect|wrong) [answers?] :",
    ),
    (Cue.REMARK, Place.ANYWHERE): (
        f"[{ACCEPT}] (e.c.f.|error carried forward)",
        "must be (spelt|spelled)",
    ),
    (Cue.REMARK, Place.AFTER_COMMA): (
        f"{_ORDER} [only] (:|$)",
        "(both|all|all #) [are] (required|needed) [for (the|one|1) mark] $",
        "order (matters|is important)",
        f"[the] [correct|exact] {FORM} [is|are] [not] (required|needed|essential|optional"
        "|necessary|important|counts?|must be (correct|exact|right|given|shown|included))",
        f"(correct|exact) {FORM} [only] $",
        "[not] case-sensitive $",
        f"[[the] answers?] (must|should) (have|include|show|use|give) [the|a] [correct] {FORM}",
    ),
    (Cue.REMARK, Place.AFTER_POINT): (
        f"[correct|rounded] [to] # {PRECISION}",
        "[[the] answers?] must be (in|to|given|written|exact|simplified|fully|balanced|correct"
        "|comparative|linked|qualified|clear|a (fraction|decimal)|an integer)",
        "follow through ($|from|their|for|on|marks?|allowed)",
        "(f.t.|dependent on (the (previous|first)|M1|MP1))",
        "(note|n.b.|guidance|additional guidance|examiner's (note|comment)|teacher's note) :",
        f"{DO_NOT} (penalise|penalize)",
        "see [the] (diagram|appendix|table|figure|page|notes?|guidance|below|above)",
        "(deduct|lose|minus) # marks?",
    ),
}

SHOUTED = {"NOT": Cue.REJECT, "ORA": Cue.REVERSE}
"""Notation only in capitals."""
INITIALS = {"A": Cue.ALLOW, "I": Cue.IGNORE, "R": Cue.REJECT}
"""Cambridge puts these after the semicolon that ends a point."""
IN_BRACKETS = {Cue.REJECT: "not", Cue.ALLOW: "also"}
"""Notation only where it opens a bracket that closes the point."""
AFTER_SYMBOLS = f"({ACCEPT}|ignore|reject|[in] (any|either) order|units? (required|needed))"
"""Needs no punctuation before it where it follows a number or a formula."""
REPEATS = {
    Cue.ANSWER: f"[and] (they|it) {_SHOULD} {_SAY}",
    Cue.MARK_FOR: "[and] # [points?|pts?] for",
}
"""Notation only once the key has used the full form."""
