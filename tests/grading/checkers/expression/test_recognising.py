"""Which keys are taken for algebra."""

import subprocess
import sys

import pytest

from grading.checkers import expression


def listed(text):
    return [key.strip() for line in text.strip().splitlines() for key in line.split("¦")]


@pytest.mark.parametrize(
    "key",
    listed(r"""
        3x ¦ 2x + 1 ¦ 4n - 3 ¦ x^2 ¦ a²b ¦ (x + 1)(x - 2) ¦ 5(t - 2) ¦ a + b ¦ x/2 + 1 ¦ 2√3 ¦ 12π
        x = 5 ¦ x = -3 or x = 2 ¦ x = 2, y = 3 ¦ y = 2x + 1 ¦ F = ma ¦ V = IR ¦ E = mc² ¦ PV = nRT
        y ≥ 7 ¦ -2 < x <= 3 ¦ [0, 5) ¦ (2, -3) ¦ {1, 2, 3} ¦ (-∞, 2) ¦ sin x ¦ 2cos2x ¦ ln 2 ¦ e^x
        \frac{x}{2} + 1 ¦ $x^2 - 1$ ¦ 3 + 4i ¦ dy/dx = 2x ¦ f(x) = 3x ¦ Area = 6x + 3 ¦ 36π cm²
        2x + 6 oe ¦ (y =) 3x + 2 ¦ x = 40° ¦ v = fλ ¦ Q = mcΔT ¦ a² + b² = c² ¦ 2(x + 3) or 2x + 6
        y = mx + c ¦ s = ut + ½at² ¦ 3m + 2 ¦ P = 2l + 2w ¦ A = πr² ¦ x = ±4 ¦ Ek = ½mv² ¦ 2a + 3b
        sinx + xcosx ¦ 2 pi r ¦ ax + 3 ¦ 3abc + 1 ¦ 2 root 3 ¦ sqrt(x) + 1
        a/b ¦ x - y ¦ -x ¦ n! ¦ m*g*h ¦ P*V/(R*T) ¦ 3*k ¦ (a, b) ¦ %pi/4 ¦ \infty ¦ \frac{a}{b}
        floor(x) ¦ max(x, y) ¦ matrix([1,2],[3,4]) ¦ \sqrt[3]{x} ¦ \mathbb{R} ¦ ]0, 1[ ¦ A ∩ B'
        (x + 7)(x - 7) either order ¦ speed = distance / time ¦ mass x velocity
        rate = k[A][B]² ¦ Kc = [HI]²/[H2][I2] ¦ pH = -log[H+] ¦ pressure = force / area or P = F/A
    """),
)
def test_algebra_is_recognised(key):
    assert expression.recognises(key, "What is the answer?")


@pytest.mark.parametrize(
    "key",
    listed(r"""
        No ¦ He ¦ A ¦ I ¦ x ¦ pi ¦ sin ¦ log ¦ cost ¦ sing ¦ tank ¦ root ¦ root hair ¦ tan lines
        cat ¦ DNA ¦ a cat ¦ x-ray ¦ X-rays ¦ e-mail ¦ T-cell ¦ and/or ¦ N/A ¦ I/O ¦ AC/DC ¦ A, C
        3D ¦ 4K ¦ 5G ¦ 1990s ¦ 2nd ¦ 9am ¦ B12 ¦ mp3 ¦ R2-D2 ¦ WW2 ¦ Ctrl+C ¦ A+ ¦ C++ ¦ 5 a day
        42 ¦ 3/4 ¦ 2^5 ¦ 1939-1945 ¦ 3:1 ¦ 50% ¦ 5 kg ¦ 12 m/s ¦ 9.8 m/s² ¦ 20 cm² ¦ 3 x 10^8
        m/s ¦ m/s^2 ¦ kg/m³ ¦ km/h ¦ 30°C ¦ 6 V ¦ 2 A ¦ v = 12 m/s ¦ 5m ¦ mol/dm³ ¦ 4 x 5 ¦ 1, 2, 3
        H2O ¦ CO₂ ¦ NaCl ¦ 2H2 + O2 -> 2H2O ¦ Na+ ¦ Fe³⁺ ¦ C + O2 = CO2 ¦ Ca(OH)2 ¦ 1s² 2s² 2p⁶
        print(x) ¦ x == 5 ¦ i++ ¦ x += 1 ¦ x = x + 1 ¦ a[0] ¦ =A1+B1 ¦ O(n^2) ¦ len(s) ¦ x = "a"
        mass / weight ¦ speed / velocity ¦ mitosis = growth / repair ¦ horse x donkey = mule
        energy - the ability to do work ¦ mass per unit volume ¦ force = a push or a pull
        glucose + oxygen ¦ it is less than 7 ¦ less than 7 ¦ pH < 7
        No - it sinks ¦ Yes - it is ¦ no - 5 ¦ it stands ¦ single-use ¦ Bot API ¦ 2-way ¦ the costs
        the root of the plant ¦ one or two ¦ je suis ¦ to be ¦ a or b ¦ no ¦ Tt x Tt ¦ XX, XY
        The area is 2x because it doubles ¦ negative ¦ plus ¦ over ¦ log in ¦ i.e.
        le/la ¦ un/une ¦ n/a ¦ y/n ¦ hi! ¦ co-op ¦ floor ¦ set ¦ max ¦ any order ¦ 2x ⊕ 3y
        -ly ¦ -e ¦ a-b-a-b ¦ sh-i-p ¦ ls -l ¦ area = distance / displacement
        high pressure = small area / large force
    """),
)
def test_words_quantities_chemistry_and_code_are_not(key):
    assert not expression.recognises(key, "What is the answer?")


@pytest.mark.parametrize(
    ("question", "key", "expected"),
    [
        ("Write an expression for the cost of m pens.", "5m", True),
        ("What is 2m + 3m?", "5m", True),
        ("How long is the rope?", "5m", False),
        ("What are the roots of x² - 5x + 6?", "2 and 3", True),
        ("In Python, store 5 in x.", "x = 5", False),
        ("Give the electron configuration of lithium.", "1s2 2s1", False),
    ],
)
def test_the_question_settles_a_key_that_could_be_either(question, key, expected):
    assert expression.recognises(key, question) is expected


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Simplify a × b", True),
        ("Solve 3x = 12", True),
        ("Simplify √50", True),
        ("Write 60 as a product of its prime factors.", True),
        ("Simplify 12/16", False),
        ("Solve this riddle: what has keys but no locks?", False),
        ("Expand the abbreviation CPU.", False),
        ("Why do metals expand when heated?", False),
        ("Name a factor that limits photosynthesis.", False),
    ],
)
def test_a_command_calls_for_algebra_only_beside_algebra(question, expected):
    assert expression.is_asked_for(question) is expected


def test_reading_a_key_does_not_load_sympy():
    script = (
        "import sys; from grading.checkers import expression as e;"
        "assert e.recognises('(x+1)(x+2)', '') and e.demands('Factorise', '(x+1)(x+2)');"
        "assert not {'sympy', 'mpmath'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
