import pytest

from grading.key.editing import possible_kinds, retyped, revised, typed_key
from grading.records import build_question, record_of
from grading.total import marks_for_ticks
from tests.grading.key.table import ROWS, read

POINTS = [{"id": "w", "text": "it is wet", "hint": "Rain", "weight": 2}, "there is air"]


def build(**fields):
    return build_question({"id": "q", "question": "Why does iron rust?", **fields})


def shares(question):
    return [point.weight / question.marks for point in question.key.points]


@pytest.mark.parametrize("marks", [1, 1.5, 4, 6])
@pytest.mark.parametrize(
    "fields",
    [
        {"answer": "any two of: light; water; air"},
        {"answer": "- it is wet\n- there is air\n- it is warm\nmax 2"},
        {"answer": "it is wet (1)\nthere is air (1)\nit is warm (1)"},
        {"answer": "M1 for 3x = 12, A1 for x = 4"},
        {"scheme": "it is wet (2 marks); there is air"},
        {"points": POINTS},
        {"points": ["light", "water", "air"], "marks": 2},
    ],
)
def test_points_keep_their_shares_of_a_new_worth(fields, marks):
    question = build(**fields)
    changed = revised(question, marks=marks)
    assert changed.marks == marks
    assert shares(changed) == pytest.approx(shares(question))
    assert build_question(record_of(changed)) == changed


def test_any_two_earn_every_mark_after_the_worth_is_raised():
    question = revised(build(answer="any two of: light; water; air"), marks=4)
    assert marks_for_ticks(question, ["1", "3"]) == 4


def test_the_same_key_sent_again_changes_nothing():
    questions = [read(asked, typed) for asked, typed, _ in ROWS]
    questions += [build(points=POINTS, answer="It is damp.", marks=4)]
    questions += [revised(build(answer="any two of: light; water; air"), marks=4)]
    for question in questions:
        assert retyped(question, typed_key(question) + "\r\n") == question


def test_a_new_model_answer_leaves_the_points():
    question = build(points=POINTS, answer="It is damp.")
    typed = typed_key(question).replace("damp", "wet and airy")
    for changed in (retyped(question, typed), revised(question, answers=["It is wet and airy."])):
        assert (changed.points, changed.key.models) == (question.points, ("It is wet and airy.",))


def test_a_point_that_keeps_its_words_keeps_its_hint():
    changed = retyped(build(points=POINTS), "points: it is wet; it is salty; there is air")
    assert [point.hint for point in changed.key.points] == ["Rain", None, None]


def test_the_worth_follows_a_new_key_unless_the_teacher_set_it():
    longer = "any three of: light; water; air; salt"
    assert retyped(build(answer="any two of: light; water; air"), longer).marks == 3
    assert retyped(build(answer="any two of: light; water; air", marks=6), longer).marks == 6


def test_a_change_that_does_not_bear_on_the_key_keeps_the_stored_one():
    question = build(answer="Paris")
    stored = question.model_copy(update={"key": build(answer="Lyon").key})
    assert revised(stored, hint="On the Seine").key == stored.key


@pytest.mark.parametrize("typed", ["any two of: light; water; air", "water (do not accept ice)"])
def test_choosing_prose_keeps_the_notation(typed):
    question = read("Name them.", typed)
    changed = revised(question, kind="prose")
    assert {point.kind for point in changed.key.points} == {"prose"}
    assert [p.text for p in changed.key.points] == [p.text for p in question.key.points]
    assert changed.key.mistakes == question.key.mistakes


def test_only_kinds_that_can_read_the_key_are_offered():
    assert {"number", "term", "prose", "open"} <= set(possible_kinds(read("When?", "1945")))
    assert not {"number", "choice"} & set(possible_kinds(read("Where?", "Paris")))
    assert possible_kinds(build(choices=["red", "blue"], answer="B")) == ["open", "choice"]


@pytest.mark.parametrize(
    ("typed", "is_offered"),
    [("A and C", False), ("135000 J", False), ("It is in the sea", False), ("2m", True)],
)
def test_algebra_is_offered_only_for_what_could_be_algebra(typed, is_offered):
    assert ("expression" in possible_kinds(read("What is it?", typed))) == is_offered
