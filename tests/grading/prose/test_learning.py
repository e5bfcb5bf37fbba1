"""The real model, with answers that an instructor has marked."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grading import MarkedAnswer, Point, Question, Status, WrongIdea
from grading.key.editing import revised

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
    assert (grade.marks, grade.provisional, grade.by_teacher) == (1, False, True)


def test_a_mark_can_be_taken_away(grader):
    grade = grader.grade(DEW, RIGHT[0], [MarkedAnswer(RIGHT[0], 0)])
    assert (grade.marks, matched(grade), grade.points[0].evidence) == (0, [], ())


def test_a_bare_mark_is_the_teachers_and_adds_no_tick(grader):
    answer = "wipe the walls dry and say a prayer"
    grade = grader.grade(DAMP, answer, [MarkedAnswer(answer, 2)])
    assert (grade.marks, matched(grade), grade.by_teacher) == (2, ["wipe"], True)
    assert all(point.status is not Status.CONTRADICTED for point in grade.points)


def test_a_mark_that_agrees_with_the_points_only_removes_the_doubt(grader):
    grade = grader.grade(DEW, RIGHT[0], [MarkedAnswer(RIGHT[0], 1)])
    assert (grade.marks, matched(grade), grade.by_teacher) == (1, ["1"], False)
    assert grade.confidence > 0.95


def test_a_part_mark_earns_similar_answers_no_tick(grader):
    marked = [MarkedAnswer(f"shut the window {when}", 0.5) for when in ("tight", "fast", "daily")]
    grade = grader.grade(DAMP, "you shut the window", marked)
    assert (grade.marks, matched(grade)) == (0, [])


@pytest.mark.parametrize(
    "nonsense", ["purple monkey dishwasher", "i do not know sorry", "because it does", "asdf ghjk"]
)
def test_nonsense_earns_nothing_however_kind_the_teacher(grader, nonsense):
    marked = [MarkedAnswer(text, 1) for text in (RADIATION, *RIGHT, *WRONG)]
    assert grader.grade(DEW, nonsense, marked).marks == 0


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
    question = Question(id="lap", question="How long is a lap?", answers=["400 m"], kind="prose")
    marked = [MarkedAnswer("one lap of the track is 402 m long", 1)]
    assert grader.grade(question, "One lap of the track is 402 m long.", marked).marks == 1
    assert grader.grade(question, "one lap of the track is 802 m long", marked).marks == 0


def test_the_same_answer_gets_the_teachers_ticks(grader):
    answer = "wipe the walls dry and leave the door open"
    grade = grader.grade(DAMP, answer, [MarkedAnswer(answer, 2, points=("air", "wipe"))])
    assert (grade.marks, matched(grade), grade.by_teacher) == (2, ["air", "wipe"], False)
    assert [answer[a:b] for a, b in grade.points[0].evidence] == ["leave the door open"]


def test_ticks_teach_the_point_that_they_were_given_to(grader):
    fans = ["run the extractor fan", "use an extractor fan", "switch on the extractor fan"]
    marked = [MarkedAnswer(text, 1, points=("air",)) for text in fans]
    marked += [MarkedAnswer(text, 0, points=()) for text in ("paint it blue", "sing loudly")]
    answer = "turn on the extractor fan"
    assert matched(grader.grade(DAMP, answer)) == []
    grade = grader.grade(DAMP, answer, marked)
    assert (grade.marks, matched(grade)) == (1, ["air"])
    assert matched(grader.grade(DAMP, "switch off the extractor fan", marked)) == []


def test_bare_totals_teach_a_point(grader):
    others = {"": 0, " and wipe the walls dry": 1, " and keep the room warm": 1}
    doors = [f"{verb} the door open" for verb in ("leave", "prop", "have", "wedge", "hold")]
    marked = [MarkedAnswer(d + rest, 1 + more) for d in doors for rest, more in others.items()]
    marked += [MarkedAnswer(text, 0) for text in ("paint it blue", "sing loudly")]
    answer = "keep the door open, and wipe the walls dry"
    assert grader.grade(DAMP, answer).marks == 1
    grade = grader.grade(DAMP, answer, marked)
    assert (grade.marks, matched(grade)) == (2, ["air", "wipe"])
    assert grader.grade(DAMP, "purple monkey dishwasher", marked).marks == 0


@pytest.mark.parametrize(("marks", "penalties"), [(1, [1]), (2, []), (1.5, [0])])
def test_a_penalty_is_not_taken_from_the_instructors_mark(grader, marks, penalties):
    answer = "Wipe the walls dry, keep the room warm, and block the air vents."
    grade = grader.grade(DAMP, answer, [MarkedAnswer(answer, marks)])
    assert (grade.marks, [idea.penalty for idea in grade.wrong]) == (marks, penalties)


def test_marks_on_other_answers_do_not_overrule_a_pattern(grader):
    points = (Point(id="air", text="open a window", unless=("oven",)), *DAMP.points[1:])
    question = revised(DAMP, points=[point.model_dump() for point in points])
    marked = [MarkedAnswer(f"open the oven window {when}", 1) for when in ("daily", "now", "wide")]
    assert "air" not in matched(grader.grade(question, "open the oven window often", marked))


PHRASES = st.lists(
    st.sampled_from(["open a window", "dry the walls", "heating", "never", "bleach", "", "🧽"]),
    max_size=3,
).map(", ".join)


@settings(derandomize=True, max_examples=25, deadline=None)
@given(PHRASES, st.lists(st.builds(MarkedAnswer, PHRASES, st.integers(0, 2)), max_size=15))
def test_the_list_agrees_with_the_mark_whatever_was_learned(grader, answer, marked):
    grade = grader.grade(revised(DAMP, wrong=[]), answer, marked)
    ticked = 2 if matched(grade) == ["accepted"] else min(len(matched(grade)), 2)
    assert grade.by_teacher == (grade.marks != ticked)
    assert 0 <= grade.score <= 1
    assert all(0 <= a < b <= len(answer) for point in grade.points for a, b in point.evidence)
