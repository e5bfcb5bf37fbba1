"""The real model, with answers that an instructor has marked."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grading import MarkedAnswer, Point, Question, Status, WrongIdea

DEW = Question(
    id="dew",
    question="Why does dew form on grass at night?",
    answers=("Water vapour condenses on the cold grass.",),
)
DAMP = Question(
    id="damp",
    question="Give two ways to keep mould out of a bathroom.",
    marks=2,
    points=(
        Point(id="air", text="open a window"),
        Point(id="wipe", text="wipe the walls dry"),
        Point(id="heat", text="keep the room warm"),
    ),
    wrong=(WrongIdea(id="seal", text="block the air vents", penalty=1),),
)
RADIATION = "The lawn radiates its heat to the clear sky"
RIGHT = [
    "moisture in the air condenses on the chilly blades",
    "the cold grass turns vapour into liquid",
    "vapour condenses because the grass is cold",
]
WRONG = ["it rains a little every night", "the grass sweats", "snails leave it behind them"]
SOUND = [MarkedAnswer(text, 1) for text in RIGHT] + [MarkedAnswer(text, 0) for text in WRONG]


def matched(grade):
    return [point.id for point in grade.points if point.status is Status.MATCHED]


@pytest.mark.parametrize(
    "answer",
    [
        RADIATION,
        "the lawn radiates its heat to the clear sky.",
        "  THE LAWN  RADIATES ITS HEAT TO THE CLEAR SKY!! 🌙",
        "I think lawn radiates its heat to a clear sky",
        "The lawn radaites its heat to the clear sky",
    ],
)
def test_a_marked_answer_and_its_trivial_variants_get_that_mark(grader, answer):
    assert grader.grade(DEW, answer).marks < 1
    grade = grader.grade(DEW, answer, [MarkedAnswer(RADIATION, 1)])
    assert (grade.marks, grade.provisional, matched(grade)) == (1, False, ["1"])
    assert grade.points[0].evidence


def test_a_mark_can_be_taken_away(grader):
    grade = grader.grade(DEW, RIGHT[0], [MarkedAnswer(RIGHT[0], 0)])
    assert (grade.marks, matched(grade), grade.points[0].evidence) == (0, [], ())
    assert "instructor" in grade.note


def test_a_part_mark_for_one_idea_is_listed_as_a_part(grader):
    grade = grader.grade(DEW, RIGHT[0], [MarkedAnswer(RIGHT[0], 0.5)])
    assert grade.marks == 0.5
    assert [point.status for point in grade.points] == [Status.MATCHED, Status.MISSED]


@pytest.mark.parametrize(("given_marks", "expected"), [([0, 1], 1), ([1, 0], 0), ([1, 1, 0], 1)])
def test_of_different_marks_the_commonest_stands_then_the_latest(grader, given_marks, expected):
    marked = [MarkedAnswer(RADIATION, marks) for marks in given_marks]
    assert grader.grade(DEW, RADIATION, marked).marks == expected


def test_a_few_marks_teach_an_answer_that_the_key_lacks(grader):
    answer = "at night the lawn radiates heat up to the sky"
    taught = [RADIATION, "heat radiates from the lawn into the sky", "it radiates heat away"]
    assert grader.grade(DEW, answer, SOUND).marks < 1
    assert grader.grade(DEW, answer, SOUND + [MarkedAnswer(t, 1) for t in taught]).marks == 1


def test_an_instructor_who_asks_for_only_part_of_a_long_key_is_followed(grader):
    steps = [
        "the sun warms the sea until water evaporates",
        "the vapour rises and cools in the upper air",
        "droplets condense on dust and gather as clouds",
        "heavy drops fall as rain or snow on the hills",
        "rivers carry the runoff down to the coast",
        "some soaks through the soil into deep rock",
    ]
    key = ". ".join(steps)
    question = Question(id="cycle", question="Describe the water cycle.", answers=(key,))
    answer, *enough = [", then ".join(some) for some in combinations(steps, 3)]
    marked = [MarkedAnswer(text, 1) for text in enough] + [MarkedAnswer(s, 0) for s in steps]
    assert grader.grade(question, answer).marks < 1
    assert grader.grade(question, answer, marked).marks == 1
    assert grader.grade(question, "it goes round and round", marked).marks == 0


@pytest.mark.parametrize("others", [[], SOUND])
@pytest.mark.parametrize(
    "careless", [MarkedAnswer("fairies water the grass", 1), MarkedAnswer("vapour condenses", 0)]
)
def test_one_careless_mark_does_not_spread(grader, careless, others):
    marked = [*others, careless]
    assert grader.grade(DEW, "Cold grass makes the water vapour condense.", marked).marks == 1
    assert grader.grade(DEW, "gardeners spray the grass", marked).marks == 0


@pytest.mark.parametrize(
    "answer",
    [
        "vapour does not condense because the grass is cold",
        "vapour evaporates because the grass is hot",
        "cold condenses water grass vapour",
    ],
)
def test_looking_like_a_right_answer_is_not_enough(grader, answer):
    assert grader.grade(DEW, answer, SOUND).marks == 0


def test_another_number_is_no_trivial_variant(grader):
    question = Question(id="lap", question="How long is a lap of a track?", answers=("400 m",))
    marked = [MarkedAnswer("one lap of the track is 402 m long", 1)]
    assert grader.grade(question, "One lap of the track is 402 m long.", marked).marks == 1
    assert grader.grade(question, "one lap of the track is 802 m long", marked).marks == 0


def test_a_raised_mark_credits_the_point_that_came_closest(grader):
    answer = "wipe the walls dry and leave the door open"
    grade = grader.grade(DAMP, answer, [MarkedAnswer(answer, 2)])
    assert (grade.marks, matched(grade)) == (2, ["air", "wipe"])
    assert [answer[a:b] for a, b in grade.points[0].evidence] == ["leave the door open"]


@pytest.mark.parametrize(("marks", "penalties"), [(1, [1]), (2, []), (0, [0])])
def test_a_penalty_is_not_taken_from_the_instructors_mark(grader, marks, penalties):
    answer = "Wipe the walls dry, keep the room warm, and block the air vents."
    grade = grader.grade(DAMP, answer, [MarkedAnswer(answer, marks)])
    assert (grade.marks, [idea.penalty for idea in grade.wrong]) == (marks, penalties)


def test_marks_on_other_answers_do_not_overrule_a_pattern(grader):
    points = (Point(id="air", text="open a window", unless=("oven",)), *DAMP.points[1:])
    question = DAMP.model_copy(update={"points": points})
    marked = [MarkedAnswer(f"open the oven window {when}", 1) for when in ("daily", "now", "wide")]
    assert "air" not in matched(grader.grade(question, "open the oven window often", marked))


PHRASES = st.lists(
    st.sampled_from(["open a window", "dry the walls", "heating", "never", "bleach", "", "🧽"]),
    max_size=3,
).map(", ".join)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(PHRASES, st.lists(st.builds(MarkedAnswer, PHRASES, st.integers(0, 2)), max_size=15))
def test_the_list_agrees_with_the_mark_whatever_was_learned(grader, answer, marked):
    grade = grader.grade(DAMP.model_copy(update={"wrong": ()}), answer, marked)
    assert grade.marks == min(len(matched(grade)), 2)
    assert 0 <= grade.score <= 1
    assert all(0 <= a < b <= len(answer) for point in grade.points for a, b in point.evidence)
