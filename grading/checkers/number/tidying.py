"""Rewrites the many ways of typing arithmetic as one, and keeps the lines."""

import re
from collections.abc import Callable
from functools import lru_cache

from grading.checkers.number.latex import without_latex
from grading.language.rewriting import Rewritten
from grading.language.typography import plain_characters
from grading.language.units import parse_unit

Rewrites = tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...]

_SIGNS = {**dict.fromkeys("✖✕⨯", "×"), **dict.fromkeys("⋅∙", "·"), **dict.fromkeys("≃≅", "≈")}
_SIGNS |= {"➗": "÷", "➕": "+", "➖": "-", "∕": "/", "∶": ":", "∗": "*", "∴": " so "}
_OPERATORS = {"plus": "+", "add": "+", "minus": "-", "take away": "-", "subtract": "-"}
_OPERATORS |= {"times": "×", "times by": "×", "multiplied by": "×", "lots of": "×"}
_OPERATORS |= {"divided by": "÷", "divide by": "÷", "shared by": "÷"}
_MISSPELT = {"fourty": "forty", "ninty": "ninety", "forteen": "fourteen", "ninteen": "nineteen"}
_MISSPELT |= {"twelth": "twelfth", "hundered": "hundred", "thousend": "thousand"}
_MISSPELT |= {"celcius": "celsius", "farenheit": "fahrenheit", "degress": "degrees"}
_MISSPELT |= {"jules": "joules", "secounds": "seconds", "minuets": "minutes", "precent": "percent"}
_COMPASS = {"N": "north", "S": "south", "E": "east", "W": "west"}
_AFTER_NUMBER = r"(?:(?<=[\d)%])|(?<=one|two|six|ten|ree|ven|ght)|(?<=four|five|nine|teen))"
_DIGIT_WORD = "(?:one|two|three|four|five|six|seven|eight|nine)"

# These go first, since `plain_characters` would drop or flatten them.
_SYMBOLS: Rewrites = (
    (r"\s{2,}|\t", lambda m: "\n" if "\n" in m[0] else " "),
    (f"[{''.join(_SIGNS)}]", lambda m: _SIGNS[m[0]]),
    (r"(?<=[\dA-Fa-f])[₀-₉]{1,2}", lambda m: f"_{m[0]}"),  # a base: 1011₂
    (  # dots or a bar over the digits that recur
        r"\d[\u0307\u0305](?:\d{0,20}[\u0307\u0305]){0,20}",
        lambda m: f"[{''.join(filter(str.isdigit, m[0]))}]",
    ),
)
_LAYOUT: Rewrites = (
    (r" {2,}", " "),
    (r"(?m)^ | $", ""),
    (r"(?<![\w)*])(?<![\d)] )\*{1,2}(?=[\w£$-])|__|`", ""),  # Markdown
    (r"(?<=[\w%.])\*{1,2}(?![\w(*]| ?[-\d(])", ""),
    (r"(?im)^(?:• ?|\* |\(?[a-h]\) ?|\(?\d{1,2}\) )(?=.)", ""),  # the labels of lines
    (r"(?im)^(?:step|q|question|part) ?\d{1,2}[a-z]?\b[.):]? ?(?=.)", ""),
    (r"(?m)^\d\. (?=[-£$(]?\d|[^\n]{0,80}=)|(?<=\n)- (?=.)|\A- (?=.*\n- )", ""),
    (r"""(?<!\d)(["'])([\d.]{1,20})\1""", lambda m: m[2]),  # a scheme's "12", or their 12
    (r"(?i)\btheir (?=\d)", ""),
)
_WORDS: Rewrites = (
    (rf"(?ai)\b(?:{'|'.join(_MISSPELT)})\b", lambda m: _MISSPELT[m[0].lower()]),
    (r"(?i)\bplus or minus\b", "±"),
    (rf"{_AFTER_NUMBER} ({'|'.join(_OPERATORS)}) (?=[-£$]?\d)", lambda m: f" {_OPERATORS[m[1]]} "),
    (r"(?i) (?:equals|is equal to|makes|gives)(?= [-£$]?\d)", " ="),
    (r"(?i)(?<=[\d)]) to the (?:power (?:of )?)?(?=-?\d+\b)", "^"),
    (r"(?i)(?<=[\d)]) to the (?:power (?:of )?)?(?:minus|negative) (?=\d)", "^-"),
    (r"(?i)(?<=[\d)]) squared\b", "^2"),
    (r"(?i)(?<=[\d)]) cubed\b", "^3"),
    (r"(?i)\b(?:sqrt|(?:the )?square root of|root(?= ?[\d(])) ?", "√"),
    (r"(?i)(?<![a-z])pi\b", "π"),
    (r"(?i)\ban(?= hour and\b)|^an?(?= (?:hour|day|week|year)\W*$)", "1"),
    (r"(?i)^quarter(?= of an?\b|\W*$)", "a quarter"),
    (rf"(?i)(?<![a-z\d] )\bpoint(?= {_DIGIT_WORD}\b)", "zero point"),
)
_VALUES: Rewrites = (
    (r"(?<=\d)(?:hrs?|h|min|m|ft)(?=\d\d)|(?i:\bph)(?=\d)", lambda m: f"{m[0]} "),  # 2h30, pH7
    (r"\A(\d)([-+])\Z", lambda m: m[2] + m[1]),  # a charge: 2+
    (r"(?m)(?:^|(?<==)|(?<== ))- (?=[\d.£$])", "-"),
    (r"(?<=\d)[oO](?= ?[CF]\b)|\^[oO0](?= ?[CF]\b)|\^°|(?<=\d)[*'](?=[CF]\b)", "°"),
    (r"(?:(?<=°)|(?<=degrees)) ?([NSEW])(?![\w/])", lambda m: f" {_COMPASS[m[1]]}"),
    (r"(?<=\d)·(?=\d+(?![\d^·]| ?=))(?<!·\d·)(?<!·\d\d·)", "."),  # a raised point, and no product
    (  # 0.333... recurs, but 3.14159... only goes on
        r"(?<=\d\.)(\d{0,6}?(?:33|66|(\d)\2\2|(\d{2,6})\3))\.\.\.(?! ?\(?rec)",
        lambda m: f"{m[1]} recurring",
    ),
    (  # computer algebra writes 12*m/s
        r"\A(-?[\d.]{1,40}(?:[eE]-?\d+|\*10\^\(?-?\d+\)?)?)\*(?=([A-Za-z][^=+\s]*)\Z)",
        lambda m: f"{m[1]} " if parse_unit(m[2]) else m[0],
    ),
)
_OPERATIONS: Rewrites = (
    (r"\+ ?/ ?-|\+-(?= ?\d)", "±"),
    (r"!=|=/=", "≠"),
    (r" ?(?:[-=]{1,3}>|={2,}) ?", " = "),
    (r"~=?", "≈"),
    (r"(?<=[\d)a-z]) ?\*\* ?(?=[-+(\d])| ?\^ ?", "^"),
    (r"(?<=\^-) (?=\d)", ""),
    # The letter x between numbers is a product, unless it begins 0x1F.
    (r"(?<=[\d)π%])(?<!\b0)[xX](?=[\d(.π√£$])|(?<=\S) [xX] (?=-?[\d(.π√£$]|sin|cos|tan)", " × "),
    (r"(?<=[\d)π%])(?: [xX]|[xX] )(?=[\d(])", " × "),
    (r"(?<=[\d)π]) ?[*·] ?|(?<=[a-z%]) ?\* ?(?=[\d(])", " × "),
    (r" {2,}", " "),
    (r"\A\s+|\s+\Z", ""),
)


@lru_cache(maxsize=512)
def tidy(text: str) -> Rewritten:
    draft = plain_characters(without_latex(_rewritten(Rewritten.of(text), _SYMBOLS)))
    return _rewritten(draft, (*_LAYOUT, *_WORDS, *_VALUES, *_OPERATIONS))


def _rewritten(draft: Rewritten, rewrites: Rewrites) -> Rewritten:
    for pattern, replacement in rewrites:
        draft = draft.sub(pattern, replacement)
    return draft
