"""An answer that is equal to the key earns nothing until it is in the form asked for."""

import pytest

from grading.checkers import expression
from tests.grading.checkers.expression.marking import cases, finding, result


@cases(r"""
    Factorise x² + 5x + 6
    (x + 2)(x + 3)
    + (x+3)(x+2) ¦ (2+x)*(3+x) ¦ x² + 5x + 6 = (x+2)(x+3) ¦ (x+2)(x+3) = x² + 5x + 6
    + (x+2)(x+3) = 0 ¦ (-x-2)(-x-3) ¦ 2 × 3 = 6, 2 + 3 = 5, (x + 2)(x + 3)
    - x² + 5x + 6 ¦ x(x + 5) + 6 ¦ 1(x² + 5x + 6) ¦ x(x+2) + 3(x+2) ¦ (x+1+1)(x+3) ¦ (x+1)(x+6)
    - x = -2, x = -3 ¦ (x + 2), (x + 3) ¦ (x+2)+(x+3) ¦ x(x + 5 + 6/x)

    Factorise fully 6x² + 12x
    6x(x + 2)
    + 6x(2+x) ¦ (x+2)6x ¦ 6(x)(x+2)
    - 3x(2x + 4) ¦ 6(x² + 2x) ¦ x(6x + 12) ¦ 12x(x/2 + 1) ¦ 12x + 6x²

    Factorise completely x⁴ - 16
    (x² + 4)(x + 2)(x - 2)
    + (x-2)(x+2)(x^2+4)
    - (x² + 4)(x² - 4)

    Factor x² - 6x + 9
    (x - 3)^2
    + (x-3)(x-3) ¦ (3 - x)²
    - (x + 3)² ¦ (x-3)(x+3)

    Factorise 4a²b - 6ab²
    2ab(2a - 3b)
    + 2ba(2a-3b) ¦ -2ab(3b - 2a)
    - ab(4a - 6b) ¦ 2a(2ab - 3b²)

    Expand and simplify (x + 2)(x + 3)
    x² + 5x + 6
    + 6 + 5x + x^2 ¦ x²+3x+2x+6 = x²+5x+6 ¦ 1x^2 + 5x + 6
    - (x + 2)(x + 3) ¦ (x+3)(x+2) ¦ x² + 3x + 2x + 6 ¦ x(x + 5) + 6 ¦ x*x + 5x + 6 ¦ x² + 5x + 2×3

    Multiply out 3(2x - 1)
    6x - 3
    + -3 + 6x
    - 3(2x - 1) ¦ 6(x - 0.5)
    -? 3×2x - 3×1

    Simplify 3a + 4b - a + 2b
    2a + 6b
    + 6b + 2a ¦ 2(a + 3b)
    - 3a + 4b - a + 2b ¦ 2a + 4b + 2b ¦ 8ab ¦ 2a + 6b + 0

    Simplify a × b × 3
    3ab
    + 3ba
    - a × b × 3 ¦ 3 × a × b

    Simplify (2x²)³ ÷ x
    8x^5
    + 8x⁵
    - 8x^6/x ¦ 2³x⁵ ¦ 8x^(6-1) ¦ (2x²)³/x ¦ 8x²x³ ¦ 6x^5

    Simplify x²/x⁵
    x^-3
    + 1/x³ ¦ x^(-3)
    - x/x⁴ ¦ x³

    Simplify x²/x⁵, using positive indices.
    1/x³
    + 1/x^3
    - x^-3

    Simplify fully (x² - 9)/(x² + 5x + 6)
    (x - 3)/(x + 2)
    + (-3+x)/(2+x) ¦ -(3 - x)/(x + 2)
    - (x-3)(x+3)/((x+2)(x+3)) ¦ (2x - 6)/(2x + 4) ¦ (x² - 9)/(x² + 5x + 6) ¦ x - 3/x + 2

    Simplify 6x/8
    3x/4
    + 3/4x ¦ (3/4)x ¦ 0.75x ¦ ¾x
    - 6x/8 ¦ 1.5x/2 ¦ 12x/16

    Simplify sin x / cos x
    tan x
    + tan(x)
    - sin x / cos x ¦ sin x sec x

    Write 1/x + 2/(x + 1) as a single fraction.
    (3x + 1)/(x(x + 1))
    + (3x+1)/(x^2+x) ¦ (1+3x)/x(x+1)
    - 2/(x + 1) + 1/x ¦ (3 + 1/x)/(x + 1)
    -? (x + 1 + 2x)/(x(x+1)) ¦ (6x+2)/(2x²+2x)

    Express 2/(x² - 1) in partial fractions.
    1/(x - 1) - 1/(x + 1)
    + -1/(x+1) + 1/(x-1)
    - 2/((x-1)(x+1))

    Write x² + 6x + 4 in the form (x + a)² + b
    (x + 3)² - 5
    + -5 + (3 + x)^2 ¦ (x+3)^2 + -5
    +? a = 3, b = -5
    - (x + 3)² - 9 + 4 ¦ x² + 6x + 4 ¦ (x + 2)² + 2x ¦ (x + 3)² + 5 ¦ a = 3, b = 5

    Write x² + 6x + 4 in the form (x + a)² + b, and state a and b.
    a = 3, b = -5
    +? (x + 3)² - 5
    - x² + 6x + 4 ¦ 4 + 6x + x² ¦ (x + 3)² - 9 + 4 ¦ (x - 3)² - 5

    Complete the square for 2x² + 8x + 3
    2(x + 2)² - 5
    + 2(x+2)^2-5
    - 2((x + 2)² - 4) + 3 ¦ 2(x² + 4x) + 3

    Make x the subject of y = 2x + 3
    x = (y - 3)/2
    + x = y/2 - 1.5 ¦ (y-3)/2 = x ¦ (y - 3)/2 ¦ x = (3 - y)/-2 ¦ y - 3 = 2x⏎x = ½(y - 3)
    - y = 2x + 3 ¦ 2x = y - 3 ¦ x = y - 3/2 ¦ x = y - 3 - x ¦ y = (x - 3)/2 ¦ -x = (3 - y)/2

    Rearrange E = mc² to make c the subject.
    c = √(E/m)
    + c = sqrt(e/m) ¦ c = √E/√m ¦ c = √(Em)/m ¦ c = (E/m)^0.5
    +? c = ±√(E/m)
    - c² = E/m ¦ c = √E/m ¦ E = mc²

    Write 2y - 4x = 6 in the form y = mx + c
    y = 2x + 3
    + y = 3 + 2x
    - y - 2x = 3 ¦ y = (4x + 6)/2 ¦ y = 2(x + 1.5) ¦ 2y = 4x + 6

    Give the line in the form ax + by + c = 0, where a, b and c are integers.
    x - 2y + 6 = 0
    + 2y - x - 6 = 0 ¦ 0 = x - 2y + 6 ¦ 2x - 4y + 12 = 0
    - y = x/2 + 3 ¦ x - 2y = -6 ¦ 0.5x - y + 3 = 0

    Simplify √72
    6√2
    + 6 root 2 ¦ 6sqrt(2) ¦ 6*sqrt2 ¦ 6\sqrt{2} ¦ √72 = √36 × √2 = 6√2
    - √72 ¦ 3√8 ¦ 2√18 ¦ √36√2 ¦ 8.485 ¦ 2√6 ¦ 3√2 + 3√2 ¦ 2 × 3√2

    Rationalise the denominator of 6/√3
    2√3
    + 2sqrt3
    - 6/√3 ¦ 3.46 ¦ 12/√12 ¦ 6√3/(√3 × √3)
    -? 6√3/3

    Write (1 + √2)² in the form a + b√2
    3 + 2√2
    + 2√2 + 3
    - 3 + √8 ¦ 1 + 2√2 + 2 ¦ (√2 + 1)²

    Find the area. Give your answer in terms of π.
    25π cm²
    + 25π ¦ 25pi cm^2 ¦ 25 x pi ¦ π × 5² = 25π cm2 ¦ Area = 25 pi ¦ A = 25π ¦ 25π = 78.5
    - 78.5 ¦ 25 ¦ 10π ¦ 25π m² ¦ 25π cm

    Find the length.
    2√3
    + √12
    -? 3.46
    - 3.5 ¦ 3√2

    Write 3⁴ × 3² as a single power.
    3^6
    + 3⁶ ¦ 3**6 ¦ 3^6 = 729
    - 729 ¦ 3⁴ × 3² = 729 ¦ 3⁴ × 3² ¦ 9³ ¦ 3^(4+2) ¦ (3²)³ ¦ 3^8

    Write log 2 + 2 log 3 as a single logarithm.
    log 18
    + log(18)
    - log 2 + log 9 ¦ 2log(√18)

    Write 360 as a product of its prime factors.
    2³ × 3² × 5
    + 2x2x2x3x3x5 ¦ 5 * 3^2 * 2^3 ¦ 360 = 2^3 x 3^2 x 5 ¦ 2^3x3^2x5
    - 360 ¦ 8 × 9 × 5 ¦ 2³ × 45 ¦ 2, 3, 5 ¦ 2² × 3² × 5 ¦ 1 × 2³ × 3² × 5

    Write 360 as a product of primes, in index form.
    2³ × 3² × 5
    + 2^3 × 3^2 × 5^1
    - 2 × 2 × 2 × 3 × 3 × 5

    Write an expression for the perimeter.
    2(x + 3) or 2x + 6
    + 6 + 2x ¦ P = 2(3 + x) ¦ (2x + 6) cm ¦ 2x + 6 or 2(x + 3)
    - 2x + 3

    Simplify 4x : 6x
    2 : 3
    + 2:3
    - 4:6 ¦ 3:2

    Which is larger when x = 3: 2x or x²?
    x²
    + x^2
    - 2x ¦ 2x or x²
""")
def test_only_the_form_asked_for_is_right(question, key, answer, expected):
    assert result(question, key, answer) == expected


@pytest.mark.parametrize(
    ("question", "key", "answer", "reason"),
    [
        ("Factorise 4x + 8", "4(x + 2)", "2(2x + 4)", "This is equal, but not fully factorised."),
        ("Expand 2(x + 1)", "2x + 2", "2(x + 1)", "This is equal, but not fully expanded."),
        ("Find 2x + x", "3x", "x + 2x", "This only repeats the question."),
        ("Solve 2x = 6", "x = 3", "x - 3 = 0", "This is not solved yet."),
        ("Solve 2x = 6", "x = 3", "-3", "Check the signs."),
        ("Solve x² = 9", "x = ±3", "3", "This is only part of the answer."),
        ("Solve 2y ≥ 14", "y ≥ 7", "y > 7", "Check whether the end value is included."),
        ("Solve -y < 7", "y > -7", "y < -7", "Check which way the inequality points."),
        ("Find the midpoint", "(1, 2)", "(2, 1)", "Check the order."),
        ("Find the area", "4π cm²", "4π m²", "Right value, wrong unit."),
        ("Expand 2(x + 1)", "2x + 2", "2x + 2 or 2x + 1", "Give one answer, not several."),
    ],
)
def test_the_reason_says_what_to_put_right(question, key, answer, reason):
    assert finding(question, key, answer).reason == reason


@pytest.mark.parametrize(
    ("question", "key", "texts"),
    [
        ("Factorise x² - 1", "(x - 1)(x + 1)", ["fully factorised"]),
        ("Solve x² = 1 by factorising", "x = ±1", ["solved"]),
        ("Expand and simplify 2(x + 1) + x", "3x + 2", ["expanded", "simplified"]),
        ("Make t the subject of v = at", "t = v/a", ["with t as the subject"]),
        ("Give the line in the form y = mx + c", "y = 2x", ["in the form y = mx + c"]),
        ("Differentiate x³. You need not simplify.", "3x²", []),
        ("Simplify your explanation", "plants need light", []),
    ],
)
def test_the_teacher_is_told_only_the_forms_that_apply(question, key, texts):
    assert [demand.text for demand in expression.demands(question, key)] == texts
