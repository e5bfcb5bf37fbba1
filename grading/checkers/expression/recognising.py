"""Tells a key that is algebra from one that only has letters and signs in it."""

import re

from grading.checkers.expression.parts import is_combination_of_sets, is_point
from grading.checkers.expression.reading.quantities import is_name, is_well_known
from grading.checkers.expression.reading.vocabulary import (
    CALLS,
    ENGLISH,
    FUNCTIONS,
    GREEK,
    RELATIONS,
    UNITS,
)
from grading.checkers.expression.setting import maths_in
from grading.checkers.expression.target import Target, targets
from grading.checkers.expression.tree import Node, Op
from grading.language.stopwords import word_set

_COMMAND = re.compile(
    r"\b(?:simplif|expand|factori[sz]e|factor\b|solve|rearrange|differentiate|integrate"
    r"|rationali[sz]e|multiply out|complet\w+ the square|the subject|single fraction"
    r"|partial fractions|like terms)",
    re.IGNORECASE,
)
_FORM = re.compile(
    r"product of (?:\w+ ){0,3}primes?\b|prime factori[sz]ation|single power|as a power of"
    r"|surd form|terms of (?:π|pi\b)|index form|\bnth term"
    r"|(?:write|give|find)(?: down)? an (?:algebraic )?expression",
    re.IGNORECASE,
)
_MATHS_TOPIC = re.compile(
    r"\b(?:expression|equation|formula|in terms of|derivative|integral|nth|solutions?|roots"
    r"|inequality|integers?|vector|gradient|perimeter|exact value)\b",
    re.IGNORECASE,
)
_ASKS_FOR_FORMULA = re.compile(
    r"\b(?:(?<!word )(?<!in the )(?:equation|formula)(?!')|calculated|equal to"
    r"|how (?:\w+ ){1,3}(?:calculate|work out))\b",
    re.IGNORECASE,
)
_COMPARES = re.compile(r"\b(?:high|low|large|small|big|great)(?:g?e?r)?\b", re.IGNORECASE)
_A_SENTENCE = re.compile(r"(?i)^[^=]*\b(?:it|they|because) [a-z]{2}")
_LONGEST_NAME = 4
_CODE_TOPIC = re.compile(
    r"\b(?:python|java(?:script)?|pseudo-?code|code|program\w*|sql|spreadsheet|excel|assigns?"
    r"|assignment|syntax|regex|boolean|output|html|css|complexity|big[- ]o|genotypes?)\b",
    re.IGNORECASE,
)
_NOT_ALGEBRA = re.compile(
    r"""
      == | \+\+ | -- | [-+*/]=(?!\s*[-\d]*$) | ^\s*= | ;\s*$ | ["`#@] | \bO\(
    | (?<![\\\w])[A-Za-z]\w*\[
    | (?<![A-Za-z])(?:[A-Z][a-z]?[\d₀-₉]*)*[A-Z][a-z]?[2-9₂-₉](?![\d.])   # H2O, B12
    | \b[A-Z][a-z]?\^?[\d²³]?[-+⁺⁻](?!\s*[\w(]) | \((?:aq|s|l|g)\)\s*(?:$|[-+→=])
    | \bpH\b | ^\s*1s[\^ ]?[12¹²]
    | ^\s*\d+\s*(?:st|nd|rd|th|[ap]\.?m\.?|BCE?|AD|CE)\b
    """,
    re.VERBOSE,
)
_QUANTITY = re.compile(
    r"[-+]?[\d.,/ ]*(?:[x×*] ?10\S+)? ?(?:(?:[kcmμnMGd]?(?:[mgsAVWJNLlKCTΩh]|Hz|Pa|mol))"
    r"(?:\^?\(?-?[123]\)?|[⁻¹²³]+)?[ /·]?){1,3}"
)
_MARKED_AS_MATHS = re.compile(
    r"\\(?!text|mathrm)[a-zA-Z]{2}|%(?:pi|e|i)\b|[a-zA-Z)]\*[a-zA-Z(]|^\d+\*[a-z]$|[∞⌊⌈∅]|^-?inf$"
)
_SPELT_OUT = re.compile(
    r"""
      n/a | y/n | t/f | w/o | [ad]/c | i/o | a-z
    | -[a-hj-w]                                         # an ending or a flag
    | [-a-z/! ]* \b(?!pi|ln)[a-z]{2}\b [-a-z/! ]*       # le/la
    | (?:[a-z][-/])* ([a-z])[-/] (?:[a-z][-/])* \1 (?:[-/][a-z])*   # a-b-a-b
    """,
    re.VERBOSE,
)
_WORD = re.compile(r"(?!ln|log\d|sqrt|root\d|\w{3,}x$)[a-zA-Z]+\d*")
_WORDS_OF_MATHS = {*UNITS, *CALLS, *word_set("or and oe abc squared cubed root either any order")}
_NAMED = re.compile(rf"(?:{'|'.join([*FUNCTIONS, *CALLS, *GREEK])}|[rxy])+")


def can_read(wording: str) -> bool:
    return bool(targets(wording))


def is_asked_for(question: str) -> bool:
    if _CODE_TOPIC.search(question):
        return False
    is_command = _COMMAND.search(question) and any(map(_is_algebra, maths_in(question)))
    return bool(_FORM.search(question) or is_command)


def recognises(wording: str, question: str) -> bool:
    read = targets(wording)
    if not read or _CODE_TOPIC.search(question) or _A_SENTENCE.search(wording):
        return False
    target = read[0]
    if target.is_in_words:
        return _is_formula_in_words(target, wording, question)
    if any(tree.args and any(name[0] == "[" for name in tree.symbols) for tree in target.trees):
        return True  # An equilibrium constant or a rate equation.
    if _NOT_ALGEBRA.search(wording):
        return False
    asked = frozenset().union(*(tree.variables for tree in maths_in(question) if _is_algebra(tree)))
    is_maths_topic = bool(_MATHS_TOPIC.search(question))
    if target.variables and target.variables <= asked and any(tree.args for tree in target.trees):
        return True
    text = wording.strip()
    has_unit = any(part.unit and part.value.literal is not None for part in target.parts)
    if _MARKED_AS_MATHS.search(text) and not (has_unit or _has_words(text)):
        return True
    is_ambiguous = any(p.fullmatch(text) for p in (_QUANTITY, _WORD, _SPELT_OUT))
    if (is_ambiguous or _has_words(text)) and not (is_maths_topic and _names(question, target)):
        return False
    if target.is_constant and len(target.parts) > 1 and is_maths_topic and asked:
        return True
    return not has_unit and any(_is_plainly_maths(tree, is_maths_topic) for tree in target.trees)


def _is_formula_in_words(target: Target, wording: str, question: str) -> bool:
    """Whether the wording is a formula in words, such as "speed = distance / time".

    A slash or a dash between words is more often "or", or a pause, so one sign is not enough.
    """
    [part] = target.parts
    names = list(filter(is_name, target.symbols))
    is_asked = bool(_ASKS_FOR_FORMULA.search(question))
    has_operator = bool(re.search(r"[×÷*²^]| x |\btimes\b|divided by|multiplied by", wording))
    known = list(map(is_well_known, names))
    is_restated = part.value.op is Op.QUOTIENT and len(set(part.value.args)) == 1
    is_sentence = any(len(name.split()) > _LONGEST_NAME for name in names)
    if part.is_inequality or is_restated or is_sentence or _COMPARES.search(wording):
        return False
    signs = (part.relation is not None, has_operator, all(known), is_asked)
    return sum(signs) >= 2 and (is_asked or any(known))


def _has_words(wording: str) -> bool:
    """Whether, with no relation to show it is maths, it has letters that may spell a word.

    The parser could read "stands" as s × tan(ds)."""
    if RELATIONS & set(wording):
        return False
    runs = re.findall(r"(?<![\\\w{])[a-z]{2,}", wording.lower())
    return any(
        run in ENGLISH or (len(run) > 2 and re.search("[aeiou]", run) and not _NAMED.fullmatch(run))
        for run in runs
        if run not in _WORDS_OF_MATHS
    )


def _names(question: str, target: Target) -> bool:
    return all(re.search(rf"(?<![\w']){re.escape(name)}\b", question) for name in target.variables)


def _is_algebra(tree: Node) -> bool:
    is_letters = (
        tree.op is Op.PRODUCT and not tree.name and all(a.symbols == {a.name} for a in tree.args)
    )
    has_letters = tree.variables or tree.has("root", "log", "π", "i", "e", "sin", "cos", "tan")
    return bool(tree.unsigned.args and has_letters and not is_letters)


def _is_plainly_maths(tree: Node, is_maths_topic: bool) -> bool:
    if tree.op is Op.RELATION:
        is_assignment = tree.name == "=" and tree.args[0] in tree.args[1].terms[:-1]
        return bool(tree.symbols or tree.has("root")) and not is_assignment
    if tree.op is Op.RATIO:
        return is_maths_topic and bool(tree.variables)
    has_number = tree.holds(Op.NUMBER)
    is_lower = all(name.islower() for name in tree.symbols)
    if not tree.is_scalar:
        is_of_letters = is_combination_of_sets(tree) or (is_lower and tree.op is Op.BRACKETS)
        return has_number or is_of_letters or (is_maths_topic and not is_point(tree))
    if not tree.args:
        return is_maths_topic and tree.name == "π"
    if any(node.op is Op.CALL and node.name != "degrees" for node in tree.walk()):
        return is_lower or not tree.has("factorial")
    if not tree.symbols:
        return False
    if tree.has("π") or tree.holds(Op.POWER):
        return True
    if is_maths_topic:
        return is_lower or has_number
    if tree.holds(Op.SUM, Op.QUOTIENT, Op.SIGNED):
        return is_lower
    return has_number and tree.symbols <= set("abnqxyziθ")
