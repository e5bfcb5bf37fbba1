import pytest

from tests.grading.checkers.number.marks import finding, findings, task

ENERGY = "A 1200 kg car moves at 15 m/s. Calculate its kinetic energy."
SWEETS = "Ann has 3 bags of 8 sweets and eats 5. How many sweets are left?"


@pytest.mark.parametrize(
    ("question", "key", "answer"),
    [
        (ENERGY, "135000 J", "KE = 1/2 mv^2\n= 0.5 x 1200 x 15^2\n= 135000 J"),
        (ENERGY, "135000 J", "½ × 1200 kg × (15 m/s)² = 135,000 J = 135 kJ"),
        (ENERGY, "135000 J", "15*15=225, 225*600=135000"),
        (ENERGY, "135000 J", "135 kJ because 15² = 225 and half of 1200 is 600"),
        (ENERGY, "135000 J", "135000 J for a 1200 kg car at 15 m/s"),
        (ENERGY, "135000 J", "1. 15^2 = 225\n2. 0.5 x 1200 = 600\n3. 600 x 225 = 135000"),
        (ENERGY, "135000 J", "E = 135000 J\nCheck: 135000 / 600 = 225"),
        (ENERGY, "135000 J", "135 kJ (1 kJ = 1000 J)"),
        (ENERGY, "135000 J", r"$\frac{1}{2} \cdot 1200 \cdot 15^{2} = \boxed{135000}$"),
        (ENERGY, "135000 J", f"{ENERGY} 135000"),
        (ENERGY, "0.5 × 1200 × 15² = 135 000 J", "135 kJ"),
        (ENERGY, "Ek = ½mv² = 135000 (J)", "135000"),
        (SWEETS, "19", "3 x 8 = 24\n24 - 5 = 19"),
        (SWEETS, "19", "3x8=24-5=19"),
        (SWEETS, "19", "She has 24 sweets and eats 5 so 19 are left"),
        (SWEETS, "19", "19 (24 - 5)"),
        (SWEETS, "19", "19, and 19 + 5 = 24 which is 3 x 8. So the answer is 19"),
        (SWEETS, "19", "The answer is 19. She started with 24."),
        (SWEETS, "19", "18, no wait, 19"),
        (SWEETS, "19", "19 not 24"),
        (SWEETS, "19", "19, she had 24"),
        (SWEETS, "19", "18 or 19, I'll go with 19"),
        (SWEETS, "19", "not sure, maybe 19"),
        (SWEETS, "19", "three times eight is twenty-four so nineteen are left"),
        ("Find the hypotenuse.", "8.6", "c^2 = 74, c = 8.6"),
        ("Give it to 3 s.f.", "8.6 to 8.61", "8.602"),
        ("Solve 3n + 2 = 17.", "5", "3n = 15\nn = 5\n3 × 5 + 2 = 17 ✓"),
    ],
)
def test_the_final_answer_is_found_in_the_working(question, key, answer):
    found = finding(question, key, answer)
    assert (found.earned, found.is_unsure) == (1, False)


@pytest.mark.parametrize(
    "answer",
    [
        "19 or 20",
        "20 or 19",
        "19, maybe 20",
        "19 (or 18)",
        "17, 18, 19",
        "19 20 21",
        "18\n20\n19",
        "18? 19?",
        "x = 18, x = 19",
        "it could be 18, it could be 19",
        "between 15 and 19",
        "15-19",
        "24 - 5 = 19 or 24 + 5 = 29",
        "24 + 5 = 29 or 24 - 5 = 19",
        "not 19",
        "anything but 19",
        "it isn't 19",
        "19 is wrong",
        "more than 19",
        "19 or more",
        "< 19",
        "24 - 5 = 19, 19 x 3 = 57",
        "24 - 5 = 19 + 3 = 22",
        "24 - 5 = 19\n19 - 5",
        "19, sorry I mean 18",
        "24 - 5 = 19 so the answer is 20",
        "20 because 24 - 5 = 19",
        "24 - 5",
        "19 + 1",
        SWEETS,
    ],
)
def test_a_right_number_that_is_not_the_answer_earns_nothing(answer):
    assert not finding(SWEETS, "19", answer).earned


def test_the_evidence_is_the_final_answer_as_typed():
    answer = "½ × 1200 × 15²  =  1.35×10⁵ J ✓"
    ((start, end),) = finding(ENERGY, "135000 J", answer).evidence
    assert answer[start:end] == "1.35×10⁵ J"


@pytest.mark.parametrize(
    ("answer", "is_unsure"),
    [
        ("0.5 x 1200 x 15^2 = 13500 J", True),
        ("15 x 15 = 215\n600 x 215 = 129000 J", True),
        ("0.5 x 1200 x 15^2", True),
        ("0.5 x 1.2 x 15^2 = 135 J", True),
        ("1200 x 15 = 18000 J", False),
        ("13500 J", False),
    ],
)
def test_right_working_with_no_marks_of_its_own_goes_to_the_teacher(answer, is_unsure):
    found = finding(ENERGY, "135000 J", answer, marks=3)
    assert (found.earned, found.is_unsure) == (0, is_unsure)


@pytest.mark.parametrize(
    ("answer", "earned"),
    [
        ("0.5 x 1200 x 15^2 = 13500 J", [1, 1, 0]),
        ("15*15*1200/2 = 1350", [1, 1, 0]),
        ("1200 × 225 ÷ 2 = 140000", [1, 1, 0]),
        ("1200 x 15² = 270000 J", [1, 0, 0]),
        ("v squared is 225", [1, 0, 0]),
        ("135000 N", [1, 1, 0]),
        ("0.5 x 1200 x 15 = 9000", [0, 0, 0]),
        ("200, 225, 250", [0, 0, 0]),
        ("1200 15", [0, 0, 0]),
    ],
)
def test_a_step_is_the_same_calculation_in_any_order_or_its_value(answer, earned):
    asked = task(ENERGY, "135000 J", steps=["15² (= 225)", "½ × 1200 × 15²"])
    assert [each.earned for each in findings(asked, answer)] == earned


@pytest.mark.parametrize(
    ("step", "answer", "earned"),
    [
        ("2 min = 120 s", "600 / 120 = 50", 1),
        ("2 min = 120 s", "600 / 2 min = 300", 0),
        ("π × 5²", "3.14 x 25 = 75.5", 1),
        ("√(3² + 4²)", "sqrt(9+16) = 6", 1),
        ("15% of 80", "0.15 * 80 = 14", 1),
        ("10 × sin 30", "sin(30) x 10 = 4", 1),
        ("20 − 35", "20 - 35 = -5", 1),
        ("20 − 35", "35 - 20 = 15", 0),
        ("600 ÷ 2", "600 ÷ 2", 0),
    ],
)
def test_steps_in_other_notations(step, answer, earned):
    asked = task("It goes 600 m in 2 min. Is 600 ÷ 2 its speed?", "5 m/s", steps=[step])
    assert findings(asked, answer)[0].earned == earned


@pytest.mark.parametrize(
    ("answer", "earned"),
    [
        ("mean = 5, range = 8", [1, 1]),
        ("The range is 8 and the mean is 5", [1, 1]),
        ("5, 8", [1, 1]),
        ("8, 5", [0, 0]),
        ("mean = 20/4 = 5\nrange = 9 - 1 = 8", [1, 1]),
        ("mean = 8, range = 5", [0, 0]),
        ("mean 5, range 7", [1, 0]),
        ("6 and 8", [0, 1]),
        ("4, 5, 6, 8", [0, 0]),
    ],
)
def test_each_of_several_answers_has_its_own_value(answer, earned):
    asked = task("Find the mean and range of 1, 3, 7 and 9.", "mean = 5", "range = 8")
    assert [each.earned for each in findings(asked, answer)] == earned


def test_other_numbers_may_follow_where_the_answer_makes_other_points():
    asked = task("How many chambers has the heart? Say why.", "4", is_whole=False)
    assert findings(asked, "There are 4. Blood goes through it 2 times")[0].earned


@pytest.mark.parametrize("is_whole", [True, False])
def test_a_division_that_is_worked_out_wrongly_earns_only_its_method(is_whole):
    asked = task("Find the speed.", "12.5 m/s", steps=["100 / 8", "12.5"], is_whole=is_whole)
    assert [each.earned for each in findings(asked, "100/8 = 11.5 m/s")] == [1, 0, 0]
    assert [each.earned for each in findings(asked, "100/8 = 12.5 m")] == [1, 1, 0]
