"""Wrong answers that hold the key, or nearly, beside right answers of the same shape."""

import pytest

from grading import Question
from grading.checkers.checking import checked

# A question and its key, then answers: + surely right, - without every mark, ? put to a person,
# > left to the model.
CASES = """
Which hormone lowers blood glucose? ¦ insulin
+ the hormone insulin ¦ lots of insulin ¦ molecules of insulin
- lack of insulin ¦ anything but insulin ¦ apart from insulin ¦ zero insulin

Where is DNA found? ¦ nucleus
+ in the nucleus ¦ inside the nucleus ¦ the nucleus of the cell
- outside the nucleus ¦ next to the nucleus ¦ left of the nucleus ¦ nucleus-free cells
? the wall of the nucleus

PED is 0.4. What is demand? ¦ (price) inelastic
+ inelastic ¦ demand is price inelastic
- perfectly inelastic ¦ almost inelastic ¦ semi-inelastic

Where does the wind blow from? ¦ south-west
+ from the south west
- south-south-west

Name the tense of "She has eaten". ¦ present perfect
+ the present perfect tense
> present perfect continuous

Which vitamin do we get from sunlight? ¦ D
+ 3. D ¦ 3. vitamin D
- 3. C

What causes anaemia? ¦ lack of iron
+ a lack of iron
- iron

Which shape has four equal sides and four right angles? ¦ square
+ a square ¦ square-shaped
- half a square ¦ square-based pyramid

Give the length and width respectively. ¦ 3, 2.5
+ 3 and 2.5
- 2.5, 3
? width 2.5, length 3

Who wrote Macbeth? ¦ Shakespeare
+ 1. Shakespeare ¦ Q1-Shakespeare ¦ Shakespeare himself ¦ a man by the name of Shakespeare
- Shakespeare's wife

Which war ended in 1918? ¦ the Great War
+ the Great War
- the Great Northern War

Does resistance increase or decrease as a wire gets longer? ¦ increases
+ it increases
? increases then decreases

Which gate outputs 1 only when both inputs are 1? ¦ AND
+ an AND gate
- AND or OR

Name CH3CH(OH)CH2CH3 ¦ butan-2-ol
+ 2-butanol
- butanol ¦ butan-2-one ¦ 1-butanol

Which constant links a circle's diameter and circumference? ¦ pi
+ π
- 2pi ¦ 2 pi ¦ 2π

What is 1 + 2? ¦ 3
+ No, 3
- other than 3
? no 3 ¦ x3 ¦ almost 3 ¦ 3 factorial

What current flows? ¦ 3 mA
+ 3 ma ¦ 0.003 A
- 3 MA

What is the latitude of the Tropic of Cancer? ¦ 23.5° N
+ 23.5 degrees north ¦ 23.5°N
- 23.5° S

Put in order, smallest first: 0.5, 0.05, 0.55 ¦ 0.05, 0.5, 0.55
+ 0.05 0.5 0.55 ¦ 0.05 < 0.5 < 0.55
- 0.55, 0.5, 0.05 ¦ 0.5, 0.05, 0.55 ¦ 0.05 > 0.5 > 0.55

Write the next three terms: 2, 4, 6 ¦ 8, 10, 12
+ 8 10 12
- 12, 10, 8

Show the list after one pass of bubble sort: 4, 1, 3 ¦ 1, 3, 4
+ 1, 3, 4
- 3, 1, 4

State the formula for kinetic energy. ¦ KE = 1/2 mv^2
+ KE = mv^2/2
- KE = 1/2 (mv)^2 ¦ 0.5

Write the equation for electrical power. ¦ P = IV
+ power = current x voltage
? power = current x volume

Reflect y = f(x) in the y axis. Give the equation. ¦ y = f(-x)
+ y = f(-x)
- y = -f(x)

The graph of g is moved up by 1. Write the new function. ¦ g(x)+1
+ 1 + g(x)
- gx+1 ¦ g(x+1)

Write the vector. ¦ [1,2,3]
+ (1, 2, 3)
- {1,2,3}

Use "sleep" to say what went on before: Ann ___ for hours. ¦ had been sleeping
+ had been sleeping
- has been sleeping ¦ slept ¦ had been slept

Solve x + 1 = 4 ¦ x = 3
+ 3
- anything but 3
"""


def cases():
    for block in CASES.strip().split("\n\n"):
        head, *lines = block.splitlines()
        for line in lines:
            for answer in line[2:].split(" ¦ "):
                yield *head.split(" ¦ "), answer, line[0]


@pytest.mark.parametrize(("question", "key", "answer", "expected"), list(cases()))
def test_a_near_miss_is_never_surely_right(question, key, answer, expected):
    asked = Question(id="q", question=question, answers=[key])
    findings = checked(asked, asked.key.schemes[0], answer).values()
    assert len(findings) == (0 if expected == ">" else len(asked.key.points))
    is_full = all(finding.earned == 1 for finding in findings)
    is_unsure = any(finding.is_unsure for finding in findings)
    signs = {"+": is_full and not is_unsure, "-": not is_full, "?": is_unsure, ">": not findings}
    assert signs[expected]
