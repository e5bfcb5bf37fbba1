"""Equations, inequalities, solutions and other things with several parts."""

from tests.grading.checkers.expression.marking import cases, result


@cases(r"""
    Solve 2x + 3 = 13
    x = 5
    + 5 ¦ x=5 ¦ X = 5 ¦ 5 = x ¦ 5.0 ¦ x = 10/2 ¦ x = +5 ¦ {5}
    - x = -5 ¦ x = 5.1 ¦ 2x + 3 = 13 ¦ 2x = 10 ¦ x - 5 = 0
    +? y = 5
    -? x = (13 - 3)/2

    Solve 3x = 1
    x = 1/3
    + 1/3 ¦ x = ⅓ ¦ x = 2/6 ¦ x = 1/3 or 0.33 ¦ x = 1/3 (0.33)
    + 0.3 recurring ¦ x = 0.33 repeating ¦ 0.(3) ¦ 0.3̇
    +? 0.33 ¦ x = 0.333...
    - 0.3 ¦ 0.34 ¦ 3 ¦ 0.03̇ ¦ 0.34 recurring

    Solve 2x = 5
    x = 2.5
    + 5/2 ¦ 2 1/2 ¦ 2½ ¦ x = 2.50 ¦ 2\frac{1}{2}
    +? x = 2,5
    - 2.54 ¦ 2 ¦ 3 ¦ 25

    Solve 4x = 1
    x = 0.25
    + 1/4 ¦ 25%
    - 0.251 ¦ 51/200

    Write a formula for the cost C.
    C = 5n + 20
    + c = 20 + 5n ¦ C = £5n + £20 ¦ Cost = 5n + 20
    +? T = 5n + 20
    - 5n + 20

    Give an equivalent statement.
    x² = 1
    +? x = ±1
    - x = 1

    Solve x/2 = 600
    (x =) 1200
    + 1200 ¦ x = 1200 ¦ 1.2 x 10^3
    +? x = 1,200
    - 1 ¦ 200

    Find the equation of the line through (0, 1) and (1, 3).
    y = 2x + 1
    + y=1+2x ¦ 2x + 1 = y ¦ y - 2x = 1 ¦ 2y = 4x + 2 ¦ 2x - y + 1 = 0 ¦ y - 3 = 2(x - 1)
    + x = (y-1)/2 ¦ m = 2, c = 1, y = 2x + 1 ¦ y = 2x + c⏎c = 1⏎y = 2x + 1 ¦ f(x) = 2x + 1
    - y = 2x - 1 ¦ x = 2y + 1 ¦ 2x + 1 ¦ y > 2x + 1 ¦ y = y ¦ 0 = 0 ¦ y = mx + c
    - y = 2x + 1 or y = x + 2 ¦ (y - 2x - 1)(y - x) = 0

    Write down the equation of the line of symmetry.
    x = 3
    + x = 3 ¦ 3 = x
    - 3
    -? y = 3

    Write down the equation of the circle.
    (x - 1)² + (y + 2)² = 9
    + x^2 + y^2 - 2x + 4y - 4 = 0 ¦ (y+2)^2 + (x-1)^2 = 3^2
    - (x + 1)² + (y - 2)² = 9 ¦ (x - 1)² + (y + 2)² = 3 ¦ 9

    Form an equation for the cost.
    3x + 5 = 20
    + 20 = 5 + 3x ¦ 3x = 15
    -? x = 5
    - 3x - 5 = 20 ¦ 3x + 5

    Give the curve.
    y = e^x
    + x = ln y ¦ ln y = x
    - y = ln x

    Give the curve.
    y = 12/x
    + xy = 12 ¦ x = 12/y
    - y = 12x

    Differentiate y = x³ + 2x
    dy/dx = 3x² + 2
    + 3x^2+2 ¦ y' = 3x^2 + 2 ¦ f'(x) = 2 + 3x² ¦ \frac{dy}{dx} = 3x^2 + 2 ¦ Dy/dx=3x^2+2
    - 3x^2 ¦ x³ + 2x ¦ 3x² + 2 + c

    f(x) = 2x + 1. Find the inverse function.
    f⁻¹(x) = (x - 1)/2
    + (x-1)/2 ¦ f^-1(x) = x/2 - 1/2 ¦ y = 0.5(x - 1) ¦ f^{-1}(x)=\frac{x-1}{2} ¦ f-1(x) = (x-1)/2
    - x - 1/2 ¦ 1/(2x + 1)

    Find the nth term of 4, 7, 10, 13.
    3n + 1
    + 1+3n ¦ nth term = 3n + 1 ¦ T(n) = 3n+1 ¦ u_n = 4 + 3(n - 1) ¦ 3N+1 ¦ 3 x n + 1 ¦ Un = 3n + 1
    - n + 3 ¦ 3n ¦ 3n + 4 ¦ 16

    Integrate x² + 1
    x³/3 + x + C
    + x^3/3 + x + c ¦ 1/3x^3 + x + k ¦ C + x + x³/3
    - x³/3 + x ¦ x³ + x + C ¦ 2x + C ¦ x³/3 + x + 5

    Find the integral of 1/x.
    ln|x| + c
    + ln|x| + C ¦ ln|2x| + k
    + ln x + c
    - ln|x| ¦ -1/x² + c

    Integrate 2x
    x² (+ c)
    + x^2 ¦ x^2 + C
    - cx²
""")
def test_an_equation_is_right_in_any_arrangement(question, key, answer, expected):
    assert result(question, key, answer) == expected


@cases(r"""
    Solve x² + x - 6 = 0
    x = 2 or x = -3
    + x = -3 or x = 2 ¦ 2, -3 ¦ -3 and 2 ¦ x = 2, -3 ¦ x=2 x=-3 ¦ x = 2⏎x = -3 ¦ {2, -3}
    + x₁ = 2, x₂ = -3 ¦ x1 = -3; x2 = 2 ¦ x ∈ {-3, 2} ¦ x = 2 / x = -3
    + (x - 2)(x + 3) = 0⏎x = 2 or x = -3 ¦ x - 2 = 0 so x = 2, x + 3 = 0 so x = -3 ¦ x = 2 & x = -3
    + a = 1, b = 1, c = -6⏎x = 2 or -3 ¦ Either x = 2 or x = -3 ¦ The roots are 2 and -3
    + x=2 \text{ or } x=-3
    - x = 2 ¦ x = -2 or x = 3 ¦ 2, 3 ¦ 2, -3, 0 ¦ x = ±2 or ±3 ¦ (x - 2)(x + 3) = 0 ¦ 2, 2
    - x = 2 or x = -3 so x = 2 ¦ x - 2 = 0 or x + 3 = 0

    Solve x² = 49
    x = ±7
    + 7 or -7 ¦ +/-7 ¦ x = +-7 ¦ plus or minus 7 ¦ x = \pm 7 ¦ -7, 7
    - 7 ¦ -7 ¦ ±49

    Solve x² - 4x + 1 = 0, giving exact answers.
    x = 2 ± √3
    + 2 + √3, 2 - √3 ¦ x = (4 ± √12)/2 ¦ 2+-sqrt3 ¦ x = ±√3 + 2
    - 2 + √3 ¦ -2 ± √3 ¦ 3.73 and 0.27

    Solve x² + 3x - 6 = 0. Give your answers to 2 decimal places.
    x = 1.37 or x = -4.37
    + 1.37, -4.37
    - 1.37 ¦ 1.38, -4.37 ¦ 1.4, -4.4
    -? 1.372, -4.372

    The length x satisfies x² + x - 6 = 0. Find x.
    x = 2
    + x = 2 or x = -3 so x = 2 ¦ x = 2 cm ¦ x = 2 since x > 0
    +? x = 2, x = -3 (reject)
    - x = 2 or x = -3

    Solve sin x = 0.5 for 0° ≤ x ≤ 360°
    x = 30°, 150°
    + 30,150 ¦ 150° and 30° ¦ x = 30 degrees or x = 150 degrees
    - 30 ¦ 30, 330

    Solve x² + 1 = 0 for real x.
    no real solutions
    + No solution ¦ ∅ ¦ there are no real roots ¦ {}
    - x = 1 ¦ 0

    Solve x + y = 5 and y - x = 1
    x = 2, y = 3
    + y = 3, x = 2 ¦ x=2 and y=3 ¦ (2, 3) ¦ 2, 3 ¦ X=2 Y=3 ¦ (x, y) = (2, 3) ¦ y is 3 and x is 2
    + 2y = 6⏎y = 3⏎x + 3 = 5⏎x = 2 ¦ y = 3 so x = 2 ¦ y = 3 when x = 2
    - x = 3, y = 2 ¦ (3, 2) ¦ 3, 2 ¦ x = 2 ¦ x = 2, y = 4 ¦ x = 2 or 3, y = 2 or 3 ¦ 2

    Solve y = x² and y = 2 - x
    x = 1, y = 1 or x = -2, y = 4
    + (1, 1)(-2, 4)
    + (1, 1) and (-2, 4) ¦ x = -2, y = 4; x = 1, y = 1 ¦ x = 1 or x = -2⏎y = 1 or y = 4
    + x = 1 or -2. When x = -2, y = 4. When x = 1, y = 1
    - x = 1, y = 4 or x = -2, y = 1 ¦ (1, 1) ¦ x = 1 or x = -2

    Find the coordinates of the turning point.
    (2, -3)
    + (2,-3) ¦ x = 2, y = -3 ¦ 2, -3 ¦ The turning point is at (2, −3) ¦ (4/2, -3.0) ¦ P = (2, -3)
    + M(2, -3) ¦ (2; -3)
    - (-3, 2) ¦ (2, 3) ¦ (2, -3, 0) ¦ 2 ¦ (2, -3) or (-2, 3) ¦ [2, -3) ¦ (2, ±3)

    Find the vector a + b.
    3i - 2j
    + <3, -2> ¦ AB = 3i - 2j
    + -2j + 3i ¦ (3, -2) ¦ \binom{3}{-2} ¦ \begin{pmatrix}3\\-2\end{pmatrix} ¦ [3; -2]
    - (-2, 3) ¦ 3i + 2j

    Find the matrix AB.
    [[1, 2], [3, -4]]
    + [1 2; 3 -4] ¦ \begin{bmatrix}1 & 2\\3 & -4\end{bmatrix} ¦ [1, 2; 3, -4] ¦ [[1 2][3 -4]]
    + (1 2⏎3 -4)
    - [[1, 3], [2, -4]] ¦ [[1, 2], [3, 4]] ¦ 1, 2, 3, -4

    List the members of A ∩ B.
    {2, 4, 6}
    + {6,2,4} ¦ 2, 4 and 6 ¦ 2 4 6 ¦ \{2, 4, 6\}
    - {2, 4} ¦ {2, 4, 6, 8}

    Write down the first three terms.
    x, 2x, 4x
    + x, 2x, 4x
    - 4x, 2x, x ¦ x, 2x
""")
def test_every_solution_is_needed_and_no_other(question, key, answer, expected):
    assert result(question, key, answer) == expected


@cases(r"""
    Solve 2y - 3 ≥ 11
    y ≥ 7
    + y>=7 ¦ 7 ≤ y ¦ 7 <= y ¦ y => 7 ¦ Y ⩾ 7 ¦ y \geq 7 ¦ [7, ∞) ¦ y ∈ [7, inf) ¦ {y : y ≥ 7}
    + y is greater than or equal to 7 ¦ 2y ≥ 14⏎y ≥ 7 ¦ 2y >= 14 => y >= 7 ¦ y > 7 or y = 7
    +? at least 7
    - y > 7 ¦ y ≤ 7 ¦ y = 7 ¦ 7 ¦ 7 ≥ y ¦ y ≥ 8 ¦ (7, ∞) ¦ 2y ≥ 14 ¦ 2y - 3 ≥ 11
    - y > 7 or y ≥ 7 ¦ y ≥ 6, y ≥ 7 ¦ y ≥ 7 or y ≤ 7
    -? x ≥ 7

    Write down the inequality on the number line.
    -2 < x ≤ 3
    + 3 ≥ x > -2 ¦ x > -2 and x ≤ 3 ¦ x ≤ 3, x > -2 ¦ (-2, 3] ¦ -2<x<=3 ¦ -4 < 2x ≤ 6
    + {x ∈ ℝ | -2 < x ≤ 3}
    - -2 ≤ x ≤ 3 ¦ -2 ≤ x < 3 ¦ x > -2 or x ≤ 3 ¦ 3 < x ≤ -2 ¦ x ≤ 3 ¦ [-2, 3] ¦ -2 > x ≤ 3

    Solve x² - 3x - 4 > 0
    x < -1 or x > 4
    + x > 4 or x < -1 ¦ x < -1, x > 4 ¦ (-∞, -1) ∪ (4, ∞) ¦ (-inf,-1)U(4,inf)
    + {x: x < -1} ∪ {x: x > 4} ¦ x = -1, x = 4⏎x < -1 or x > 4
    +? x < -1 and x > 4
    - -1 < x < 4 ¦ 4 < x < -1 ¦ x > 4 ¦ x ≤ -1 or x ≥ 4 ¦ (x + 1)(x - 4) > 0 ¦ x = -1 or x = 4

    Give the interval.
    (1, 5)
    + 1 < x < 5 ¦ |x - 3| < 2
    - [1, 5] ¦ 1 ≤ x < 5

    Give the set.
    x² < 2
    + -√2 < x < √2 ¦ 2 - x² > 0
    - x < √2

    State the domain.
    x ≠ 2
    + x != 2 ¦ x < 2 or x > 2 ¦ x ∈ ℝ, x ≠ 2 ¦ ℝ \ {2} ¦ x cannot be 2
    - x = 2 ¦ x > 2 ¦ x ≠ -2

    State the range of f.
    f(x) ≥ 2
    + y ≥ 2 ¦ 2 ≤ f(x) ¦ [2, ∞)
    - x ≥ 2 ¦ f(x) > 2

    Write down the inequalities that define the region.
    x ≥ 0, y > 1, x + y ≤ 5
    + y ≤ 5 - x, 0 ≤ x, y > 1 ¦ x>=0⏎y>1⏎2x+2y<=10
    - x ≥ 0, y ≥ 1, x + y ≤ 5 ¦ x ≥ 0, y > 1 ¦ x ≥ 0, y > 1, x + y ≥ 5
""")
def test_an_inequality_is_right_if_it_gives_the_same_set(question, key, answer, expected):
    assert result(question, key, answer) == expected
