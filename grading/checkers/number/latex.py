"""Rewrites the LaTeX of a number or a calculation as plain text."""

import re

from grading.language.rewriting import Rewritten

_COMMANDS = {"times": " × ", "cdot": " × ", "div": " ÷ ", "approx": " ≈ ", "pm": " ± "}
_COMMANDS |= {"pi": "π", "Omega": "Ω", "mu": "μ", "circ": "°", "degree": "°", "pounds": "£"}
_COMMANDS |= {"ldots": "...", "dots": "...", "quad": " ", "neq": " ≠ ", "therefore": " so "}
_COMMANDS |= {"left": "", "right": "", "displaystyle": "", "le": " ≤ ", "ge": " ≥ "}
_GROUP = r" ?\{([^{}]{0,200})\}"
_DEEPEST_GROUP = 6
# "$5 and $6" is money, so no space comes before the closing sign, and no digit after it.
_IN_DOLLARS = r"(?<!\\)\$\$?([^$\n]{1,200}?)(?<![\\ ])\$\$?(?!\d)"


def without_latex(draft: Rewritten) -> Rewritten:
    if not re.search(r"[\\{]|\$.*\$", draft.text):
        return draft
    draft = draft.sub(_IN_DOLLARS, lambda m: m[1]).sub(r"\\\\", "\n").sub(r"\{,\}", ",")
    draft = draft.sub(r"\\[()\[\]!]|&(?= ?=)|\\(?=[%$])", "").sub(r"\\[,;: ]|(?<=\d)~", " ")
    draft = draft.sub(r"\\([A-Za-z]+)", lambda m: _COMMANDS.get(m[1], m[0]))
    draft = draft.sub(r"\\[dt]?frac ?(\d)(\d)", lambda m: f"\\frac{{{m[1]}}}{{{m[2]}}}")
    for _ in range(_DEEPEST_GROUP):  # the innermost groups go first
        draft = draft.sub(rf"\^{_GROUP}", lambda m: f"^{_bracketed(m[1])}")
        draft = draft.sub(rf"_{_GROUP}", lambda m: f"_{m[1]}")
        draft = draft.sub(rf"\\[dtc]?frac{_GROUP}{_GROUP}", _fraction)
        draft = draft.sub(rf"\\sqrt{_GROUP}", lambda m: f"√({m[1]})")
        draft = draft.sub(rf"\\(?:overline|bar|dot){_GROUP}", lambda m: f"[{m[1]}]")
        draft = draft.sub(rf"\\(?:boxed|fbox){_GROUP}", lambda m: f" answer: {m[1]}")
        draft = draft.sub(rf"\\(?:text\w{{0,3}}|math\w{{2,3}}|mbox){_GROUP}", lambda m: m[1])
    return draft.sub(r"\]\[|\\(?=[a-z])", "")


def _fraction(match: re.Match[str]) -> str:
    is_mixed = match.string[match.start() - 1 : match.start()].isdigit()
    return f"{' ' * is_mixed}{_bracketed(match[1])}/{_bracketed(match[2])}"


def _bracketed(text: str) -> str:
    text = text.strip()
    return text if re.fullmatch(r"[-+]?[\d.]+|°|[A-Za-z]+", text) else f"({text})"
