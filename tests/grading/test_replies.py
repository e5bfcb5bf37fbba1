"""Point hints and replies to wrong ideas, which teach and move no mark."""

from dataclasses import replace

import pytest

from grading import InputError, load_grader
from grading.authoring import parse_question, warnings_for
from grading.checkers.checking import grade_by_checkers
from grading.files import Upload, load_bank, write_bank
from grading.key import teaching
from grading.key.editing import retyped, revised
from grading.records import build_question
from grading.replies import grade_and_reply

REPLY = "Think again."
KEY = "The water evaporates."
COLD = "How do vessels keep you warm?"


class Checkers:
    def grade(self, question, answer, marked):
        return grade_by_checkers(question, answer, "")


def said(grader, question, answer):
    return [each.feedback for each in grade_and_reply(grader, question, answer).replies]


@pytest.mark.parametrize(
    ("asked", "key", "wrong", "again", "other"),
    [
        ("How fast is 150 km in 2 h?", "75 km/h", "300 km/h", "150 x 2 = 300", "70 km/h"),
        ("Which is a metal?\nA. neon\nB. iron\nC. argon", "B", "a", "neon", "C"),
        ("Expand (x + 3)^2.", "x^2 + 6x + 9", "x^2 + 9", "9 + x²", "x^2 + 3x + 9"),
        ("Give the formula of water.", "H2O", "H2O2", "it is H₂O₂", "HO"),
        ("Spell the plural of leaf.", "leaves", "leafs", "Leafs.", "leavs"),
        ("Which part of a cell respires?", "mitochondria", "chloroplast", "cloroplasts", "wall"),
        ("Name two gases in air.", "nitrogen, oxygen", "helium", "oxygen and helium", "oxygen"),
    ],
)
def test_a_wrong_idea_is_found_in_any_form_of_each_kind(asked, key, wrong, again, other):
    bare = parse_question("q", asked, key)
    question = teaching.with_reply(bare, [wrong], REPLY)
    assert question.key == bare.key
    assert [said(Checkers(), question, each) for each in (again, other, key)] == [[REPLY], [], []]
    counted = revised(bare, wrong=[{"text": wrong, "feedback": REPLY}])
    assert [each.feedback for each in Checkers().grade(counted, again, ()).wrong] == [REPLY]
    with pytest.raises(InputError, match="is a right answer"):
        teaching.with_reply(bare, [bare.model_answer], REPLY)


def test_a_half_right_idea_keeps_its_marks_and_a_fuller_answer_is_not_taken_for_it():
    grader, half = load_grader("similarity"), "the vessels narrow"
    bare = parse_question("q", COLD, f"points: {half}; less blood flows; sweating stops")
    question = teaching.with_reply(bare, [f"{half} a lot"], REPLY)
    assert grade_and_reply(grader, question, f"{half} a lot").marks == 1
    assert said(grader, question, "The vessels narrow a lot.") == [REPLY]
    assert said(grader, question, f"{half} a lot, and less blood flows") == []


def test_a_wrong_idea_that_fools_the_grader_keeps_its_mark_but_is_not_called_correct():
    grader, denial = load_grader("similarity"), "The Earth does not spin on its axis."
    bare = parse_question("q", "What causes day and night?", "The Earth spins on its axis.")
    grade = grade_and_reply(grader, teaching.with_reply(bare, [denial], REPLY), denial)
    assert not grader.grade(bare, denial).provisional
    assert (grade.marks, grade.provisional, len(grade.replies)) == (1, True, 1)


def test_a_wrong_idea_that_passes_for_one_point_is_in_doubt():
    class Fooled:
        def grade(self, question, answer, marked=()):
            return load_grader("similarity").grade(question, "the body cools")

    bare = parse_question("q", "How does sweating help?", "points: it evaporates; the body cools")
    grade = grade_and_reply(Fooled(), teaching.with_reply(bare, ["it is icy"], REPLY), "it is icy")
    assert (grade.marks, grade.provisional) == (1, True)


class Sure:
    """Calls anything right, and counts how often it is asked."""

    calls = 0

    def grade(self, question, answer, marked):
        self.calls += 1
        return replace(load_grader("similarity").grade(question, KEY), confidence=0.99)


@pytest.mark.parametrize(
    ("wrong", "answer", "is_read_again"),
    [
        ("the water boils", "it turns to vapour", False),
        ("the water boils", "it boiled away", True),
        ("the water does not evaporate", "it turns to vapour", True),
    ],
)
def test_a_plainly_right_answer_is_read_once(wrong, answer, is_read_again):
    grader, bare = Sure(), parse_question("q", "Why does a puddle dry?", KEY)
    grade_and_reply(grader, teaching.with_reply(bare, [wrong], REPLY), answer)
    assert (grader.calls > 1) == is_read_again


@pytest.mark.parametrize(
    ("asked", "key", "telling", "safe"),
    [
        ("How fast is 150 km in 2 h?", "75 km/h", "150 ÷ 2 = 75", "Divide 150 by 2."),
        ("Which is a metal?\nA. neon\nB. iron", "B", "No, it is B.", "Neon is a gas."),
        ("Is ice a solid, liquid or gas?", "solid", "It's a solid.", "Can you pour it?"),
    ],
)
def test_what_gives_an_answer_away(asked, key, telling, safe):
    question = parse_question("q", asked, key)
    assert [teaching.gives_away(question, each) for each in (telling, safe)] == [True, False]


def test_a_new_hint_keeps_a_key_that_an_older_reader_made():
    today = parse_question("q", COLD, "points: the vessels narrow; less heat is lost")
    stored = today.model_copy(update={"key": today.key.model_copy(update={"ignored": ("um",)})})
    hinted = teaching.with_point_hint(stored, "less heat is lost", "And the warmth?")
    assert (hinted.key.ignored, hints(hinted)) == (("um",), [None, "And the warmth?"])
    assert hints(teaching.with_point_hint(hinted, "less heat is lost", "")) == [None, None]


def hints(question):
    return [point.hint for point in question.key.points]


@pytest.mark.parametrize(
    "key",
    [
        {"answer": "- the vessels narrow\n- less heat is lost"},
        {"answer": "The vessels narrow, so less heat is lost.", "marks": 2},
        {"points": ["the vessels narrow", "less heat is lost"]},
    ],
)
def test_a_point_s_hint_lasts_as_long_as_its_point(key):
    question = build_question({"id": "q", "question": COLD, **key})
    for point, hint in zip(question.key.points, ["How wide?", "And the warmth?"], strict=True):
        question = teaching.with_point_hint(question, point.text, hint)
    question = teaching.with_reply(question, ["they widen"], REPLY)
    assert hints(question) == ["How wide?", "And the warmth?"]
    copy = load_bank(Upload("a.yaml", write_bank("a.yaml", [question]).data))
    assert copy.questions == (question,)

    changed = retyped(question, "points: less blood flows; vessels narrow")
    assert (hints(changed), warnings_for(changed)) == ([None, "How wide?"], [])
    assert hints(teaching.with_point_hint(changed, "vessels narrow", "")) == [None, None]


def test_a_bank_is_warned_of_a_hint_for_no_point_and_a_reply_that_tells():
    record = {"id": "q", "question": "What is 6 x 7?", "answer": "42"}
    record |= {
        "hints": [{"point": "41", "hint": "No"}],
        "replies": {"text": "13", "feedback": "42!"},
    }
    unused, telling = warnings_for(build_question(record))
    assert "names none" in unused
    assert "quotes the key" in telling
