"""However a right answer is typed it passes, and one changed digit, sign or capital fails."""

import random
import re

import pytest

from grading.key.key import Kind
from tests.grading.checkers.one_point import findings, outcome

EQUATIONS = [
    "2 Al + 3 CuSO4 → 1 Al2(SO4)3 + 3 Cu",
    "1 C3H8 + 5 O2 → 3 CO2 + 4 H2O",
    "1 Ca(OH)2 + 2 HNO3 → 1 Ca(NO3)2 + 2 H2O",
    "1 Cr2O7^2- + 14 H^+ + 6 e^- → 2 Cr^3+ + 7 H2O",
    "2 S2O3^2- + 1 I2 → 1 S4O6^2- + 2 I^-",
    "1 NH4^+ + 1 OH^- → 1 NH3 + 1 H2O",
    "3 Mg^2+ + 2 PO4^3- → 1 Mg3(PO4)2",
]
LOW = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
HIGH = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")


def typed_species(species, rng):
    formula, _, charge = species.partition("^")
    low = rng.choice([formula, formula.translate(LOW), re.sub(r"\d+", r"_{\g<0>}", formula)])
    if not charge:
        return low
    forms = [charge, f"^{charge}", f"^{{{charge}}}", charge.translate(HIGH), f"({charge})"]
    return low + rng.choice(forms + [f" {charge}", charge[::-1]] * (len(charge) > 1))


def typed_equation(equation, rng):
    sides = []
    for side in equation.split(" → "):
        terms = [term.split() for term in side.split(" + ")]
        rng.shuffle(terms)
        gap = rng.choice(["", " "])
        typed = (f"{n}{gap}" * (n != "1") + typed_species(species, rng) for n, species in terms)
        sides.append(" + ".join(typed))
    return rng.choice([" → ", " -> ", " = ", " --> ", "→"]).join(sides)


def changed(text, rng):
    places = re.finditer(r"\d|(?<=[\^\d])[+-]|(?<=[A-Z])[a-z]", text)
    found = rng.choice(list(places))
    old = found[0]
    new = str(int(old) % 8 + 2) if old.isdigit() else {"+": "-", "-": "+"}.get(old, old.upper())
    return text[: found.start()] + new + text[found.end() :]


def result(key, answer):
    return outcome(findings(Kind.CHEMISTRY, "Write the equation.", [key], answer)[0])


@pytest.mark.parametrize("equation", EQUATIONS)
def test_an_equation_passes_however_it_and_the_key_are_typed(equation):
    rng = random.Random(equation)
    for _ in range(25):
        key, answer = typed_equation(equation, rng), typed_equation(equation, rng)
        assert result(key, answer) == "right", (key, answer)


@pytest.mark.parametrize("equation", EQUATIONS)
def test_one_change_fails_an_equation(equation):
    rng = random.Random(equation)
    for _ in range(25):
        key, answer = typed_equation(equation, rng), typed_equation(changed(equation, rng), rng)
        assert result(key, answer).startswith("wrong"), (key, answer)


@pytest.mark.parametrize("species", ["Al2(SO4)3", "Cr2O7^2-", "NH4^+", "Fe^3+", "PO4^3-", "MgCl2"])
def test_a_formula_passes_however_it_is_typed_and_fails_with_one_change(species):
    rng = random.Random(species)
    for _ in range(25):
        key = typed_species(species, rng)
        answer, other = typed_species(species, rng), typed_species(changed(species, rng), rng)
        assert result(key, answer) == "right", (key, answer)
        assert result(key, other).startswith("wrong"), (key, other)
