import pytest

from grading.key.key import Kind
from tests.grading.checkers.one_point import assert_result, cases, findings

FORMULA = "Give the formula."

# fmt: off
FORMULAE = cases(
    ("What is the formula of water?", "H2O", {
        "right": ["H2O", "H₂O", "H_2O", "H_{2}O", r"\ce{H2O}", r"$\mathrm{H_2O}$", "H2O.", " H2 O ",
                  "H<sub>2</sub>O", "Ｈ２Ｏ", "it is H2O", "I think it's H2O!", "H2O(l)", "HOH",
                  "water = H2O", "H2O (water)", "Water is H2O, not H2O2", "**H2O**", "(H2O)",
                  "H2O or H₂O", "'H2O'", "1H2O", "H2O 💧", "H2O / water", "H2O - water",
                  "HCl, no wait, H2O"],
        "capital": ["h2o", "H2o", "it is h2o"],
        "zero": ["H20", "h20"],
        "written low": ["H²O"],
        "subscripts": ["H2O2", "HO2", "HO", "H3O"],
        "charge": ["H2O+", "H2O^2-"],
        "number in front": ["2H2O", "2 H2O"],
        "not the name": ["water"],
        "one answer": ["H2O or H2O2", "H2O2, H2O", "H2O H2O2 CO2", "H2O/CO2", "CO2 and H2O"],
        "wrong": ["not H2O", "it isn't H2O", "H2O is wrong", "", "I don't know", "?", "H2", "2",
                  "What is the formula of water?", "H2O? no, H2O2", "h2o2 H2O"],
        "wrong?": ["OH2", "H2O or ice"],
    }),
    ("Give the formula of carbon monoxide.", "CO", {
        "right": ["CO", "It is CO", "CO I think"],
        "capital": ["Co", "co"],
        "wrong": ["CO2", "C", "C O2"],
    }),
    ("What is the symbol for cobalt?", "Co", {"right": ["Co"], "capital": ["CO", "co", "cO"]}),
    ("What is the symbol for iodine?", "I", {
        "right": ["I", "I.", "it is I", "I think it is I"],
        "wrong": ["I don't know", "I think it is Io", "I'm not sure", "In", "I2", "iodine", "i"],
    }),
    ("Give the symbol for helium.", "He", {"right": ["He"], "wrong": ["H", "HE", "He did it"]}),
    (FORMULA, "Ca(OH)2", {
        "right": ["Ca(OH)₂", "Ca (OH)2", "Ca[OH]2", "Ca(OH)_2"],
        "brackets": ["CaOH2", "CaO2H2"],
        "wrong": ["CaOH", "Ca(OH)3", "Ca2OH", "Ca(OH2)", "Ca(OH", "Ca(Oh)2"],
    }),
    (FORMULA, "Al2(SO4)3", {
        "right": ["Al₂(SO₄)₃", "Al2 (SO4)3"],
        "wrong": ["Al3(SO4)2", "Al2SO43", "AL2(SO4)3", "Al2(SO3)3", "AI2(SO4)3", "Al2S3O12"],
    }),
    (FORMULA, "NaCl", {
        "right": ["Na Cl", "Na(Cl)", "NaCl(s)", "Na1Cl1"],
        "right?": ["Na+ and Cl- make NaCl"],
        "ratio": ["Na2Cl2"],
        "wrong": ["NaCL", "NaCI", "NaCl2", "Na"],
        "wrong?": ["ClNa"],
    }),
    (FORMULA, "NaOCl", {"right": ["NaClO"]}),
    (FORMULA, "CuSO4·5H2O", {
        "right": ["CuSO4.5H2O", "CuSO4*5H2O", "CuSO₄•5H₂O", "CuSO4 . 5H2O", "CuSO4 · 5 H2O",
                  r"CuSO_4 \cdot 5H_2O"],
        "wrong": ["CuSO4", "CuSO4.7H2O", "CuSO4.H2O", "CuSO4 + 5H2O"],
    }),
    (FORMULA, "CaSO4·½H2O", {"right": ["CaSO4.0.5H2O", "(CaSO4)2.H2O"], "wrong": ["CaSO4.H2O"]}),
    (FORMULA, "•CH3", {"right": ["CH3·"], "dot": ["CH3"]}),
    ("Find the empirical formula.", "CH3", {"right": ["C 80/12 = 6.67, H 20/1 = 20, so CH3"]}),
    ("Give the formula, with its state symbol.", "AgCl(s)", {
        "right": ["AgCl (s)", "AgCl(S)", "AgCl(solid)", "AgCl₍ₛ₎"],
        "Add the state": ["AgCl"],
        "Check the state": ["AgCl(aq)"],
    }),
    (FORMULA, "AgCl(s)", {"right": ["AgCl"], "wrong?": ["AgCl(aq)"]}),
    ("Which gas do plants take in?", "CO2", {
        "right": ["CO2", "co2", "Co2", "carbon dioxide", "Carbon dioxide (CO2)", "carbon dioxde"],
        "wrong": ["carbon monoxide", "CO", "oxygen", "carbon", "CO2 and oxygen", "not CO2"],
    }),
    ("Which gas is poisonous?", "CO", {"right": ["co"], "wrong": ["Co"]}),
    ("What forms?", "FeCl3", {
        "right": ["iron(III) chloride", "Iron III chloride"],
        "right?": ["iron chloride"],
        "wrong": ["iron(II) chloride"],
    }),
    ("What forms?", "Fe2O3 | rust", {"right": ["Rust.", "Fe2O3"], "wrong": ["dust"]}),
    (FORMULA, "H2SO4 (sulfuric acid)", {"right": ["H2SO4"], "wrong": ["H2SO3"]}),
    ("Which is ionic: CO2, NaCl or H2O?", "NaCl", {
        "right": ["NaCl"],
        "wrong": ["CO2", "CO2, NaCl or H2O", "Which is ionic: CO2, NaCl or H2O?"],
    }),
    ("Complete: Mg + 2HCl → ___ + H2", "MgCl2", {
        "right": ["MgCl2", "Mg + 2HCl -> MgCl2 + H2"],
        "wrong": ["MgCl", "Mg + 2HCl -> MgCl + H2", "Mg + 2HCl → ___ + H2"],
    }),
    ("Complete: CH4 + 2O2 →", "CO2 + 2H2O", {
        "right": ["CO2 + 2H2O", "2H2O+CO2", "CO2 and 2H2O", "CH4 + 2O2 → CO2 + 2H2O"],
        "wrong": ["CO2", "CO2 + H2O", "CO2 + 2H2O + C", "CO + 2H2O"],
    }),
)
IONS = cases(
    (FORMULA, "Fe3+", {
        "right": ["Fe3+", "Fe^3+", "Fe^{3+}", "Fe³⁺", "Fe+3", "Fe 3+", "Fe^+3", "Fe+++", "Fe(3+)",
                  "Fe^(3+)", "Fe +3", "Fe³+", "Fe3+(aq)", "the Fe3+ ion", "Fe<sup>3+</sup>",
                  "Fe3+ is the ion", "Fe 3 +"],
        "charge": ["Fe2+", "Fe3-", "Fe", "Fe+"],
        "wrong": ["Fe3", "Fe₃⁺", "3Fe+", "fe3+", "Fe2+ or Fe3+", "Fe2+/Fe3+"],
    }),
    (FORMULA, "SO₄²⁻", {
        "right": ["SO4 2-", "SO42-", "SO4^2-", "SO4^{2-}", "SO_4^{2-}", "SO4-2", "SO4--", "SO4 -2",
                  "SO4²⁻", "SO₄ 2−", "SO4(2-)", "(SO4)2-", "[SO4]2-", r"\ce{SO4^2-}", "SO₄2-"],
        "wrong": ["SO4", "SO4-", "SO4 2+", "SO3 2-", "SO^42-", "So4 2-", "SO2 4-"],
    }),
    (FORMULA, "SO4 2-", {"right": ["SO₄²⁻"]}),
    (FORMULA, "CO32-", {"right": ["CO₃²⁻"], "wrong": ["CO3-"]}),
    (FORMULA, "NH4+", {"right": ["NH₄⁺", "NH4 +", "NH4^+", "NH4 1+", "NH4+1"], "wrong": ["NH⁴⁺"]}),
    (FORMULA, "NO3-", {"right": ["NO₃⁻", "NO3–"], "wrong": ["NO^3-", "NO3", "NO2-", "N3-"]}),
    (FORMULA, "O2-", {"right": ["O²⁻", "O 2-", "O-2"], "wrong": ["O₂⁻", "O2", "O-"]}),
    (FORMULA, "I3-", {"right": ["I₃⁻"], "wrong": ["I³⁻"]}),
    (FORMULA, "O₂⁻", {"right": ["O2-", "O2^-"], "wrong": ["O^2-"]}),
    (FORMULA, "OH-", {"right": ["HO-", "OH⁻", "OH1-"], "wrong": ["OH", "OH+"]}),
    (FORMULA, "Na+", {"right": ["Na1+", "Na+1", "Na +", "Na⁺."], "wrong": ["Na", "Na2+", "Na-"]}),
    (FORMULA, "[Cu(H2O)6]2+", {
        "right": ["[Cu(H₂O)₆]²⁺", "Cu(H2O)6 2+"],
        "wrong": ["[Cu(H2O)4]2+"],
    }),
    (FORMULA, "Cr2O7^2-", {"right": ["Cr2O72-"], "wrong": ["CrO4 2-"]}),
    ("Which ions are in salt?", "Na+ and Cl-", {
        "right": ["Cl-, Na+", "Na+ Cl-", "Na+ + Cl-", "Na⁺ and Cl⁻"],
        "wrong": ["Na+", "Na and Cl", "Na+, Cl-, K+", "Na- and Cl+"],
    }),
)
ORGANIC = cases(
    ("Give the structural formula of ethanol.", "CH3CH2OH", {
        "right": ["C2H5OH", "HOCH2CH3", "CH3-CH2-OH", "H3CCH2OH", "CH3CH2(OH)", "CH2(OH)CH3"],
        "joined": ["CH3OCH3", "C2H6O"],
        "wrong": ["CH3OH", "CH3CHO"],
    }),
    (FORMULA, "C2H5OH", {"right": ["CH3CH2OH"], "right?": ["C2H6O"], "wrong": ["CH3OCH3"]}),
    ("Give the molecular formula.", "C4H10", {
        "right": ["H10C4"],
        "once": ["CH3CH2CH2CH3"],
        "ratio": ["C2H5"],
    }),
    (FORMULA, "CH3CH2CH2CH3", {
        "right": ["CH3(CH2)2CH3", "C2H5C2H5"],
        "wrong": ["CH3CH(CH3)CH3", "(CH3)3CH", "CH(CH3)3"],
    }),
    (FORMULA, "CH3CH(OH)CH3", {
        "right": ["CH3CHOHCH3", "(CH3)2CHOH", "HOCH(CH3)2"],
        "wrong": ["CH3CH2CH2OH", "CH3OCH2CH3"],
    }),
    (FORMULA, "CH3COOH", {"right": ["CH3CO2H", "HOOCCH3", "CH3C(O)OH"], "wrong": ["HCOOCH3"]}),
    (FORMULA, "CH3COOCH2CH3", {
        "right": ["CH3COOC2H5", "CH3CO2C2H5", "CH3CH2OCOCH3", "C2H5OOCCH3"],
        "wrong": ["CH3CH2COOCH3", "CH3CH2CH2COOH"],
    }),
    (FORMULA, "CH3COCH3", {"right": ["(CH3)2CO", "CH3C(=O)CH3"], "wrong": ["CH3CH2CHO"]}),
    (FORMULA, "CH3CH2CHO", {"right": ["C2H5CHO", "OHCCH2CH3"], "wrong": ["CH3CH2COH"]}),
    (FORMULA, "CH2=CHCH2CH3", {"right": ["CH3CH2CH=CH2"], "wrong": ["CH3CH=CHCH3"]}),
    (FORMULA, "CH2BrCH2Br", {"right": ["BrCH2CH2Br"], "wrong": ["CH3CHBr2"]}),
    (FORMULA, "H2NCH2COOH", {"right": ["NH2CH2COOH", "HOOCCH2NH2", "CH2(NH2)COOH"]}),
    (FORMULA, "CH3COONa", {"right": ["NaCH3COO", "CH3CO2Na"]}),
    (FORMULA, "C6H5CH2OH", {"right": ["HOCH2C6H5"], "wrong": ["C6H5OCH3"]}),
    ("Give the general formula.", "CnH2n+2", {
        "right": ["CₙH₂ₙ₊₂", "CnH(2n+2)", "Cn H2n + 2", "C_nH_{2n+2}"],
        "wrong": ["CnH2n", "CnH2n-2", "CnH2n+1", "C2H6", "CnHn+2"],
    }),
)
ATOMS = cases(
    ("Give the symbol of the isotope.", "¹⁴₆C", {
        "right": ["C-14", "carbon-14", "Carbon 14", "14C", "^{14}_{6}C", "14/6 C", "14 6 C", "₆¹⁴C",
                  "it is ¹⁴C", "C14"],
        "mass number": ["C-12"],
        "atomic number": ["¹⁴₇C", "14/8 C"],
        "wrong": ["N-14", "C", "6/14 C", "C-12 or C-14"],
    }),
    ("Give the electronic structure of sodium.", "2,8,1", {
        "right": ["2.8.1", "2, 8, 1", "2 8 1", "2-8-1", "(2,8,1)", "it is 2,8,1.", "2, 8 and 1",
                  "Sodium has 11 electrons so 2,8,1"],
        "right?": ["1s2 2s2 2p6 3s1"],
        "Count": ["2,8,2", "2,8", "2,8,8,1"],
        "where": ["1,8,2", "2,9"],
    }),
    ("Give the electron configuration of iron.", "1s2 2s2 2p6 3s2 3p6 3d6 4s2", {
        "right": ["1s²2s²2p⁶3s²3p⁶4s²3d⁶", "1s22s22p63s23p63d64s2", "[Ar] 4s2 3d6", "[Ar]3d^6 4s^2",
                  "1s2, 2s2, 2p6, 3s2, 3p6, 4s2, 3d6", "Fe: 1S2 2S2 2P6 3S2 3P6 3D6 4S2"],
        "where": ["[Ar] 3d8", "[Ar] 4s2 4d6"],
        "Count": ["[Ar] 3d6", "[Ne] 4s2 3d6", "3d6 4s2"],
        "subshells": ["2,8,14,2"],
    }),
    ("Give the full electron configuration.", "1s2 2s2 2p6 3s2 3p6 3d10", {
        "right": ["1s22s22p63s23p63d10", "1s2 2s2 2p6 3s2 3p6 4s0 3d10"],
        "in full": ["[Ar] 3d10"],
    }),
    ("Use noble gas notation.", "[Ne] 3s1", {"right": ["[Ne]3s¹"], "Shorten": ["1s2 2s2 2p6 3s1"]}),
)
# fmt: on


@pytest.mark.parametrize(("question", "key", "answer", "result"), FORMULAE + IONS + ORGANIC + ATOMS)
def test_an_answer_gets_its_result(question, key, answer, result):
    assert_result(findings(Kind.CHEMISTRY, question, [key], answer)[0], result)


def test_evidence_is_the_formula_as_typed():
    answer = "I think it is SO₄²⁻, sir"
    [(start, end)] = findings(Kind.CHEMISTRY, FORMULA, ["SO4 2-"], answer)[0].evidence
    assert answer[start:end] == "SO₄²⁻"


def test_one_point_is_no_rival_to_another():
    found = findings(Kind.CHEMISTRY, FORMULA, ["CO2", "H2O"], "H2O, CO2")
    assert [finding.earned for finding in found] == [1, 1]


def test_a_wrong_formula_for_one_point_leaves_the_other():
    found = findings(Kind.CHEMISTRY, FORMULA, ["CO2", "H2O"], "CO and H2O")
    assert [finding.earned for finding in found] == [0, 1]


def test_a_wrong_extra_cancels_one_right_formula():
    found = findings(Kind.CHEMISTRY, FORMULA, ["CO2", "H2O"], "CO2, H2O, CO")
    assert sum(finding.earned for finding in found) == 1


def test_the_parts_of_a_key_share_its_marks():
    assert findings(Kind.CHEMISTRY, FORMULA, ["Na+ and Cl-"], "Na+, Cl", marks=2)[0].earned == 0.5
