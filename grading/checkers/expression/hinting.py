"""Hints at algebra: the method for the form asked, the answer's shape, and slips of sign."""

import re
from collections.abc import Iterator

from grading.checkers.expression.demands import Form
from grading.checkers.hint import (
    BLANK,
    NUMBER,
    Hint,
    Need,
    Rung,
    cue,
    filled,
    holds,
    last_piece_out,
    miscounted,
    options,
)

_METHODS: dict[str, str] = {
    Form.FACTORISED: "Take out any common factor first. Multiply your brackets back out to check.",
    Form.EXPANDED: "Multiply every term by every term in the bracket, then collect like terms.",
    Form.SIMPLIFIED: "Collect the terms that have the same letters, and cancel common factors.",
    Form.SINGLE_FRACTION: "Put every fraction over the same denominator, then combine the tops.",
    Form.PARTIAL_FRACTIONS: "Factorise the denominator, and give each factor its own fraction.",
    Form.COMPLETED_SQUARE: "Halve the middle coefficient for the bracket, then mend the constant.",
    Form.SUBJECT: "Undo what is done to that letter, last step first, on both sides.",
    Form.SLOPE_INTERCEPT: "Find the gradient first, then where the line crosses the vertical axis.",
    Form.RATIONALISED: "Multiply the top and the bottom by what clears the root from the bottom.",
    Form.SINGLE_POWER: "Add indices to multiply, subtract to divide, and multiply for a power.",
    Form.POSITIVE_INDICES: "A negative index means a reciprocal.",
    Form.SINGLE_LOGARITHM: "Adding logarithms multiplies, and a number in front becomes a power.",
    Form.PRIMES: "Keep dividing by the smallest prime that goes in.",
    Form.SOLVED: "Do the same to both sides until the letter is alone. Put it back in to check.",
    Form.INTEGRAL: "Ask what you would differentiate to get this, and remember the constant.",
}
_ANY_METHOD = "Write down what each letter stands for, and the rule that links them."
_DIFFERENTIATES = re.compile(r"(?i)\b(?:differentiate|derivative|dy/dx)\b")
_DIFFERENTIATING = "Take it a term at a time. For a power, multiply by it and then lower it by one."
_LINEAR = re.compile(r"(?:^|: |(?i:solve) )(\d*[a-z]) ?([-+]) ?(\d+) ?= ?(-?\d+)(?=\.?$|,| for )")
# A sign before a constant of integration can be either.
_SIGN = re.compile(r"[-+−](?! ?[cC]\b)")
_SWAPS = {"+": "-", "-": "+", "−": "+", "/": "×", "<": ">", ">": "<", "≤": "≥", "≥": "≤"}


def hints(need: Need) -> Iterator[Hint]:
    text = need.point.text
    methods = (_METHODS[demand.code] for demand in need.task.form if demand.code in _METHODS)
    general = _DIFFERENTIATING if _DIFFERENTIATES.search(need.task.question) else _ANY_METHOD
    yield cue(next(methods, general))
    shape = _SIGN.sub("±", NUMBER.sub(BLANK, text))
    # With one thing to find, or only the order of its letters, a shape is most of the answer.
    if shape.count(BLANK) > 1 and not re.search("[A-Za-z]{2}", text):
        yield Hint(Rung.GAP, f"The answer has the shape {shape}")
    elif steps := [each for each in need.explained if "=" in each and not holds(each, text)]:
        yield Hint(Rung.GAP, f"The next step: {steps[0]}")
    elif not need.is_guarded and (linear := _LINEAR.search(need.task.question)):
        term, sign, number, other_side = linear.groups()
        yield Hint(Rung.GAP, f"The next step: {term} = {other_side} {_SWAPS[sign]} {number}")
    elif not need.is_guarded:
        yield from last_piece_out(text)
    signs = [*_SIGN.finditer(text), *re.finditer("[/<>≤≥]", text)][:1]
    slips = [filled(text, _SWAPS[each[0]], each.span()) for each in signs]
    yield options(need, *slips, *miscounted(text))
