"""Keys that are a verdict, a symbol, a date or a list, as imported banks are full of."""

import pytest

from grading import InputError, MarkedAnswer, Point, Question, WrongIdea
from grading.authoring import parse_question


def ask(question, *answers, **fields):
    return Question(id="q", question=question, answers=answers, **fields)


MOON = ask("Is the Moon a planet?", "No")
BATS = ask("True or false: bats are mammals.", "True")
SODIUM = ask("What is the symbol of a sodium ion?", "Na+")
BULB = ask("Which bulb stays lit?", "B")
LARGER = ask("Which is larger, 7 or 12?", "12")
HASTINGS = ask("On what date was the Battle of Hastings?", "14 October 1066")
PLANETS = ask("Name the first three planets, in order.", "Mercury, Venus, Earth")
SLICES = ask("What fraction of the cake is left?", "3/8")
MOONS = ask("How many moons does Venus have?", "0")


@pytest.mark.parametrize(
    ("question", "right", "not_right"),
    [
        (
            MOON,
            ["nope", "no it is a moon", "It isn't", "The Moon is not a planet"],
            ["yes", "It is"],
        ),
        (MOON, ["False", "N"], ["no idea", "no or yes", "yes, no doubt about it"]),
        (BATS, ["T", "yes", "That's true, they have fur"], ["F", "not true", "true/false"]),
        (SODIUM, ["Na+", "it's Na+"], ["Na", "N", "Na+ or K+"]),
        (BULB, ["b", "Bulb B"], ["A", "A and B"]),
        (LARGER, ["twelve", "12 is larger"], ["7", "7 is larger"]),
        (LARGER, ["It is 12."], ["112 is larger", "-12", "12.5 is larger"]),
        (SLICES, ["0.375", "3/8 of the cake is left"], ["8/3", "13/8", "8/3 of the cake"]),
        (HASTINGS, ["October 14, 1066"], ["1066", "14 October 1166"]),
        (PLANETS, ["mercury then venus then earth"], ["Earth, Venus, Mercury"]),
        (MOONS, ["none", "it has no moons"], ["no idea", "one"]),
    ],
)
def test_a_short_key_takes_its_equivalents_and_nothing_else(grader, question, right, not_right):
    accepted = [a for a in right + not_right if grader.grade(question, a).verdict == "correct"]
    assert accepted == right


GASES = "Which gas do plants absorb?\nA) Oxygen\nB) Nitrogen\nC) Carbon dioxide\nD) Argon"
NEEDS = "any three from: light; water; carbon dioxide; warmth"


@pytest.mark.parametrize(
    ("question", "key", "marks"),
    [
        (GASES, "C", {"c": 1, "carbon dioxide": 1, "A or C": 0, "nitrogen": 0}),
        ("Which king had six wives?", "Henry VIII", {"Henry the 8th": 1, "Henry VII": 0}),
        ("Which mammal barks?", "sea lion", {"sea lions": 1, "lion": 0}),
        (
            "Name three things that plants need.",
            NEEDS,
            {
                "light, CO2, water": 3,
                "light, water, music": 2,
                "light water warmth tea jam rice": 0,
            },
        ),
    ],
)
def test_a_typed_key_is_marked_by_its_kind(grader, question, key, marks):
    asked = parse_question("q", question, key)
    assert {answer: grader.grade(asked, answer).marks for answer in marks} == marks


def test_a_listed_wrong_answer_earns_nothing_however_near_it_is(grader):
    question = ask(
        "How was the king laid to rest?", "entombed", wrong=[WrongIdea(id="w", text="buried")]
    )
    grade = grader.grade(question, "Buried.")
    assert (grade.marks, [idea.id for idea in grade.wrong]) == (0, ["w"])


def test_an_answer_listed_for_part_marks_earns_only_those(grader):
    points = [Point(id="a", text="Charles Darwin"), Point(id="b", text="Charles", weight=0.5)]
    question = ask("Who wrote On the Origin of Species?", points=points)
    assert [grader.grade(question, a).marks for a in ("Charles", "Charles Darwin")] == [0.5, 1]


def test_a_marked_number_is_repeated_by_value(grader):
    marked = [MarkedAnswer("10", 1)]
    marks = [grader.grade(LARGER, answer, marked).marks for answer in ("ten", "10.0", "100", "?")]
    assert marks == [1, 1, 0, 0]


@pytest.mark.parametrize("marks", [-1, 2, float("nan")])
def test_a_mark_off_the_scale_is_refused(grader, marks):
    with pytest.raises(InputError, match="from 0 to 1"):
        grader.grade(LARGER, "12", [MarkedAnswer("10", marks)])
