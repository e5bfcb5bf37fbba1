"""The many ways to type chemistry, rewritten as one.

Afterwards a subscript follows `_`, a superscript follows `^`, and an arrow is `→`, `←` or `⇌`.
"""

import re
import unicodedata
from functools import lru_cache

from grading.language.rewriting import Rewritten

ANY_NUMBER = 997
"""Stands for the n of a polymer or a general formula, so that CnH2n+2 is counted like any other."""

_CHARACTERS = {
    **dict.fromkeys("‐‑‒–—−─", "-"),
    **dict.fromkeys("•∙⋅・", "·"),
    **dict.fromkeys("⟶➔➜➝➞➡⇒⇨⟹⭢🡪🡢⇾↦", "→"),
    **dict.fromkeys("⟵⬅⇐", "←"),
    **dict.fromkeys("⇋⇄⇆↔⟷⇔⟺", "⇌"),
    **dict.fromkeys("↑↓\ufe0e\ufe0f$`", ""),
    **dict.fromkeys("’‘", "'"),
    **dict.fromkeys("“”", '"'),
    **{"⁄": "/", "➕": "+", "\t": " ", "\r": "", "∆": "Δ"},
}
_COMMANDS = {
    **dict.fromkeys(["to", "rightarrow", "longrightarrow", "Rightarrow"], "→"),
    **dict.fromkeys(["leftarrow", "longleftarrow"], "←"),
    **dict.fromkeys(["rightleftharpoons", "leftrightharpoons", "leftrightarrow"], "⇌"),
    **dict.fromkeys(["ce", "mathrm", "text", "rm", "left", "right", "uparrow", "downarrow"], ""),
    **{"cdot": "·", "equiv": "≡", "Delta": "Δ", "electron": "e-", "quad": " "},
    **{"alpha": "α", "alphaparticle": "α", "beta": "β", "betaparticle": "β", "gamma": "γ"},
    **{"gammaray": "γ", "nu": "ν", "neutrino": "ν", "antineutrino": "ν", "bar": ""},
    **{"positron": "e+", "neutron": "n", "proton": "p", "bullet": "·"},
}
_ENERGY = (
    r"(?:(?:heat|light|sunlight|thermal)(?: energy)?|energy|(?:\d+ ?)?ATP|\d+(?:\.\d+)? ?kJ)\b"
)
_HAS_IONS = re.compile(r"[+-] ?\+|\^|(?<![A-Za-z])e-")
_STEPS = [
    (r"\\[()\[\]]|\*\*", ""),
    (r"\\[,;: ]|~", " "),
    (r"\\xrightarrow\{(?:[^{}]|\{[^{}]*\})*\}", "→"),
    (r"<sub>", "_"),
    (r"<sup>", "^"),
    (r"</su[bp]>|[{}]", ""),
    (r"(?<![ ]) {2,}", " "),
    (r"<{1,2}[-=]{0,3}>{1,2}|→ ?←|← ?→", "⇌"),
    (r"<-{1,3}", "←"),
    (r"(?<!-)-+ ?[(\[]?[A-Za-z]{3}[\w ,/°]{0,30}[)\]]? ?-+>|(?<= )-+ ?Δ ?-+>", "→"),
    (r"(?<![-=])(?:-+|=+) ?>+|(?<= )-+→", "→"),
    # The conditions written over an arrow.
    (r"(?<=[→⇌])(?:\[[^\]\n]{0,40}\]){1,2}(?= )|(?<=[→⇌]) ?\((?:[a-z]{3}[^()\n]{0,40}|Δ)\)", ""),
    (rf"(?i) ?[(\[] ?\+ ?{_ENERGY} ?[)\]]| ?\+ ?\(?{_ENERGY}(?: ?\))?|\b{_ENERGY} ?\+ ?", ""),
    (r"(?:(?<=[\d+] )|(?<=[\d+]))electrons?\b", "e-"),
    # A salt may show its charges: CH3COO-Na+.
    (r"(?<=O)\^?-(?=Na\^?\+)|(?:(?<=O-Na)|(?<=O\^-Na))\^?\+", ""),
    # mhchem's marks for a precipitate and a gas.
    (r"(?<=[\w)]) [v^](?= \+|$)", ""),
    (r"(?<=[)\]])_?n\b|(?<![\w^'])n(?= ?\(?C[H_\dF])", str(ANY_NUMBER)),
]
_REWRITES = [(re.compile(pattern), replacement) for pattern, replacement in _STEPS]
_GENERAL = re.compile(
    r"\bC_?\(?n\)? ?H_?(?P<open>\()?(?P<times>\d?)n(?: ?_?(?P<more>[+-] ?\d))?(?(open)\))"
)


@lru_cache(maxsize=256)
def plain(text: str) -> Rewritten:
    draft = Rewritten.of(text).sub("[⁺⁻⁰¹²³⁴-⁹]+", lambda m: f"^{_compatible(m[0])}")
    draft = draft.sub("[₀-₎ₐ-ₜ]+", lambda m: f"_{_compatible(m[0])}")
    draft = draft.sub("[¼-¾⅐-⅞]", lambda m: f" {_compatible(m[0])}")
    draft = draft.sub(r"[^ -~\n]|[$`]", lambda m: _compatible(m[0]))
    draft = draft.sub(r"\\[td]?frac\{(\d+)\}\{(\d+)\}", lambda m: f"{m[1]}/{m[2]} ")
    draft = draft.sub(r"\\([A-Za-z]+)", lambda m: _COMMANDS.get(m[1], m[0]))
    if _HAS_IONS.search(draft.text):  # the first dash of "Cl-->" is then a charge
        draft = draft.sub(r"(?<=[\w^])-->", "- →")
    for pattern, replacement in _REWRITES:
        draft = draft.sub(pattern, replacement)
    return draft.sub(_GENERAL, _counted)


def _compatible(text: str) -> str:
    simple = unicodedata.normalize("NFKC", text)
    return "".join(_CHARACTERS.get(c, c) for c in simple if unicodedata.category(c) != "Cf")


def _counted(formula: re.Match[str]) -> str:
    more = int((formula["more"] or "0").replace(" ", ""))
    return f"C{ANY_NUMBER}H{int(formula['times'] or 1) * ANY_NUMBER + more}"
