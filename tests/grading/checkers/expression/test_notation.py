"""The ways in which students type maths, and the words that they put round it."""

from tests.grading.checkers.expression.marking import cases, result


@cases(r"""
    Give an expression.
    3x^2 - 2x + 1
    + 3x² − 2x + 1 ¦ 3*x**2-2*x+1 ¦ 3X^2 - 2X + 1 ¦ 3 × x² – 2·x + 1 ¦ 1 - 2x + 3xx
    + $3x^{2} - 2x + 1$ ¦ \(3\cdot x^2-2x+1\) ¦ \boxed{3x^2 - 2x + 1} ¦ **3x^2 - 2x + 1**
    + 3x squared minus 2x plus 1 ¦ ３ｘ^２－２ｘ＋１ ¦ 3𝑥² − 2𝑥 + 1 ¦ 3 x^2 - 2 x + 1
    + x(3x - 2) + 1 ¦ x\left(3x-2\right)+1 ¦ x[3x - 2] + 1 ¦ 3x^2 + -2x + 1
    +? 3x2 - 2x + 1 ¦ 1 + x(3x - 2
    - 3x^2 + 2x + 1 ¦ 3x^3 - 2x + 1 ¦ (3x)^2 - 2x + 1 ¦ 3y^2 - 2y + 1 ¦ 3x^2 - 2x ¦ 2

    Give an expression.
    x/2 + 3
    + 1/2x + 3 ¦ ½x + 3 ¦ 0.5x+3 ¦ .5x + 3 ¦ \frac{x}{2} + 3 ¦ \frac12 x+3 ¦ x ÷ 2 + 3
    + (x+6)/2 ¦ 1/2(x + 6) ¦ x over 2 plus 3 ¦ \dfrac{x+6}{2}
    - x+6/2 ¦ x/(2+3) ¦ 2/x + 3 ¦ 1/(2x) + 3

    Give an expression.
    3/(2x)
    + 3/(2x) ¦ 1.5/x ¦ 3 ÷ 2x ¦ 3/2 x^-1 ¦ 1.5x⁻¹ ¦ 1½/x ¦ 3/2/x
    +? 3/2x
    - 3x/2 ¦ (3/2)x ¦ 3/2 x

    Give an expression.
    2e^(2x)
    + 2e^2x ¦ 2exp(2x) ¦ 2e^{2x} ¦ 2e²ˣ ¦ 2(e^x)^2 ¦ 2E^(2X)
    - 2e^x ¦ e^(2x) ¦ 2xe^2 ¦ 2e^(2+x)

    Give an expression.
    √x
    + sqrt(x) ¦ sqrt x ¦ root x ¦ the square root of x ¦ x^(1/2) ¦ x^0.5 ¦ x^½ ¦ \sqrt{x} ¦ x/√x
    +? x^1/2
    - x ¦ x^2 ¦ ∛x ¦ -√x ¦ 1/√x

    Give an expression.
    x^(2/3)
    + ∛(x²) ¦ \sqrt[3]{x^2} ¦ (cbrt(x))^2 ¦ ³√x²
    - x^(3/2)

    Give an expression.
    sin 2x
    + sin(2x) ¦ Sin2x ¦ 2sinxcosx ¦ 2 sin x cos x ¦ 2\sin x\cos x ¦ 2tan(x)/(1+tan²x)
    - 2sin x ¦ sin²x ¦ sin(x^2) ¦ cos 2x ¦ x sin 2

    Give an expression.
    cos²θ
    + cos^2 θ ¦ cos(theta)^2 ¦ 1 - sin^2(\theta) ¦ (1 + cos2θ)/2 ¦ 1/sec²θ
    - cos θ² ¦ cos 2θ

    Give an expression.
    arcsin(x)
    + sin^-1(x) ¦ sin⁻¹x ¦ asin(x) ¦ \sin^{-1} x
    - 1/sin x

    Give an expression.
    log₂(x) + 3
    + log_2(8x) ¦ log2(x) + 3 ¦ \log_{2} x + 3 ¦ ln(x)/ln(2) + 3
    - log(x) + 3 ¦ log₂(x + 3)

    Give an expression.
    2 ln x
    + ln(x^2) ¦ 2lnx ¦ 2ln|x|
    +? 2log(x)
    - ln(2x) ¦ (ln x)^2

    Give an expression.
    |x - 7|
    + abs(x-7) ¦ |7 - x| ¦ √((x-7)²) ¦ \left|x-7\right|
    - x - 7 ¦ 7 - x ¦ |x| - 7 ¦ |x + 7|

    Give an expression.
    |x - y|
    + |y - x|
    - ||x| - |y|| ¦ |x + y|

    Give an expression.
    xy
    + yx ¦ x*y ¦ XY
    -? |xy|

    Give an expression.
    n(n - 1)
    + n!/(n-2)! ¦ n² - n
    - n! ¦ n!/(n-1)!

    Give an expression.
    m₁v₁ + m₂v₂
    + m_1 v_1 + m_2 v_2 ¦ m1v1 + m2v2 ¦ v_{2}m_{2} + m_{1}v_{1}
    - m₁v₂ + m₂v₁ ¦ 2mv

    Give an expression.
    π(R² - r²)
    + πR^2 - πr^2 ¦ pi(R-r)(R+r) ¦ \pi R^2 - \pi r^2
    - π(r² - R²) ¦ 0

    Give an expression.
    4/3πr^3
    + (4πr³)/3 ¦ 4pir^3/3 ¦ V = 4/3 pi r^3 ¦ 4/3 x pi x r^3
    - 4πr^2 ¦ 4/(3πr^3)

    Work out (1 + 2i)(3 - i).
    5 + 5i
    + 5i + 5 ¦ 5(1+i) ¦ 5 + √-25
    - 5 - 5i ¦ 10 ¦ (1 + 2i)(3 - i)

    Describe the new graph.
    y = f(x + 2)
    + y = f(2 + x) ¦ f(x+2)
    - y = f(x) + 2 ¦ y = f(x - 2) ¦ y = fx + 2f

    Give an expression.
    (x - a)^6000
    + (a - x)^6000
    - (a - x)^5999 ¦ (x + a)^6000

    Give an expression.
    (-1)^(n+1)
    + (-1)^(n-1) ¦ -(-1)^n
    - (-1)^n

    Give the value.
    2147483647√2
    + √2 × 2147483647
    - 2147483648√2

    State the equation that links force, mass and acceleration.
    F = ma
    + f=ma ¦ F = m x a ¦ ma = F ¦ a = F/m ¦ force = mass x acceleration
    + Force equals mass times acceleration ¦ acceleration = force / mass
    - F = m/a ¦ force = mass / acceleration ¦ m = Fa ¦ F = m + a ¦ ma

    Give the formula for kinetic energy.
    Ek = ½mv²
    + KE = 1/2 x m x v^2 ¦ E = 1/2mv^2 ¦ E_k = mv²/2 ¦ 0.5mv² ¦ 0.5 x mass x speed squared
    - Ek = mv² ¦ Ek = (½mv)²

    Give the formula.
    a² + b² = c²
    + a squared plus b squared equals c squared ¦ C^2 = A^2 + B^2
    +? c = √(a² + b²)
    - a + b = c

    Write down the equation for the final velocity.
    v = u + at
    + v = at + u ¦ V=U+AT ¦ a = (v-u)/t ¦ at = v - u
    - v = u - at ¦ v = ut + a
""")
def test_maths_is_read_as_students_type_it(question, key, answer, expected):
    assert result(question, key, answer) == expected


@cases(r"""
    Solve 2x + 3 = 13
    x = 5
    + The answer is 5 ¦ so x = 5. ¦ I think it's 5 ¦ x is 5 ¦ x equals five ¦ Ans: x=5 ¦ answer = 5
    + 2x = 10 ⏎x = 5 ¦ 2x = 10, x = 5 ¦ 2x=10 so x=5 ¦ 2x = 10 => x = 5 ¦ 2x=10 → x=5 ¦ 2x=10 x=5
    + x = (13-3)/2 = 5 ¦ 13 - 3 = 10, 10 ÷ 2 = 5 ¦ 2x + 3 = 13⏎2x = 10⏎x = 10/2⏎x = 5
    + x = 5 because 2×5 + 3 = 13 ¦ x = 5 (2×5+3 = 13) ¦ x=5⏎2(5) + 3 = 13
    + 5 is the value of x ¦ The value of x is 5 ¦ a) x = 5 ¦ x = 5 🙂
    +? x = 5, not 6 ¦ x = 6, no wait, x = 5 ¦ x = 5! ¦ half of 5 ¦ 6⏎5
    - x is not 5 ¦ not x = 5 ¦ x ≠ 5 ¦ x = 5 is wrong ¦ anything except 5 ¦ it can't be 5
    - x = 5 or 6 ¦ 4, 5, 6 ¦ x = 4 or maybe x = 5 ¦ x = 4⏎x = 5 ¦ x = ±5 ¦ x > 5 ¦ less than 5
    - x = 5⏎so x = 8 ¦ 2x = 5 ¦ 3:5 ¦ I don't know ¦ x ¦ 5x ¦ 55 ¦ minus 5 ¦ 5²
    - x = 4 = 5 ¦ 1 2 3 4 5
    -? twenty five ¦ 5 million ¦ x = 5 + ¦ x = )5(

    Expand and simplify 3(x + 2) + 2(x - 1)
    5x + 4
    + 3x + 6 + 2x - 2 = 5x + 4 ¦ 3x+6+2x-2⏎=5x+4 ¦ = 5x + 4 ¦ It simplifies to 4 + 5x
    + 3(x+2) = 3x+6, 2(x-1) = 2x-2, 5x+4 ¦ 3(x + 2) + 2(x - 1) = 5x + 4 ¦ 3x+6+2x-2 -> 5x+4
    +? 5x + 3⏎5x + 4
    - 5x + 4 or 5x + 5 ¦ 5x + 3, 5x + 4 ¦ 5x + 4 = 9x ¦ 5x + 4 = 0 ¦ not 5x + 4 ¦ x + 1 = 5x + 4
""")
def test_the_final_answer_is_found_among_words_and_working(question, key, answer, expected):
    assert result(question, key, answer) == expected
