import pytest

from grading import InputError
from grading.authoring import parse_question, warnings_for


def parse(typed, asked="Why?"):
    return parse_question("q", asked, typed)


@pytest.mark.parametrize(
    ("typed", "marks"),
    [
        ("scheme: light; water / H2O; 5 km/h", 3),
        ("Mark scheme:\n- light\n- water / H2O\n- 5 km/h", 3),
        ("Points\u00a0: • light • water / H2O • 5 km/h", 3),
        ("all of these: light; water / H2O; 5 km/h;", 3),
        ("any 2 of: light; water / H2O; 5 km/h", 2),
        ("Any two: light; water / H2O; 5 km/h", 2),
        ("any two of light; water / H2O; 5 km/h", 2),
        ("Any two of the following\r\n1. light\r\n2) water / H2O\r\n3. 5 km/h", 2),
        ("scheme: one from: light; water / H2O; 5 km/h", 1),
        ("points: light (2 marks); water / H2O; 5 km/h [0.5 marks]", 3.5),
    ],
)
def test_ways_to_type_a_scheme(typed, marks):
    question = parse(typed)
    assert [p.wordings for p in question.key.listed] == [("light",), ("water", "H2O"), ("5 km/h",)]
    assert (question.marks, question.key.models) == (marks, ())


@pytest.mark.parametrize(
    "typed",
    [
        "It is cheap; it lasts / wears well.",
        "for (i = 0; i < n; i++) { total += i; }",
        "Any two of the sides are equal; so are two angles.",
        "Any two points define a line.",
        "Points on a line are collinear; others are not.",
        "Two of them are magnetic",
        "12",
    ],
)
def test_prose_and_code_stay_a_model_answer(typed):
    question = parse(typed)
    assert (question.answers, question.key.listed, question.marks) == ((typed,), (), 1)


def test_brackets_and_minus_signs_belong_to_a_point():
    assert [p.text for p in parse("points: -5; f(a; b); -x").key.listed] == ["-5", "f(a; b)", "-x"]


def test_any_two_stays_two_whatever_the_question_is_worth():
    question = parse("any two: a; b; c; d", "Name two. (4 marks)")
    assert (question.question, question.marks, question.key.listed[0].weight) == ("Name two.", 4, 2)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("points:", "lists 1 to 50 points"),
        ("any 3 of: a; b", "asks for any 3 points, but lists 2"),
        ("points: a (0 marks)", "lists 1 to 50 points"),
        (" ", "needs a model answer"),
        ("a" * 9000, "longer than 8,192 characters"),
    ],
)
def test_a_fault_is_explained(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse(typed)


@pytest.mark.parametrize(
    ("asked", "typed"),
    [
        ("Warum ist der Himmel blau?", "Das Licht wird in der Luft gestreut."),
        ("¿Cuál es la capital de Francia?", "París"),
        ("Mikä on Suomen pääkaupunki?", "Helsinki"),
        ("Что такое вода?", "H2O"),
        ("Put it into French.", "Le chat est sur la table."),
    ],
)
def test_a_language_that_the_grader_reads_gets_no_warning(asked, typed):
    assert warnings_for(parse(typed, asked)) == []


def test_a_language_that_it_cannot_read_gets_one():
    question = parse("Pwmpio gwaed o amgylch y corff", "Beth yw swyddogaeth y galon?")
    assert "a language that the grader cannot read" in warnings_for(question)[0]


@pytest.mark.parametrize(
    ("language", "count"), [("cy", 1), ("de", 0), ("en-GB", 0), ("English", 0)]
)
def test_a_declared_language_is_believed(language, count):
    assert len(warnings_for(parse("4").model_copy(update={"language": language}))) == count


@pytest.mark.parametrize(
    ("listed", "points"),
    [
        ("light, water or air", ["light", "water", "air"]),
        ("light, water, and air", ["light", "water", "air"]),
        (
            "1,000 lux, gas (CO2, O2), heat and light",
            ["1,000 lux", "gas (CO2, O2)", "heat", "light"],
        ),
        ("warm, wet air; light and heat", ["warm, wet air", "light and heat"]),
    ],
)
def test_commas_part_a_choice_that_has_no_other_separator(listed, points):
    assert [point.text for point in parse(f"any two of: {listed}").key.listed] == points


def test_a_question_whose_text_gives_another_worth_gets_a_warning():
    question = parse("It spins.").model_copy(update={"question": "Why is it? (3 marks)"})
    assert warnings_for(question) == [
        "Its text says that it is worth 3, but it is marked out of 1."
    ]
    assert warnings_for(question.model_copy(update={"marks": 3})) == []


def test_a_letter_that_names_no_option_gets_a_warning():
    asked = "Which is a gas?\nA. iron\nB. neon"
    assert warnings_for(parse("E", asked)) == ["The key 'E' names none of the question's options."]
    assert warnings_for(parse("B", asked)) == []


@pytest.mark.parametrize("typed", ["E", "E (1)", "B and E", "C - argon", "A - neon", "argon"])
def test_a_key_that_names_no_option_is_warned_of(typed):
    [warning] = warnings_for(parse_question("q", "Which is a gas?\nA. iron\nB. neon", typed))
    assert "names none of the question's options" in warning
