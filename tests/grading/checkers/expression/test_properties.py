"""Equal forms pass, and a changed digit or sign fails, over seeded random keys."""

import random

import pytest

from tests.grading.checkers.expression.marking import finding

pytestmark = pytest.mark.parametrize("seed", range(25))
FLIPPED = {"<": ">", ">": "<", "≤": "≥", "≥": "≤"}
LOOSENED = {"<": "≤", ">": "≥", "≤": "<", "≥": ">"}


def is_right(question, key, answer):
    return finding(question, key, answer).earned == 1


def numbers(seed, count):
    """Whole numbers of either sign, no two of the same size."""
    chance = random.Random(seed)
    return [n * chance.choice((1, -1)) for n in chance.sample(range(2, 40), count)]


def test_a_quadratic_is_right_only_in_the_form_asked_for(seed):
    p, q = numbers(seed, 2)
    expanded, factorised = f"x² {p + q:+}x {p * q:+}", f"(x {p:+})(x {q:+})"
    reordered, swapped = f"{p * q} {p + q:+}*X + X**2", f"({q} + x)({p} + x)"
    assert is_right(f"Factorise {expanded}", factorised, swapped)
    assert is_right(f"Expand {factorised}", expanded, reordered)
    assert not is_right(f"Factorise {expanded}", factorised, reordered)
    assert not is_right(f"Expand {factorised}", expanded, swapped)
    assert not is_right(f"Factorise {expanded}", factorised, f"(x {-p:+})(x {q:+})")
    assert not is_right(f"Expand {factorised}", expanded, f"x² {p + q:+}x {p * q + 1:+}")


def test_solutions_pass_in_any_order_and_fail_with_any_change(seed):
    p, q, r = numbers(seed, 3)
    key = f"x = {p} or x = {q}"
    assert is_right("Solve it.", key, f"{q}, {2 * p}/2")
    for answer in (f"{p}", f"{p}, {-q}", f"{p}, {q}, {r}", f"{p + 1}, {q}"):
        assert not is_right("Solve it.", key, answer)


def test_an_equation_passes_scaled_and_fails_with_one_term_changed(seed):
    a, b, c, k = numbers(seed, 4)
    key = f"{a}x {b:+}y = {c}"
    assert is_right("Give the line.", key, f"{k * c} {-k * b:+}y = {k * a}x")
    assert is_right("Give the line.", key, f"y = ({c} {-a:+}x)/({b})")
    assert not is_right("Give the line.", key, f"{a}x {-b:+}y = {c}")
    assert not is_right("Give the line.", key, f"{k * a}x {k * b:+}y = {c}")


@pytest.mark.parametrize("sign", FLIPPED)
def test_an_inequality_keeps_its_direction_and_its_end(seed, sign):
    a, k = numbers(seed, 2)
    key = f"x {sign} {a}"
    assert is_right("Give it.", key, f"{a} {FLIPPED[sign]} x")
    assert is_right("Give it.", key, f"{k}x {sign if k > 0 else FLIPPED[sign]} {k * a}")
    for answer in (f"x {LOOSENED[sign]} {a}", f"x {FLIPPED[sign]} {a}", f"x {sign} {a}.001"):
        assert not is_right("Give it.", key, answer)


def test_a_changed_index_or_subscript_fails(seed):
    m, n = map(abs, numbers(seed, 2))
    key = f"a_{m}^{n} b"
    assert is_right("Give it.", key, f"b * a_{m}^{n - 1} * a_{m}")
    assert not is_right("Give it.", key, f"a_{m}^{n + 1} b")
    assert not is_right("Give it.", key, f"a_{m + 1}^{n} b")
