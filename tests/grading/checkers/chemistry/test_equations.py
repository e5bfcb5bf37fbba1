import pytest

from grading.key.key import Kind
from tests.grading.checkers.one_point import assert_result, cases, findings

WRITE = "Write a balanced equation for the reaction."
STATES = "Write a balanced equation. Include state symbols."
BALANCE = "Balance: H2 + O2 → H2O"
WATER = "2H2 + O2 → 2H2O"
WITH_STATES = "Mg(s) + 2HCl(aq) → MgCl2(aq) + H2(g)"
ARROWS = ["->", "-->", "--->", "=", "=>", "==>", "⟶", "➡️", "—>", "–>", ">", "- >", "gives",
          r"\to", r"\rightarrow", "--heat-->", "->[spark]", r"\xrightarrow{\Delta}"]  # fmt: skip

# fmt: off
SYMBOLS = cases(
    (WRITE, WATER, {
        "right": [*(f"2H2 + O2 {arrow} 2H2O" for arrow in ARROWS), "2H2+O2=2H2O", "2H2+O2-->2H2O",
                  "O2 + 2H2 → 2H2O", "2 H₂ + O₂ → 2 H₂O", "2H2O <- 2H2 + O2", "2H2+ O2 ->2H2O",
                  "2H2 + 1O2 → 2H2O.", r"\ce{2H2 + O2 -> 2H2O}", "H2 + 1/2 O2 → H2O",
                  "H2 + ½O2 → H2O", "H2 + 0.5O2 → H2O", r"H_2 + \frac{1}{2}O_2 \to H_2O",
                  "4H2 + 2O2 → 4H2O", "2H2(g) + O2(g) → 2H2O(l)", "2H2 + O2 → 2H2O + energy",
                  "The equation is 2H2 + O2 → 2H2O because it balances", "H2 + H2 + O2 → 2H2O",
                  "H2 + O2 → H2O\n2H2 + O2 → 2H2O", "2H2 + O2 →\n2H2O", "1) 2H2 + O2 → 2H2O",
                  "hydrogen + oxygen → water\n2H2 + O2 → 2H2O", "2H2 + O2 → 2H2O (+ heat)"],
        "count the oxygen": ["H2 + O2 → H2O", "2H2 + 2O2 → 2H2O"],
        "count the hydrogen": ["H2 + O2 → 2H2O"],
        "which way": ["2H2O → 2H2 + O2", "2H2 + O2 <- 2H2O"],
        "capital": ["2h2 + o2 -> 2h2o", "2H2 + O2 -> 2H2o"],
        "zero": ["2H2 + 02 -> 2H20"],
        "on the right": ["H2 + O2 → H2O2", "2H2 + O2 → 2H2O + CO2", "2H2 + O2 → 2H2O and CO2"],
        "on the left": ["H2 + O → H2O", "2H + O → H2O"],
        "missing from the left": ["2H2 → 2H2O"],
        "one answer": ["H2 + O2 → H2O or 2H2 + O2 → 2H2O"],
        "wrong": ["2H2 + O2", "2H2O", "hydrogen + oxygen → water", "2H2 + O2 → 2H2O + Xx", "→",
                  "Xx + 2H2 + O2 → 2H2O", "not 2H2 + O2 → 2H2O", "2H2 + O2 → 2H2O 2", "2, 1, 2",
                  "2H2 + O2 → 2H2O(x)", "2H2 + O2 → 2H2O → H2"],
        "wrong?": ["2H2 + O2 ⇌ 2H2O"],
    }),
    (BALANCE, WATER, {
        "right": ["2, 1, 2", "2 1 2", "2:1:2", "2,1,2", "they are 2, 1 and 2", "2, 2", WATER],
        "Not balanced": ["H2 + O2 → H2O", "1, 1, 1", "2, 2, 1", BALANCE],
        "Change only": ["H2 + O2 → H2O2"],
        "wrong": ["2", "2, 1, 2, 1"],
    }),
    ("Balance: __Fe + __O2 → __Fe2O3", "4, 3, 2", {
        "right": ["4,3,2", "4Fe + 3O2 -> 2Fe2O3", "4 3 2"],
        "wrong": ["2, 3, 4", "4Fe + 3O2 -> Fe2O3", "__Fe + __O2 → __Fe2O3"],
    }),
    ("Balance: N2 + _H2 → _NH3", "3, 2", {"right": ["1, 3, 2", "3 and 2", "N2 + 3H2 → 2NH3"]}),
    ("Balance it: aAl + bCl2 → cAlCl3", "a = 2, b = 3, c = 2", {
        "right": ["2 3 2", "a=2 b=3 c=2", "2Al + 3Cl2 → 2AlCl3"],
        "wrong": ["3, 2, 2", "b=2, a=3, c=2"],
    }),
    ("Balance with the smallest whole numbers: H2 + O2 → H2O", WATER, {
        "whole numbers": ["H2 + 1/2O2 → H2O"],
        "which numbers": ["4H2 + 2O2 → 4H2O", "4, 2, 4"],
    }),
    (WRITE, "C2H6 + 3.5O2 → 2CO2 + 3H2O", {
        "right": ["2C2H6 + 7O2 → 4CO2 + 6H2O", "C2H6 + 3½O2 → 2CO2 + 3H2O",
                  "C2H6 + 7/2 O2 → 3H2O + 2CO2", "CH3CH3 + (7/2)O2 → 2CO2 + 3H2O"],
    }),
    (WRITE, "C2H4 + H2O → C2H5OH", {
        "right": ["CH2=CH2 + H2O = CH3CH2OH", "C2H4 + H2O → C2H6O"],
        "wrong": ["C2H4 + H2O → CH3OCH3"],
    }),
    (WRITE, "nC2H4 → (C2H4)n", {"right": ["n C2H4 -> (C2H4)n"], "wrong": ["C2H4 → (C2H4)n"]}),
    (WRITE, "CH4 + Cl• → •CH3 + HCl", {"right": ["·Cl + CH4 -> HCl + CH3·"]}),
    (WRITE, "HCOOH + NaOH → HCOO-Na+ + H2O", {"right": ["HCOOH + NaOH → HCOONa + H2O"]}),
    (WRITE, "Mg + O2 → MgO", {"right": ["Mg + O2 → MgO", "2Mg + O2 → 2MgO"]}),
    (WRITE, "2Mg + O2 → 2MgO (1 for formulae, 1 for balancing)", {"right": ["2Mg + O2 = 2MgO"]}),
    (WRITE, "CaCO3 = CaO + CO2", {"right": ["CaCO3 → CO2↑ + CaO"], "wrong": ["CaCO3 → CaO + Co2"]}),
    (STATES, WITH_STATES, {
        "right": [WITH_STATES, "Mg (s) + 2HCl (aq) -> H2 (g) + MgCl2 (aq)"],
        "Add the state": ["Mg + 2HCl → MgCl2 + H2", "Mg(s) + 2HCl(aq) → MgCl2(aq) + H2"],
        "Check the state": ["Mg(s) + 2HCl(l) → MgCl2(aq) + H2(g)"],
    }),
    (WRITE, WITH_STATES, {
        "right": ["Mg + 2HCl → MgCl2 + H2"],
        "wrong?": ["Mg(s) + 2HCl(aq) → MgCl2(s) + H2(g)"],
    }),
    ("Write an equation. State symbols are not required.", WITH_STATES, {
        "right": ["Mg + 2HCl → MgCl2 + H2", "Mg(s) + 2HCl(aq) → MgCl2(s) + H2(g)"],
    }),
    ("Write an equation for boiling.", "H2O(l) → H2O(g)", {
        "right": ["H2O(l) -> H2O(g)"],
        "wrong": ["H2O → H2O", "H2O(g) → H2O(l)"],
    }),
    ("Write the equation for this reversible reaction.", "N2 + 3H2 ⇌ 2NH3", {
        "right": [f"N2 + 3H2 {a} 2NH3" for a in ("⇌", "<=>", "<->", "<-->", "⇄", "↔", "<==>")],
        "arrow": ["N2 + 3H2 → 2NH3"],
        "wrong?": ["2NH3 ⇌ N2 + 3H2"],
    }),
    (WRITE, "N2 + 3H2 <=> 2NH3", {"right?": ["N2 + 3H2 → 2NH3"]}),
    ("Write the half equation.", "Cu2+ + 2e- → Cu", {
        "right": ["Cu²⁺ + 2e⁻ → Cu", "Cu2++2e-->Cu", "Cu^2+ + 2e^- -> Cu", "Cu+2 + 2e -> Cu",
                  "Cu 2+ + 2 e- → Cu", "2e- + Cu2+ → Cu", "Cu^{2+}(aq) + 2e^{-} -> Cu(s)",
                  "Cu2+ + 2 electrons → Cu",
                  "Cu++ + 2e- = Cu", "Cu2+ → Cu - 2e-", "At the cathode: Cu2+ + 2e- → Cu"],
        "add up the charge": ["Cu2+ + e- → Cu"],
        "electrons": ["Cu2+ → Cu", "Cu2+ → Cu + 2e-", "Cu2+ - 2e- → Cu"],
        "charges on the left": ["Cu+ + e- → Cu", "Cu + 2e- → Cu"],
        "which way": ["Cu → Cu2+ + 2e-"],
    }),
    ("Write the half equation.", "Anode: 2Cl- → Cl2 + 2e-", {
        "right": ["2Cl- - 2e- → Cl2", "2Cl-->Cl2+2e-", "2Cl⁻ → Cl₂ + 2e⁻", "Cl- → ½Cl2 + e-"],
        "wrong": ["2Cl- + 2e- → Cl2", "Cl- → Cl + e-", "2Cl → Cl2 + 2e-"],
    }),
    (WRITE, "2O2- → O2 + 4e-", {"right": ["2O²⁻ → O₂ + 4e⁻", "2O 2- → O2 + 4e-"]}),
    (WRITE, "MnO4- + 8H+ + 5Fe2+ → Mn2+ + 4H2O + 5Fe3+", {
        "right": ["MnO₄⁻ + 5Fe²⁺ + 8H⁺ → 5Fe³⁺ + Mn²⁺ + 4H₂O", "MnO4-+8H++5Fe2+->Mn2++4H2O+5Fe3+"],
        "add up the charge": ["MnO4- + 8H+ + Fe2+ → Mn2+ + 4H2O + Fe3+"],
    }),
    (WRITE, "Ba2+(aq) + SO4 2-(aq) → BaSO4(s)", {
        "right": ["Ba+2(aq) + SO4-2(aq) → BaSO4(s)", r"\ce{Ba^2+ + SO4^2- -> BaSO4 v}"],
        "wrong": ["BaCl2 + Na2SO4 → BaSO4 + 2NaCl"],
    }),
)
NUCLEAR = cases(
    ("Write the decay equation.", "²³⁸₉₂U → ²³⁴₉₀Th + ⁴₂He", {
        "right": ["U-238 → Th-234 + He-4", "238U -> 234Th + α", "238/92 U -> 234/90 Th + 4/2 He",
                  r"\ce{^{238}_{92}U -> ^{4}_{2}\alpha + ^{234}_{90}Th}",
                  "uranium-238 → thorium-234 + alpha particle",
                  "238 92 U → 234 90 Th + 4 2 He + γ"],
        "mass numbers": ["U-238 → Th-236 + He-4"],
        "atomic numbers": ["U-238 → Pa-234 + He-4"],
        "fits": ["238/92 U -> 234/91 Th + 4/2 He"],
        "wrong": ["U → Th + He", "U-238 → Np-238 + β"],
    }),
    ("Write the decay equation.", "14C → 14N + e-", {
        "right": ["¹⁴₆C → ¹⁴₇N + ⁰₋₁e", "14/6 C -> 14/7 N + 0/-1 e", "C-14 → N-14 + beta",
                  "14 6 C → 14 7 N + 0 -1 β"],
        "wrong": ["¹⁴₆C → ¹⁴₇N + ⁰₊₁e", "C-14 → N-14", "C-14 → B-14 + e+"],
    }),
    ("Write the equation.", "U-235 + n → Ba-141 + Kr-92 + 3n", {
        "right": ["²³⁵U + ¹n → ¹⁴¹Ba + ⁹²Kr + 3¹₀n", "235U + n → 92Kr + 141Ba + 3 neutrons"],
        "wrong": ["U-235 + n → Ba-141 + Kr-92 + 2n"],
    }),
)
WORDS = cases(
    ("Write the word equation.", "carbon dioxide + water → glucose + oxygen", {
        "right": ["Water + carbon dioxide -> oxygen + glucose",
                  "carbondioxide+water=glucose+oxygen",
                  "carbon dioxide and water gives glucose and oxygen",
                  "It is carbon dioxide + water (+ light) → glucose + oxygen.",
                  "carbon dioxide + water --light--> glucos + oxigen",
                  "carbon dioxide + water + light energy → glucose + oxygen gas"],
        "right?": ["CO2 + water → glucose + O2"],
        "which way": ["glucose + oxygen → carbon dioxide + water"],
        "reactants": ["carbon monoxide + water → glucose + oxygen", "water → glucose + oxygen"],
        "products": ["carbon dioxide + water → glucose",
                     "water + carbon dioxide → glucose + oxygen + salt"],
        "wrong": ["carbon dioxide water glucose oxygen"],
        "wrong?": ["6CO2 + 6H2O → C6H12O6 + 6O2"],
    }),
    ("Write the word equation.", "copper(II) oxide + sulfuric acid → copper(II) sulfate + water", {
        "right": ["copper oxide + sulphuric acid → copper sulphate + water"],
        "wrong": ["copper oxide + sulfuric acid → copper sulfite + water",
                  "copper(I) oxide + sulfuric acid → copper sulfate + water",
                  "copper + sulfuric acid → copper sulfate + water"],
    }),
    ("Write the word equation.", "sodium + chlorine → sodium chloride", {
        "wrong": ["sodium + chloride → sodium chloride", "sodium + chlorine → sodium chlorine"],
    }),
    ("Write the word equation.", "glucose → lactic acid (+ energy)", {
        "right": ["glucose -> lactic acid", "glucose → lactic acid + energy"],
        "wrong": ["glucose + oxygen → lactic acid"],
    }),
)
# fmt: on


@pytest.mark.parametrize(("question", "key", "answer", "result"), SYMBOLS + NUCLEAR + WORDS)
def test_an_answer_gets_its_result(question, key, answer, result):
    assert_result(findings(Kind.CHEMISTRY, question, [key], answer)[0], result)


@pytest.mark.parametrize(
    ("question", "key", "marks", "answer", "earned"),
    [
        (WRITE, WATER, 2, "H2 + O2 → H2O", 1),
        (WRITE, WATER, 2, "H2 + O → H2O", 0),
        (BALANCE, WATER, 2, "H2 + O2 → H2O", 0),
        (BALANCE, WATER, 2, "H2 + O2 → 2H2O", 0),
        (STATES, WITH_STATES, 3, "Mg + 2HCl → MgCl2 + H2", 2),
        (STATES, WITH_STATES, 3, "Mg + HCl → MgCl2 + H2", 1),
        (STATES, WITH_STATES, 3, "Mg(s) + HCl(aq) → MgCl2(aq) + H2(g)", 2),
        ("Add state symbols: Mg + 2HCl → MgCl2 + H2", WITH_STATES, 2, "Mg + 2HCl → MgCl2 + H2", 0),
        (WRITE, "methane + oxygen → carbon dioxide + water", 2, "methane + oxygen → water", 1),
        (WRITE, "Na+ + e- → Na; 2Cl- → Cl2 + 2e-", 2, "Na+ + e- → Na\nCl- → Cl + e-", 1),
        (WRITE, "Na+ + e- → Na; 2Cl- → Cl2 + 2e-", 2, "2Cl- → Cl2 + 2e- and Na+ + e- → Na", 2),
    ],
)
def test_each_fault_costs_a_mark(question, key, marks, answer, earned):
    [finding] = findings(Kind.CHEMISTRY, question, [key], answer, marks)
    assert finding.earned * marks == pytest.approx(earned)


@pytest.mark.parametrize(
    ("answer", "earned"),
    [
        ("Cathode: Na+ + e- → Na, anode: 2Cl- → Cl2 + 2e-", [1, 1]),
        ("2Cl- → Cl2 + 2e- at the anode\nNa+ + e- → Na at the cathode", [1, 1]),
        ("Anode: Na+ + e- → Na\nCathode: 2Cl- → Cl2 + 2e-", [0, 0]),
    ],
)
def test_an_equation_under_the_other_label_earns_nothing(answer, earned):
    keys = ["Cathode: Na+ + e- → Na", "At the anode: 2Cl- → Cl2 + 2e-"]
    assert [found.earned for found in findings(Kind.CHEMISTRY, WRITE, keys, answer)] == earned
