import pytest

from grading.checkers import chemistry
from grading.key.key import Kind
from tests.grading.checkers.one_point import task_for

ANY = "What is it?"


def is_chemistry(question, key):
    is_asked = chemistry.is_asked_for(question) and chemistry.can_read(key)
    return is_asked or chemistry.recognises(key, question)


# fmt: off
@pytest.mark.parametrize("key", [
    "CO", "H2O", "NaCl", "HCl", "KOH", "O2", "Na", "Fe3+", "H+", "Cl-", "SO₄²⁻", "C6H12O6", "KMnO4",
    "CuSO4.5H2O", "CH3COOH", "CnH2n+2", "Na+ and Cl-", "CO2 + H2O", "2Mg + O2 -> 2MgO", "¹⁴C",
    "C + O2 = CO2", "1s2 2s2 2p6", "[Ar] 4s1", "iron + sulfur → iron sulfide", r"\ce{NH3}",
    "U-238 → Th-234 + He-4", "NaCl(aq)", "SiO2", "H2O.",
])
def test_a_formula_or_equation_is_chemistry_whatever_the_question(key):
    assert is_chemistry(ANY, key)


@pytest.mark.parametrize("key", [
    "No", "He", "I", "A", "B", "In", "As", "NO", "OK", "CPU", "UK", "SOS", "B2", "B12", "HIV",
    "WHO", "CFCs", "PVC", "H1N1", "WW2", "VII", "U2", "K2", "F1", "C++", "O-", "NaN", "BSc", "Pa",
    "P = IV", "V = IR", "y = 2x", "2, 1, 2", "2.8", "1945", "5 N", "12 V", "2 K", "2H", "2s",
    "grass → rabbit → fox", "egg → larva", "speed = distance + time", "water", "B and C", "e", "",
    "H2O is a liquid", "=B2+C2", "B2 + C2", "n + 1", "2n", "3p", "Si", "(x + 2)", "20 C", "US",
    "BBC", "B-52",
])
def test_a_word_code_or_number_is_not(key):
    assert not is_chemistry(ANY, key)


@pytest.mark.parametrize(("question", "key", "expected"), [
    ("What is the symbol for helium?", "He", True),
    ("Give the chemical symbol of nobelium.", "No", True),
    ("What is the formula of hydrogen iodide?", "HI", True),
    ("Which metal does not tarnish?", "Au", True),
    ("Give the electronic structure of neon.", "2,8", True),
    ("Balance: H2 + O2 → H2O", "2, 1, 2", True),
    ("Which isotope is used for dating?", "carbon-14", True),
    ("Write the word equation.", "fuel + air → fumes", True),
    ("Is helium a metal?", "No", False),
    ("Which element has two protons?", "He", False),
    ("What is the symbol for the unit of force?", "N", False),
    ("Give the formula for power.", "IV", False),
    ("Give the formula for the number of tiles.", "3n", False),
    ("Give the formula for profit.", "income = costs + profit", False),
    ("What does the balance show?", "2.5", False),
    ("What is the half-life of the isotope?", "2.5", False),
    ("Solve the equation x² - 5x + 6 = 0", "2, 3", False),
    ("Use the equation to calculate the mass of iron.", "2.8", False),
    ("Which spreadsheet formula adds them?", "B2+C2", False),
    ("Give the formula of water, in words.", "two hydrogens and an oxygen", False),
])
def test_the_question_decides_a_doubtful_key(question, key, expected):
    assert is_chemistry(question, key) == expected
# fmt: on


@pytest.mark.parametrize(
    ("instructions", "key", "codes"),
    [
        ("Write an equation, including state symbols.", "C(s) + O2(g) → CO2(g)", ["state-symbols"]),
        ("Write an equation.", "C(s) + O2(g) → CO2(g)", []),
        ("You do not need to include state symbols.", "C + O2 → CO2", ["any-state-symbols"]),
        ("Give the oxidation states and an equation.", "C + O2 → CO2", []),
        ("Give the empirical formula.", "CH2O", ["formula", "molecular-formula"]),
        ("1 mark for balancing", "C + O2 → CO2", ["part-marks"]),
        ("Which gas is it?", "CO2", []),
    ],
)
def test_demands_come_from_the_instructions(instructions, key, codes):
    assert [demand.code for demand in chemistry.demands(instructions, key)] == codes


def test_answers_are_the_same_only_if_they_differ_in_typing():
    task = task_for(Kind.CHEMISTRY, ANY, "CO")

    def same(first, second):
        return chemistry.normal_form(task, first) == chemistry.normal_form(task, second)

    assert same("2H₂ + O₂ -> 2H₂O.", "2H2 + O2→2H2O")
    assert not same("CO", "Co")
    assert not same("O₂⁻", "O²⁻")
    assert not same("O₂⁻", "O2-")
