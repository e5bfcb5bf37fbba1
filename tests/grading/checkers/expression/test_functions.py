"""Functions, matrices and sets, as computer algebra systems and LaTeX write them."""

from tests.grading.checkers.expression.marking import cases, result


@cases(r"""
    Give your answer.
    floor(x) + 1
    + floor(x + 1) ¦ \lfloor x \rfloor + 1 ¦ 1 + ⌊x⌋ ¦ 1 - ceiling(-x)
    - x + 1 ¦ ⌈x⌉ + 1 ¦ floor(x)
    -? floor(x, 1)

    Give your answer.
    \binom{n}{2}
    + n(n-1)/2 ¦ binomial(n, 2) ¦ nCr(n,2) ¦ factorial(n)/(2(n-2)!)
    - n(n+1)/2 ¦ n/2 ¦ \binom{n}{3}

    Give the translation vector.
    \binom{5}{2}
    + (5, 2) ¦ \binom{5}{2} ¦ [5, 2]
    - \binom{5}{3} ¦ 10

    Give your answer.
    max(x, y)
    + max(y, x) ¦ (x + y + |x - y|)/2 ¦ -min(-x, -y)
    - min(x, y) ¦ x + y

    Give your answer.
    gcd(12, 18)x
    + 6x ¦ lcm(2, 3)x
    - 12x ¦ gcd(6.5, 6)x

    Give your answer.
    log(x, 2) + root(x, 3)
    + ln(x)/ln(2) + pow(x, 1/3)
    - log(x) + √x

    Give your answer.
    %e^(%i*%pi/2) + conjugate(1 + i)
    + 1 ¦ 100%
    - 1 + 2i

    Give your answer.
    abs(x + 5000)
    - x + 5000

    Give your answer.
    x_{n+1} = x_n^2
    + x_n^2 = x_{n+1}
    - x_{n+1} = x_n

    Find the inverse matrix.
    1/2 matrix([2, 4], [6, 8])
    + [[1, 2], [3, 4]] ¦ (1 2; 3 4) ¦ -matrix([-1, -2], [-3, -4])
    + \left[\begin{array}{cc}1&2\\3&4\end{array}\right]
    + \frac{1}{4}\begin{pmatrix}4&8\\12&16\end{pmatrix}
    - matrix([2, 4], [6, 8]) ¦ (1 3; 2 4)

    Give your answer.
    vector(2, 4)
    + (2, 4) ¦ 2(1, 2) ¦ \binom{2}{4}
    - (4, 2) ¦ 3(1, 2)

    Find the vector.
    2i - 3k
    + (2, 0, -3)
    - (2, -3, 0)

    State the distribution.
    X ~ B(10, 0.3)
    + B(10, 0.3) ¦ Y ~ B(10, 3/10)
    - B(0.3, 10)
    -? X ~ N(10, 0.3)

    State the alternative hypothesis.
    H1: μ > 50
    + mu > 50 ¦ H1: μ > 50
    - H1: μ ≥ 50

    Write this in symbols.
    y ∝ x²
    + y = kx² ¦ y \propto x^2
    - y ∝ 1/x² ¦ y = x²

    Find the first three terms of the expansion.
    1 - x + x² + ...
    + 1 - x + x^2 ¦ 1 - x + x² - …
    - 1 + x + x² + ...

    Find the exact value of sin 60°.
    √3/2
    - cos 30°

    Add the fractions.
    (x - 5)/(x² - 1)
    + (x - 5) / (x + 1) (x - 1)

    Give the interval.
    ]2, 5]
    + 2 < x ≤ 5 ¦ (2, 5] ¦ ]2;5]
    - [2, 5] ¦ ]2, 5[ ¦ [2, 5[

    Describe the shaded region in set notation.
    (A ∪ B)'
    + (B ∪ A)' ¦ A' ∩ B' ¦ A' n B' ¦ (A u B)' ¦ B' \cap A'
    - A ∪ B ¦ A' ∪ B' ¦ (A ∩ B)' ¦ A' ¦ A' ∩ B' ∩ C
""")
def test_functions_and_collections_are_worked_out(question, key, answer, expected):
    assert result(question, key, answer) == expected


@cases("""
    Give your answer.
    x = 1 and y = 2
    + y = 2 and x = 1 ¦ x = 1, y = 2
    - x = 1 or y = 2

    Give your answer.
    x > 0 and y > 0
    + y > 0, x > 0
    - x > 0 or y > 0

    Solve xy = 0
    x = 0 or y = 0
    + y = 0 or x = 0
""")
def test_or_is_not_and(question, key, answer, expected):
    assert result(question, key, answer) == expected
