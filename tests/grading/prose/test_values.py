import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grading.checkers.prose.values import keys_of, tally
from grading.language.numbers import quantities
from grading.language.typography import plain


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("12,500 or 12 500 or 12.5 thousand", [12500] * 3),
        ("1.200.000", [1_200_000]),
        ("2,5 and 0,125", [2.5, 0.125]),
        ("four hundred and twelve", [412]),
        ("minus seven, -7, 7 degrees below zero", [-7] * 3),
        ("1914-1918", [1914, 1918]),
        ("eighteen sixty-one", [1861]),
        ("two and a half, 2 1/2, two point five", [2.5] * 3),
        ("three fifths, 3 out of 5", [0.6] * 2),
        ("6.02 x 10^23, 6.02e23", [6.02e23] * 2),
        ("H2O and CO2", []),
    ],
)
def test_numbers_are_read_by_value(text, values):
    assert [float(quantity.value) for quantity in quantities(text)] == pytest.approx(values)


def check(key, answer, tolerance=None, question="How much?"):
    keys = keys_of(plain(key).text, question, tolerance)
    return tally(keys, keys, question, plain(answer).text)


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        ("2.5 kg", "2500 grams"),
        ("2.5 kg", "2.5"),
        ("90 minutes", "one and a half hours"),
        ("36 km/h", "10 metres per second"),
        ("0 °C", "32 F"),
        ("0 °C", "zero degrees"),
        ("40%", "two fifths"),
        ("0.4", "40 per cent"),
        ("1.6 m/s²", "1.62 m/s^2"),
        ("2/3", "0.667"),
        ("about 340 m/s", "330 m/s"),
        ("50 ± 2 cm", "52 cm"),
        ("18", "6 × 3 = 18"),
    ],
)
def test_the_same_value_is_accepted(key, answer):
    found = check(key, answer)
    assert not (found.lacking or found.wrong or found.guessed)


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        ("2.5 kg", "2.5 g"),
        ("2.5 kg", "2.5 m"),
        ("2.5 kg", "25 kg"),
        ("-18 °C", "18 °C"),
        ("0 °C", "0 °F"),
        ("1789", "1798"),
        ("about 1850", "1900"),
        ("50 ± 2 cm", "53 cm"),
        ("4 sides and 6 edges", "4 sides and 8 edges"),
    ],
)
def test_another_value_is_wrong(key, answer):
    assert check(key, answer).wrong


@pytest.mark.parametrize("answer", ["17 or 18", "18, or maybe 19", "16, 17, 18, 19"])
def test_alternatives_are_guesses(answer):
    assert check("18", answer).guessed


def test_a_tolerance_is_in_the_units_of_the_key():
    assert not check("2 m", "205 cm", tolerance=0.05).wrong
    assert check("2 m", "206 cm", tolerance=0.05).wrong


def test_numbers_from_the_question_or_an_aside_are_not_required():
    assert not check("Lamp 2 is lit (see step 5)", "it glows", question="Lamp 2?").lacking


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*"0159.,-/^e%°x ", "**", " m", " per ", "half", "ten"])))
def test_any_jumble_gives_spans_inside_the_text(parts):
    text = "".join(parts)
    assert all(0 <= q.span[0] < q.span[1] <= len(text) for q in quantities(text))
