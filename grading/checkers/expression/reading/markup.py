"""Blanks out what only lays maths out: LaTeX's spacing, bold type, the labels of lines."""

import re

from grading.checkers.expression.reading.vocabulary import CHARACTERS

_LAYOUT = re.compile(
    r"""
      (?P<kept>\\\\)
    | \\(?:left|right|[bB]igg?[lr]?|q?quad|displaystyle)(?![a-zA-Z]) | \\[,;:!()\[\]] | \\[ ](?!\{)
    | \\(?:begin|end)\{(?:align|aligned|equation|cases)\*?\} | &(?==)
    | \\begin\{array\}\{[lcr]+\} | \\end\{array\} | (?<![\w)])%(?=(?:pi|e|i)\b)
    | ^[ \t]*(?:\(?[a-d]\)|\d\)|\d\.|\*)[ \t]+(?![-+*/=^<>][ \t]|=)(?=\S)
    | [-+][ ]?(?:\.{3}|…|\\[lc]?dots)(?![ ]?[-+\w])
    | (?<![\w)])\*\*(?=\S) | \*\*(?=[.\s]*$)
    """,
    re.VERBOSE | re.MULTILINE,
)
_ANGLED = re.compile(r"(?:^|(?<==))( *)<([^<>=\n]{1,60},[^<>=\n]{1,60})>", re.MULTILINE)
_INTERVAL = re.compile(r"([\[\]])([^\[\](),;\n]{1,20}[,;][^\[\](),;\n]{1,20})([\[\]])")
_FIRST_LABEL = re.compile(r"\s*\(?(?:a|i|1)\)\s")
_LATER_LABEL = re.compile(r"(?<![-+*/=^])[ \t](?:\([b-f]\)|[b-f]\)|\(?(?:ii|iii|iv)\))(?=\s)")
_BRACE = re.compile(
    r"(?P<wrapper>\\(?:boxed|fbox|mbox|text(?:bf|rm|it)?|math(?:rm|bf|it)|operatorname|vec|hat)\{)"
    r"|[{}]"
)


def without_markup(text: str) -> str:
    """The text with its markup blanked out. Its length is kept, so that offsets still hold."""
    text = text.translate(CHARACTERS)
    if _FIRST_LABEL.match(text):
        text = _LATER_LABEL.sub(lambda label: "\n".ljust(len(label[0])), text)
    text = _LAYOUT.sub(lambda m: m["kept"] or " " * len(m[0]), text)
    text = _ANGLED.sub(r"\1⟨\2⟩", text)
    # ]0, 1[ is (0, 1).
    text = _INTERVAL.sub(lambda m: m[1].replace("]", "(") + m[2] + m[3].replace("[", ")"), text)
    characters = list(text)
    opened: list[re.Match[str]] = []
    for brace in _BRACE.finditer(text):
        if brace[0] != "}":
            opened.append(brace)
        elif opened and (opener := opened.pop())["wrapper"]:
            characters[opener.start() : opener.end()] = " " * len(opener[0])
            characters[brace.start()] = " "
    return "".join(characters)
