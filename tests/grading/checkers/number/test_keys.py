import subprocess
import sys

import pytest

from grading.checkers import number
from tests.grading.checkers.number.marks import task


@pytest.mark.parametrize(
    ("wording", "question"),
    [
        ("pH = 7", "What is neutral?"),
        ("Area: 24 cm²", "Find it."),
        ("speed = distance / time = 100 / 20 = 5 m/s", "How fast?"),
        ("2 × (3 + 4) = 14", "Work it out."),
        ("78.5 cm² (3 s.f.)", "Find the area."),
        ("0.75 oe", "Find it."),
        ("(£)12.50", "Find the cost."),
        ("The heart has four chambers.", "How many chambers does the heart have?"),
        ("any value from 20 to 25", "Estimate it."),
        ("c. 1450", "When was it?"),
        ("Mr = 44, moles = 11/44 = 0.25", "Find the moles."),
        ("3 × 4", "Show a method."),
        ("20 units²", "Find the area of the 4 by 5 grid."),
    ],
)
def test_a_value_with_a_label_or_working_is_a_number(wording, question):
    assert number.recognises(wording, question)


@pytest.mark.parametrize(
    "wording",
    [
        *["x = 5", "2x + 3 = 11", "x + y = 10", "x = 2 or x = -3", "2 or -3", "±5", "5x", "y > 7"],
        *["2√3", "12π", "√2", "2 × √3", "π/2", "3 + 2i", "(3, 4)", "2, 3, 5", "2,8,1", "2.8.1"],
        *["2*m", "5C2", "SO4-2", r"\sum_{k=1}^{3} k", "N2 + 3H2 ⇌ 2NH3 ΔH = -92 kJ/mol"],
        *["protons = 11, neutrons = 12, electrons = 11", "p = 11 n = 12", "1/2 < 55% < 0.6"],
        "(actual yield / theoretical yield) x 100",
        *["3n", "2n + 1", "2a + 3b", "4k", "3m + 2", "5(2m + 1)"],
        *["H2O", "2NaOH", "2 NaOH", "CO2", "A", "FF", "No", "one", "half life", "192.168.0.1"],
        *[
            "Henry 8",
            "World War 2",
            "Apollo 11",
            "12 Angry Men",
            "3 little pigs",
            "carbon-12",
            "2nd law",
        ],
        *["at least 5", "more than 7", "not 3", "4 sides and 6 edges", "divide by 2", "May", "3D"],
        *[
            "a number with exactly two factors",
            "It has 2 factors",
            "4 because it is even",
            "print(5)",
        ],
    ],
)
def test_other_keys_with_numbers_in_them_are_not(wording):
    assert not number.recognises(wording, "What is it called?")


@pytest.mark.parametrize(
    ("question", "key", "texts"),
    [
        ("Give your answer in kJ to 3 s.f.", "1.25 kJ", ["to 3 significant figures", "in kJ"]),
        ("Give it to the nearest whole number.", "12", ["to the nearest whole number"]),
        ("Give it to at least 2 d.p.", "1.25", []),
        ("How many significant figures has 0.045?", "2", []),
        ("Write the fraction 3/4 as a decimal.", "0.75", ["as a decimal"]),
        ("How far is it from A to B?", "12", []),
        ("Add 1/2 and 1/2. Give your answer as a fraction.", "1", []),
        ("Convert 45 to 8-bit binary.", "00101101", ["in binary", "with 8 bits"]),
    ],
)
def test_a_form_is_demanded_only_of_the_answer(question, key, texts):
    assert [demand.text for demand in number.demands(question, key)] == texts


def test_answers_are_the_same_only_if_they_must_earn_the_same():
    plain, rounded = task("How many?", "12"), task("Give it to 1 d.p.", "12.0")
    assert len({number.normal_form(plain, a) for a in ("10", "ten", "It's 10.", "10.0")}) == 1
    others = ("10", "100", "-10", "10 m", "10%", "20/2", "not 10", "10 or 12")
    assert len({number.normal_form(plain, answer) for answer in others}) == len(others)
    assert number.normal_form(rounded, "12") != number.normal_form(rounded, "12.0")


def test_reading_a_key_and_checking_its_own_unit_need_no_pint():
    script = (
        "import sys; from tests.grading.checkers.number.marks import finding;"
        "assert finding('Find the speed in m/s.', '12 m/s', '12 ms^-1').earned;"
        "assert 'pint' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("wording", ["÷3", "×2", "+7", "-4"])
def test_an_operation_is_no_number(wording):
    assert not number.recognises(wording, "What do you do to both sides?")
