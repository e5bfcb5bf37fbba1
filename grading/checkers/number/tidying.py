"""Rewrites the many ways of typing arithmetic as one, and keeps the lines."""

import re
from functools import lru_cache

from grading.language.rewriting import Rewritten
from grading.language.typography import plain_characters
from grading.language.units import parse_unit

_COMMANDS = {"times": " × ", "cdot": " × ", "div": " ÷ ", "approx": " ≈ ", "pm": " ± "}
_COMMANDS |= {"pi": "π", "Omega": "Ω", "mu": "μ", "circ": "°", "degree": "°", "pounds": "£"}
_COMMANDS |= {"ldots": "...", "dots": "...", "quad": " ", "neq": " ≠ ", "therefore": " so "}
_COMMANDS |= {"left": "", "right": "", "displaystyle": "", "le": " ≤ ", "ge": " ≥ "}
_GROUP = r" ?\{([^{}]{0,200})\}"
_DEEPEST_GROUP = 6
_OPERATORS = {"plus": "+", "add": "+", "minus": "-", "take away": "-", "subtract": "-"}
_OPERATORS |= {"times": "×", "times by": "×", "multiplied by": "×", "lots of": "×"}
_OPERATORS |= {"divided by": "÷", "divide by": "÷", "shared by": "÷"}
_MISSPELT = {"fourty": "forty", "ninty": "ninety", "nineteeen": "nineteen", "twelth": "twelfth"}
_MISSPELT |= {"eigth": "eight", "forteen": "fourteen", "ninteen": "nineteen", "twelv": "twelve"}
_MISSPELT |= {"thirtheen": "thirteen", "hundered": "hundred", "thousend": "thousand"}
_MISSPELT |= {"fivety": "fifty", "fiveteen": "fifteen", "elevan": "eleven", "sevan": "seven"}
_MISSPELT |= {"celcius": "celsius", "farenheit": "fahrenheit", "degress": "degrees"}
_MISSPELT |= {"jules": "joules", "secounds": "seconds", "minuets": "minutes", "precent": "percent"}
_END_OF_NUMBER = r"(?:(?<=[\d)%])|(?<=one|two|six|ten)|(?<=four|five|nine|teen)|(?<=ree|ven|ght))"

_REWRITES: tuple[tuple[str, str], ...] = (
    (r"[ \t]{2,}|\t", " "),
    (r"(?m)^ | $", ""),
    # Markdown, and the labels of lines: "1.", "b)", "Step 2:", "Q3".
    (
        r"(?<![\w)*])(?<![\d)] )\*{1,2}(?=[\w£$-])|(?<=[\w%.])\*{1,2}(?![\w(*]| ?[-\d(])|[`_]{2}|`",
        "",
    ),
    (r"(?im)^(?:• ?|\* |(?:step|q|question|part) ?\d{1,2}[a-z]?\b[.):]? ?|\(?[a-h]\) ?)(?=.)", ""),
    (r"(?m)^\(?\d{1,2}\) (?=.)|^\d\. (?=[-£$(]?\d|[^\n]{0,80}=)", ""),
    (r"(?m)(?<=\n)- (?=.)|\A- (?=.*\n- )", ""),
    (r"(?m)(?:^|(?<==)|(?<== ))- (?=[\d.£$])", "-"),
    (r"\+ ?/ ?-|\+-(?= ?\d)|(?i:\bplus or minus\b)", "±"),
    (r" ?(?:-+>|=+>|={2,}) ?|(?i: (?:equals|is equal to|makes|gives)(?= [-£$]?\d))", " = "),
    (r"~=?|≃|≅", "≈"),
    (r"∴", " so "),
    (r"(?i)\btheir (?=\d)", " "),
    (r"!=|=/=", "≠"),
    (r"(?<=\d)[oO](?= ?[CF]\b)|\^[oO0](?= ?[CF]\b)|\^°|(?<=\d)[*'](?=[CF]\b)", "°"),
    (r"(?<=\d)·(?=\d+(?![\d^·]| ?=))(?<!·\d·)(?<!·\d\d·)", "."),
    (r"(?<=[\d)a-z]) ?\*\* ?(?=[-+(\d])| ?\^ ?", "^"),
    (r"(?i)(?<=[\d)]) to the (?:power (?:of )?)?(?=-?\d+\b)", "^"),
    (r"(?i)(?<=[\d)]) to the (?:power (?:of )?)?(?:minus|negative) (?=\d)", "^-"),
    (r"(?i)(?<=[\d)]) squared\b", "^2"),
    (r"(?i)(?<=[\d)]) cubed\b", "^3"),
    (r"(?i)\b(?:sqrt|(?:the )?square root of|root(?= ?[\d(])) ?", "√"),
    (r"(?i)(?<![a-z])pi\b", "π"),
    (r"(?<=[\d)π%])(?<!\b0)[xX](?=[\d(.π√£$])|(?<=\S) [xX] (?=-?[\d(.π√£$]|sin|cos|tan)", " × "),
    (r"(?<=[\d)π%]) [xX](?=[\d(])|(?<=[\d)π%])[xX] (?=[\d(])|(?<=[\d)π]) ?[*·⋅∙∗] ?", " × "),
    (r"(?<=[a-z%]) ?[*∗] ?(?=[\d(])", " × "),
    (r"⋅|∙", "·"),
    (r"(?<=\^-) (?=\d)", ""),
    (r"∕", "/"),
    (r"∶", ":"),
    (
        r"(?i)(?<!half )(?<!of )(?<![\d] )\ban(?= hour and\b)|^an?(?= (?:hour|day|week|year)\W*$)",
        "1",
    ),
    (r"(?i)^quarter(?= of an?\b|\W*$)", "a quarter"),
    (
        r"(?i)(?<![a-z\d] )\bpoint(?= (?:one|two|three|four|five|six|seven|eight|nine)\b)",
        "zero point",
    ),
    (r" {2,}", " "),
    (r"\A\s+|\s+\Z", ""),
)


@lru_cache(maxsize=512)
def tidy(text: str) -> Rewritten:
    draft = Rewritten.of(text).sub(r"\s{2,}", lambda m: "\n" if "\n" in m[0] else " ")
    draft = draft.sub(r"(?<=[\dA-Fa-f])[₀-₉]{1,2}", lambda m: f"_{m[0]}")
    draft = draft.sub(r"[✖✕⨯]", "×").sub("➗", "÷").sub("➕", "+").sub("➖", "-")
    draft = draft.sub(r"\d[\u0307\u0305](?:\d{0,20}[\u0307\u0305]){0,20}", _recurring)
    draft = plain_characters(_without_latex(draft))
    draft = draft.sub(
        rf"(?i)\b(?:{'|'.join(_MISSPELT)})\b", lambda m: _MISSPELT.get(m[0].lower(), "")
    )
    draft = draft.sub(
        rf"{_END_OF_NUMBER} ({'|'.join(_OPERATORS)}) (?=[-£$]?\d)",
        lambda m: f" {_OPERATORS[m[1]]} ",
    )
    # "2h30" is two hours and thirty minutes, but "5m2" is an area.
    draft = draft.sub(r"(?<=\d)(?:hrs?|h|min|m|ft)(?=\d\d)", lambda m: f"{m[0]} ")
    draft = draft.sub(r"(?i)\bph(?=\d)", lambda m: f"{m[0]} ")
    draft = draft.sub(r"\A(\d)([-+])\Z", lambda m: m[2] + m[1])  # a charge, 2+
    draft = draft.sub(r"(?<!\d)([\"'])([\d.]{1,20})\1", lambda m: m[2])
    draft = draft.sub(
        r"\A(-?[\d.]{1,40}(?:[eE]-?\d+|\*10\^\(?-?\d+\)?)?)\*(?=[A-Za-z][^=+\s]*\Z)", _before_unit
    )
    for pattern, replacement in _REWRITES:
        draft = draft.sub(pattern, replacement)
    return draft


def _before_unit(match: re.Match[str]) -> str:
    """Computer algebra writes 12*m/s."""
    return f"{match[1]} " if parse_unit(match.string[match.end() :]) else match[0]


def _recurring(match: re.Match[str]) -> str:
    return f"[{''.join(filter(str.isdigit, match[0]))}]"


def _without_latex(draft: Rewritten) -> Rewritten:
    if not re.search(r"[\\{]|\$.*\$", draft.text):
        return draft
    draft = draft.sub(r"(?<!\\)\$\$?([^$\n]{1,200}?)(?<![\\ ])\$\$?(?!\d)", lambda m: m[1])
    draft = draft.sub(r"\\\\", "\n").sub(r"\\[()\[\]!]|&(?= ?=)", "").sub(r"\\[,;: ]|(?<=\d)~", " ")
    draft = draft.sub(r"\{,\}", ",").sub(r"\\(?=[%$])", "")
    draft = draft.sub(r"\\([A-Za-z]+)", lambda m: _COMMANDS.get(m[1], m[0]))
    draft = draft.sub(r"\\[dt]?frac ?(\d)(\d)", lambda m: f"\\frac{{{m[1]}}}{{{m[2]}}}")
    for _ in range(_DEEPEST_GROUP):
        draft = draft.sub(rf"\^{_GROUP}", lambda m: f"^{_bracketed(m[1])}")
        draft = draft.sub(rf"_{_GROUP}", lambda m: f"_{m[1]}")
        draft = draft.sub(rf"\\[dtc]?frac{_GROUP}{_GROUP}", _fraction)
        draft = draft.sub(rf"\\sqrt{_GROUP}", lambda m: f"√({m[1]})")
        draft = draft.sub(rf"\\(?:overline|bar|dot){_GROUP}", lambda m: f"[{m[1]}]")
        draft = draft.sub(rf"\\(?:boxed|fbox){_GROUP}", lambda m: f" answer: {m[1]}")
        draft = draft.sub(rf"\\(?:text\w{{0,3}}|math\w{{2,3}}|mbox){_GROUP}", lambda m: m[1])
    return draft.sub(r"\]\[", "").sub(r"\\(?=[a-z])", "")


def _fraction(match: re.Match[str]) -> str:
    is_mixed = match.string[match.start() - 1 : match.start()].isdigit()
    return f"{' ' * is_mixed}{_bracketed(match[1])}/{_bracketed(match[2])}"


def _bracketed(text: str) -> str:
    text = text.strip()
    return text if re.fullmatch(r"[-+]?[\d.]+|°|[A-Za-z]+", text) else f"({text})"
