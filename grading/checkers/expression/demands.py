"""The forms that a question can ask for, and the words that ask for them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from grading.checkers.expression.target import Target, targets
from grading.checkers.expression.tree import Node, Op
from grading.key.key import Demand


class Form(StrEnum):
    """A form that a question can ask for. Stored with keys, so never change what a value means."""

    FACTORISED = "factorised"
    EXPANDED = "expanded"
    SIMPLIFIED = "simplified"
    SINGLE_FRACTION = "single-fraction"
    PARTIAL_FRACTIONS = "partial-fractions"
    COMPLETED_SQUARE = "completed-square"
    SUBJECT = "subject"
    SLOPE_INTERCEPT = "slope-intercept"
    AS_GIVEN = "as-given"
    RATIONALISED = "rationalised"
    EXACT = "exact"
    SINGLE_POWER = "single-power"
    POSITIVE_INDICES = "positive-indices"
    SINGLE_LOGARITHM = "single-logarithm"
    PRIMES = "primes"
    INDEX_FORM = "index-form"
    SOLVED = "solved"
    EQUATION = "equation"
    INTEGRAL = "integral"
    ROUNDED = "rounded"
    ORDERED = "ordered"


def _any_value(test: Callable[[Node], object]) -> Callable[[Target], bool]:
    return lambda target: any(test(part.value.unsigned) for part in target.parts)


def is_factorised(value: Node) -> bool:
    """Whether it is a product or power that holds a bracket."""
    bare = value.unsigned
    if bare.op is Op.QUOTIENT:
        return any(map(is_factorised, bare.args))
    return value.op is not Op.SUM and any(factor.base.op is Op.SUM for factor in bare.factors)


def is_completed_square(tree: Node) -> bool:
    letters = [node for node in tree.walk() if node.op is Op.SYMBOL and node.variables]
    has_square = any(node.op is Op.POWER and node.base.op is Op.SUM for node in tree.walk())
    return has_square and len(set(letters)) == len(letters)


def is_single_power(value: Node) -> bool:
    return value.op is Op.POWER and value.args[0].unsigned.op is not Op.POWER


def added_constants(value: Node) -> list[Node]:
    """The letters that are added on their own, and used nowhere else."""
    nodes = list(value.walk())
    terms = value.terms if value.op is Op.SUM else []
    return [term for term in terms if term.name in tuple("cCkKAD") and nodes.count(term) == 1]


def _is_decimal(value: Node) -> bool:
    return any(node.op is Op.NUMBER and "." in node.name for node in value.walk())


def _has_subject(target: Target) -> bool:
    return not target.is_constant and all(part.is_variable for part in target.parts)


def _is_solution(target: Target) -> bool:
    if target.is_region:
        sides = [side for part in target.parts if part.relation for side in part.relation.args]
        return all(side.op is Op.SYMBOL or not side.variables for side in sides)
    return target.is_constant


def _is_product_of_numbers(value: Node) -> bool:
    return all(factor.base.op is Op.NUMBER for factor in value.factors) and not value.literal


@dataclass(frozen=True)
class _Rule:
    form: Form
    text: str
    words: str
    fits: Callable[[Target], bool] = lambda target: True
    """Whether the key is in this form. "Solve by factorising" asks for no brackets."""


_RULES = (
    _Rule(
        Form.FACTORISED,
        "fully factorised",
        r"\bfactor(?:i[sz]|ed\b|ing\b|\b(?! of| theorem))|as (?:a|the) product of",
        _any_value(is_factorised),
    ),
    _Rule(
        Form.EXPANDED,
        "expanded",
        r"\bexpan[ds]|multiply(?:ing)? out|(?:remove|without)(?: the)? (?:brackets|parentheses)"
        r"|\bdistribut|(?:ascending|descending) powers",
        _any_value(lambda value: not is_factorised(value)),
    ),
    _Rule(
        Form.SIMPLIFIED,
        "simplified",
        r"(?<!not )(?<!n't )(?<!not be )(?<!need to )\bsimpl(?:if|est)|like terms|lowest terms",
    ),
    _Rule(
        Form.SINGLE_FRACTION,
        "as a single fraction",
        r"(?:single|one)(?: \w+)? (?:fraction|rational expression)",
        _any_value(lambda value: value.op is Op.QUOTIENT),
    ),
    _Rule(
        Form.PARTIAL_FRACTIONS,
        "in partial fractions",
        r"partial fractions",
        _any_value(lambda value: value.op is Op.SUM and not value.has("log")),
    ),
    _Rule(
        Form.COMPLETED_SQUARE,
        "as a completed square",
        r"complet\w+[ -](?:the )?square|vertex form|form\b.{0,12}\([a-z] ?[-+−–] ?[a-z]\) ?[²^]",
        lambda target: all(map(is_completed_square, target.trees)),
    ),
    _Rule(
        Form.SUBJECT,
        "with {name} as the subject",
        r"\bsubject\b|\bsolve\b.*\bfor\b|in terms of"
        r"|\brearrang(?:e|ing)\b|\btranspose|\bisolate|\binverse",
        _has_subject,
    ),
    _Rule(
        Form.SLOPE_INTERCEPT,
        "in the form y = mx + c",
        r"y ?= ?[ma]x ?\+ ?[cb]|(?:slope|gradient)[- –]intercept",
        _has_subject,
    ),
    _Rule(
        Form.AS_GIVEN,
        "in the form that the question gives",
        r"in the form\b|general form|standard form",
    ),
    _Rule(
        Form.RATIONALISED, "with a rational denominator", r"\brationali[sz]|rational denominator"
    ),
    _Rule(
        Form.EXACT,
        "exact, with no rounding",
        r"\bexact|\bsurds?\b|\bradical|(?:terms|multiple) of (?:π|\\?pi\b|e\b|ln\b)",
        _any_value(lambda value: not _is_decimal(value)),
    ),
    _Rule(
        Form.SINGLE_POWER,
        "as a single power",
        r"(?:single|as a|as one) (?:power|index|exponent)|(?:index|exponential) (?:form|notation)",
        _any_value(is_single_power),
    ),
    _Rule(
        Form.POSITIVE_INDICES,
        "with positive indices",
        r"(?:positive|(?:without|no)(?: using)? negative) (?:ind|exp|pow)",
    ),
    _Rule(
        Form.SINGLE_LOGARITHM,
        "as a single logarithm",
        r"(?:single|one) (?:natural )?log|\bcondense",
        _any_value(lambda value: value.name == "log"),
    ),
    _Rule(
        Form.PRIMES,
        "as a product of primes",
        r"product of (?:\w+ ){0,3}primes?\b"
        r"|prime (?:factori[sz]ation|factor (?:form|decomp)|decomp)",
        _any_value(_is_product_of_numbers),
    ),
    _Rule(
        Form.INDEX_FORM,
        "in index form",
        r"index (?:form|notation)|(?:using|with) (?:indices|exponents|powers)|of powers",
        _any_value(lambda value: value.op is Op.PRODUCT and _is_product_of_numbers(value)),
    ),
    _Rule(
        Form.SOLVED,
        "solved",
        r"\bsol(?:v|ution)|\bfind\b|\bvalues?\b"
        r"|work out|calculate|evaluate|determine|\broots\b|what is",
        _is_solution,
    ),
    _Rule(
        Form.EQUATION,
        "as an equation",
        r"^(?!.*\b(?:solve|subject|rearrange)).*"
        r"(?:\b(?:equations?|(?<!the )formula) (?:of|for|that|which|link|to)"
        r"|\b(?:write|form|give|state|find|up)(?: down)? (?:(?:an|the) equation|a formula))",
        lambda target: all(part.relation and part.relation.is_equation for part in target.parts),
    ),
    _Rule(
        Form.INTEGRAL,
        "with a constant of integration",
        r"\bintegra|∫|\\int|anti-?derivative|\bprimitive",
        _any_value(added_constants),
    ),
    _Rule(
        Form.ROUNDED,
        "rounded as the question asks",
        r"decimal place|significant fig|\d ?[ds]\.? ?[pf]\b|sig\.? fig|nearest",
        _any_value(_is_decimal),
    ),
    _Rule(
        Form.ORDERED,
        "in order",
        r"(?<!any )\border\b(?! to)|(?:first|next) \w+ terms",
        lambda target: len(target.parts) > 1 and not target.names and not target.is_region,
    ),
)
_IMPLIED = {
    Form.AS_GIVEN: {Form.COMPLETED_SQUARE, Form.SLOPE_INTERCEPT, Form.SINGLE_POWER},
    Form.SUBJECT: {Form.SLOPE_INTERCEPT},
    Form.SOLVED: {Form.EQUATION, Form.PRIMES, Form.SINGLE_POWER},
}
"""A form goes unsaid beside any of these."""


def demands(instructions: str, wording: str) -> tuple[Demand, ...]:
    if not (read := targets(wording)):
        return ()
    text, target = " ".join(instructions.lower().split()), read[0]
    rules = [rule for rule in _RULES if re.search(rule.words, text) and rule.fits(target)]
    forms = {rule.form for rule in rules}
    return tuple(
        Demand(code=rule.form.value, text=rule.text.format(name=" and ".join(target.names)))
        for rule in rules
        if not forms & _IMPLIED.get(rule.form, set())
    )
