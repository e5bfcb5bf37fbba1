"""Tells a key that is a number from a name, a title or an equation with a number in it."""

import re

from grading.checkers.number import forms
from grading.checkers.number.amounts import Amount
from grading.checkers.number.bases import Numeral
from grading.checkers.number.keys import Reading, read, stems
from grading.checkers.number.qualifiers import DIRECTIONS
from grading.language.numbers import Notation
from grading.language.unit_names import meanings

_CALCULATES = re.compile(r"(?i)\b(?:calculate|work out|compute)\b")
_WANTS_MORE = re.compile(
    r"(?i)\b(?:explain|why|describe|suggest|compare|justify|reason|prime factor|of (?:its )?primes?"
    r"|surd|in terms of|expression|equation of)"
)
_WANTS_AN_AMOUNT = re.compile(
    r"(?i)\d|\bhow (?:many|much|long|far|old|high|tall|fast|heavy|big|often)\b"
    r"|\b(?:number|fraction|percentage|probability|value|total|sum|age|ph|valency|charge)\b"
)
_WANTS_A_WORD = re.compile(
    r"(?i)\b(?:spell|translat|mean in|means?\?|in english|word for|french|spanish|german|latin"
    r"|welsh|italian|how do you say)"
)
_ABOUT_ALGEBRA = re.compile(r"(?i)\b(?:expression|expand|factoris|nth|in terms of|like terms)")
_WANTS_AN_OPERATION = re.compile(r"(?i)\b(?:operation|rule|(?:you|we) do|both sides|inverse of)")
_OTHER_NOTATION = re.compile(
    r"[→⇌⟶]|->|\\(?:sum|prod|int|lim)"  # a reaction, or a series
    r"|\d\*[a-z]$|^\d+[CP]\d+$|^[A-Z][A-Za-z\d]*[-+]\d$"  # 2*m, 5C2, SO4-2
)
_WANTS_A_FORMULA = re.compile(r"(?i)\b(?:formula|equation)\b")
_COEFFICIENT = re.compile(
    r"(?:[\w ]+= ?)?(?:\(?\d/\d\)?|½|0\.5) ?(?P<letters>[A-Za-z]{2})(?:\^[23]|[²³])?"
)
_ONE_LETTER = re.compile(r"\(?(?:[a-z]{1,2}|[^\W\d]|[a-z]\(\w+\)|d[a-z]/d[a-z]) ?=\)?")
_ALGEBRA = re.compile(r"(?<![^\W\d])[^\W\d]{1,2}(?![^\W\d])")


def can_read(wording: str) -> bool:
    reading = read(wording, None)
    return reading is not None and not _is_equation(reading)


def is_asked_for(question: str) -> bool:
    asks = _CALCULATES.search(question) or forms.ASKS_TO_ROUND.search(question)
    return bool(asks) and not _WANTS_MORE.search(question)


def recognises(wording: str, question: str) -> bool:
    reading = read(wording, question)
    if reading is None or _is_equation(reading):
        return False
    target = reading.targets[0]
    if _is_operation(wording, question):
        return False
    if isinstance(target, Amount) and _OTHER_NOTATION.search(wording):
        return False
    is_counted = bool(_WANTS_AN_AMOUNT.search(question))
    if isinstance(target, Amount):
        is_solution = _ONE_LETTER.fullmatch(reading.before) and not target.key.unit
        if is_solution and not forms.ASKS_TO_ROUND.search(question):
            return False
        if _is_code(target) or _is_multiple(wording, question) or _is_formula(wording, question):
            return False
    if not re.search(r"[\d¼-¾⅐-⅞]", wording) and not isinstance(target, Numeral):
        has_unit = isinstance(target, Amount) and target.key.unit
        is_asked = is_counted or has_unit or re.search(r"(?i)\b(?:time|century|when)\b", question)
        if not is_asked or _WANTS_A_WORD.search(question):
            return False
    return _adds_nothing(reading, question, is_counted=is_counted)


def _is_equation(reading: Reading) -> bool:
    """Whether the key is an equation such as "2x + 3 = 11", and not a line of working."""
    target, sides = reading.targets[0], re.split("[=≈]", reading.before)
    if not isinstance(target, Amount) or len(sides) != 2:
        return False
    has_operator = re.search(r"[-+×*/÷^]|\d[a-z]", sides[0])
    is_arithmetic = any(not term.is_algebra and not term.quantity for term in target.working)
    is_conversion = any(term.quantity and term.quantity.unit for term in target.working)
    has_letters = _ALGEBRA.search(sides[0]) and not re.search(r"[A-Za-z]{4}", sides[0])
    is_worked = (
        is_arithmetic and not re.search(r"\d[a-z]\b(?<!\d[gmsl])", sides[0])
    ) or is_conversion
    return bool(has_operator and has_letters and not (is_worked or target.key.unit))


def _is_operation(wording: str, question: str) -> bool:
    """Whether "×2" or "-3" is something to do, and no magnification or signed number."""
    if re.match(r"[×x*] ?\d", wording):
        return not re.search(r"(?i)magnif", question)
    return bool(re.match(r"[-+−–] ?\d", wording) and _WANTS_AN_OPERATION.search(question))


def _is_multiple(wording: str, question: str) -> bool:
    """Whether a letter after a number is a variable, as in 3n, and no unit, as in 3m."""
    letters = re.findall(
        r"(?<=\d)\*?([a-z]{1,2})(?![a-z/])", re.sub(r"\dx ?\d|[£$€]\S+|\de-?\d", "", wording)
    )
    return any(
        letter in "abcfjknuvw"
        or re.search(rf"(?<![\w'/])(?<!\d )(?<!in ){letter[0]}(?![\w/.])", question)
        or _ABOUT_ALGEBRA.search(question)
        for letter in letters
        if len(letter) == 1 or _ABOUT_ALGEBRA.search(question)
    )


def _is_formula(wording: str, question: str) -> bool:
    """Whether the letters of "KE = 1/2 mv^2" are quantities, though they could spell a unit."""
    found = _COEFFICIENT.fullmatch(wording)
    if not found or re.search(r"\d", question):
        return False
    return not meanings(found["letters"]) or bool(_WANTS_A_FORMULA.search(question))


def _is_code(amount: Amount) -> bool:
    """Whether it is four or more digits with a leading zero, which name and do not measure."""
    key = amount.key
    return (
        key.notation is Notation.DECIMAL and not key.unit and bool(re.match(r"0\d{3}", key.digits))
    )


def _adds_nothing(reading: Reading, question: str, *, is_counted: bool) -> bool:
    """Whether the words round the value are only a label, the question's own, or what it counts."""
    asked = stems(question)
    is_labelled = re.search("[=:≈]", reading.before)
    if not is_labelled and not reading.label <= asked | stems("takes took costs equals contains"):
        return False
    own = reading.nouns - asked - DIRECTIONS
    is_plural = re.fullmatch(r"(?:[a-z]+ ){0,2}(?:[a-z]{2,}s|people|children)", reading.after)
    is_unit = len(reading.after.split()) == 1 and reading.after.islower() and len(reading.after) > 2
    return not own or bool(is_counted and (is_plural or is_unit)) or reading.after == "x"
