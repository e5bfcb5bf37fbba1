"""What every learner does."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grading import InputError, MarkedAnswer, Question, Status, load_grader
from grading.learners.classifiers import BayesGrader
from grading.learners.induction import Induction, Predicate
from tests.grading.learners.examples import COLD, HIGHLIGHTED, RAW

LEARNERS = ["neighbours", "bayes", "complement-bayes", "tree", "rules"]
every_learner = pytest.mark.parametrize("method", LEARNERS)
grader = cache(load_grader)

SPIN = Question(id="spin", question="Why is there night?", answers=("The Earth rotates.",), marks=2)


def taught(*pairs):
    return [MarkedAnswer(text, marks) for text, marks in pairs]


TURNS = taught(
    *((f"{thing} turns {how}", 2) for thing in ("world", "planet") for how in ("round", "daily")),
    *((f"{thing} hides {how}", 0) for thing in ("sun", "light") for how in ("away", "daily")),
    *((f"{thing} moves {how}", 1) for thing in ("world", "planet") for how in ("on", "daily")),
)


@every_learner
def test_it_learns_whole_marks_or_pass_and_fail(method):
    answers = ["it turns round", "it moves on", "it hides away daily"]
    assert [grader(method).grade(SPIN, a, TURNS).marks for a in answers] == [2, 1, 0]
    two_way = grader(method, target="pass-fail")
    answers = ["world turns round", "planet moves on", "sun hides away daily"]
    assert [two_way.grade(SPIN, a, TURNS).marks for a in answers] == [2, 2, 0]


@every_learner
def test_stemming_joins_inflections_unless_it_is_off(method):
    assert grader(method).grade(SPIN, "turning", TURNS).marks == 2
    assert grader(method, stem=False).grade(SPIN, "turning", TURNS).marks == 0


@every_learner
@pytest.mark.parametrize(
    ("answer", "made"),
    [
        ("Your hairs rise, and you shiver.", ["1", "3"]),
        ("You sweat. The vessels narrow.", ["2"]),
        ("Muscles shiver and muscles shiver", ["1"]),
        ("you sweat", []),
    ],
)
def test_each_part_like_a_highlight_earns_a_mark_once(method, answer, made):
    grade = grader(method).grade(COLD, answer, HIGHLIGHTED)
    assert [point.id for point in grade.points if point.status is Status.MATCHED] == made
    assert grade.marks == len(made)


@every_learner
def test_highlights_can_be_ignored(method):
    answer = "you shiver and we eat ice"
    raw = grader(method, highlights=False)
    assert raw.grade(COLD, answer, HIGHLIGHTED) == raw.grade(COLD, answer, RAW)


@every_learner
def test_the_model_answer_earns_everything_and_nonsense_nothing(method):
    generous = taught(*[("the world turns", 2)] * 9, ("the Earth hides", 0))
    answers = ["the earth rotaets", "the xyzzy", "", "?!"]
    assert [grader(method).grade(SPIN, a, generous).marks for a in answers] == [2, 0, 0, 0]


@every_learner
def test_with_nothing_marked_it_falls_back_and_says_so(method):
    grade = grader(method).grade(SPIN, "The Earth rotates")
    assert (grade.marks, grade.provisional) == (2, True)
    assert "marked yet" in grade.note
    assert grade.signature.endswith("|untaught")


def test_a_question_is_learned_once_for_each_set_of_marks():
    fitted = []

    class Counting(BayesGrader):
        def fit(self, examples):
            fitted.append(len(examples))
            return super().fit(examples)

    counting = Counting()
    for marked in (TURNS, list(TURNS), TURNS[1:], TURNS):
        counting.grade(SPIN, "it turns", marked)
    assert fitted == [12, 11]


def test_a_mark_off_the_scale_is_refused():
    with pytest.raises(InputError, match="from 0 to 2, not 3"):
        grader("rules").grade(SPIN, "it turns", taught(("it turns", 3)))


texts = st.lists(st.sampled_from(["hairs", "rise", "shiver", "the", "and", ".", "🙂", "é"])).map(
    " ".join
)
marked_answers = st.builds(
    MarkedAnswer,
    texts,
    st.sampled_from([0, 0.3, 1, 1.5, 2]),
    st.lists(texts, max_size=3).map(tuple),
)


@every_learner
@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.sampled_from([COLD, SPIN]), texts, st.lists(marked_answers, min_size=1, max_size=6))
def test_a_learned_mark_invents_no_tick(method, question, answer, marked):
    grade = grader(method).grade(question, answer, marked)
    by_wording = grader("similarity").grade(question, answer)
    assert grade.marks in (0, 0.5, 1, 1.5, 2)
    assert 0 <= grade.score <= 1
    assert 0 <= grade.confidence <= 1
    assert grade.points == by_wording.points
    assert bool(grade.note) == (grade.marks != by_wording.marks)
    for point in grade.points:
        assert bool(point.evidence) == (point.status is Status.MATCHED)
        assert all(0 <= start < end <= len(answer) for start, end in point.evidence)


def rules_for(passes, fails):
    induction = Induction([tuple(text.split()) for text in (*passes, *fails)])
    return list(induction.rules([True] * len(passes) + [False] * len(fails)))


def test_a_rule_may_be_wrong_on_a_tenth_and_no_more():
    assert rules_for(["shiver"] * 9, ["shiver", "sweat"]) == [{Predicate(("shiver",))}]
    assert rules_for(["shiver"] * 8, ["shiver", "sweat"]) == []


def test_a_window_tells_order_and_distance_apart():
    passes = ["fox eats hen", "fox bites hen", "fox kills one hen", "fox gets every hen"]
    fails = ["hen eats fox", "fox gets one egg while every hen bites", "hen kills one fox"]
    assert rules_for(passes, fails) == [{Predicate(("fox", "hen"), 3)}]


def test_a_rule_joins_words_that_are_not_enough_alone():
    passes = ["heat light", "light heat", "heat x x x x x light", "light y y y y y heat"]
    assert rules_for(passes, ["heat", "light"]) == [{Predicate(("heat",)), Predicate(("light",))}]
