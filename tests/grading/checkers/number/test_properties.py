from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grading.checkers import number
from tests.grading.checkers.number.marks import finding, findings, task

ASK = "What is the value?"
quickly = settings(derandomize=True, max_examples=60, deadline=None)
RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def writings(digits, power):
    value = Decimal(f"{digits}e{power}")
    first, exponent = f"{value:e}".split("e")
    exponent = str(int(exponent))
    return [
        f"{value:f}",
        f"{value:,f}",
        f"{value:e}",
        f"{first} x 10^{exponent}",
        f"{first}×10{exponent.translate(RAISED)}",
        rf"${first} \times 10^{{{exponent}}}$",
    ]


@quickly
@given(st.integers(-(10**25), 10**25).filter(bool), st.integers(-12, 6), st.data())
def test_every_writing_of_a_value_passes_and_its_negative_fails(digits, power, data):
    key = data.draw(st.sampled_from(writings(digits, power)))
    assert all(finding(ASK, key, answer).earned for answer in writings(digits, power))
    assert not any(finding(ASK, key, answer).earned for answer in writings(-digits, power))


@quickly
@given(st.text("123456789", min_size=1, max_size=30), st.integers(-6, 0), st.data())
def test_a_changed_digit_fails(digits, power, data):
    place = data.draw(st.integers(0, len(digits) - 1))
    other = data.draw(st.sampled_from(sorted(set("123456789") - {digits[place]})))
    changed = writings(digits[:place] + other + digits[place + 1 :], power)
    assert not any(finding(ASK, writings(digits, power)[0], answer).earned for answer in changed)


@quickly
@given(
    st.fractions(0, 20, max_denominator=40).filter(lambda f: f.denominator > 1), st.integers(2, 9)
)
def test_an_equal_fraction_passes_unless_the_simplest_is_asked_for(value, times):
    answer = f"{value.numerator * times}/{value.denominator * times}"
    assert finding(ASK, str(value), answer).earned
    assert not finding("Give it in its lowest terms.", str(value), answer).earned


@quickly
@given(st.integers(1, 10**6), st.sampled_from(["m", "g", "J", "W", "N", "Pa", "Hz", "V", "Ω"]))
def test_a_prefix_scales_the_value(size, unit):
    assert finding(ASK, f"{size} k{unit}", f"{size * 1000} {unit}").earned
    assert not finding(ASK, f"{size} k{unit}", f"{size} {unit}").earned


PIECES = [
    *"0123456789.,-+/^e%°x×=():£$√π½² \n",
    "**",
    " m",
    " per ",
    " or ",
    "half",
    "10^",
    r"\frac{",
    "}",
]
KEYS = ["12 m/s", "0", "2/3", "2:3", "14:35", "44 BC", "0x1F", "2 h 30 min", "1 to 2", "3 r 1"]
jumbles = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


@settings(quickly, max_examples=300)
@given(jumbles, st.sampled_from(KEYS))
def test_any_jumble_is_a_key_or_not_and_gets_a_finding(text, key):
    number.recognises(text, ASK)
    number.demands(text, text)
    asked = task(text, key, steps=["3 × 4"], marks=2)
    assert len(findings(asked, text)) == 2
    number.normal_form(asked, text)


@pytest.mark.parametrize(
    "answer",
    ["9^9^9", "9^(9^(9^9))", "1e999999", "1/0", "√-1", "9" * 20_000, "(" * 9000 + "7", "1+" * 9999],
    ids=lambda answer: answer[:12],
)
def test_what_is_too_large_or_has_no_value_earns_nothing(answer):
    assert not any(finding(ASK, key, answer).earned for key in KEYS)
