import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grading import Point, Question, Status, Verdict, WrongIdea
from grading.similarity import SimilarityGrader
from grading.similarity.order_measures import cosine, pearson
from grading.similarity.text import Similarity, coverage, read
from grading.similarity.word_measures import li

grader = SimilarityGrader()

POINTS = (
    Point(id="narrow", text="the blood vessels narrow", also=("vasoconstriction",)),
    Point(id="flow", text="less blood flows near the skin", hint="Where does the blood go?"),
    Point(id="loss", text="less heat is lost to the air"),
)
MODEL = "The blood vessels narrow, so less blood flows near the skin and less heat is lost."


def question(*answers, **fields):
    return Question(id="q", question="Explain.", answers=answers, **fields)


def matched(grade):
    return [point.id for point in grade.points if point.status is Status.MATCHED]


def test_the_walk_through_of_the_thesis():
    matrix = np.array([[0, 1, 0, 0.55, 0], [0, 0, 0.47, 0, 0], [0, 0.63, 0, 1, 0], [0, 0, 0, 0, 1]])
    rows, columns = [8.50, 8.65, 7.91, 9.93], [1.0, 8.50, 6.77, 7.91, 9.93]
    assert coverage(matrix, rows) == pytest.approx(30.41 / 34.99, abs=5e-4)
    assert coverage(matrix.T, columns) == pytest.approx(29.52 / 34.11, abs=5e-4)
    semantic = Similarity(semantic_share=1).of_matrix(matrix, rows, columns)
    assert semantic == pytest.approx(0.867, abs=5e-4)
    assert Similarity().of_matrix(matrix, rows, columns) == pytest.approx(0.886, abs=5e-4)
    by_pearson = Similarity(order_measure=pearson).of_matrix(matrix, rows, columns)
    assert by_pearson == pytest.approx(0.85 * semantic + 0.15)


def test_word_similarities_of_the_walk_through():
    assert li("type", "name") == pytest.approx(0.55, abs=0.005)
    assert li("parameter", "argument") == 1


def test_word_order():
    assert cosine([1, 2, 3], [1, 2, 3]) == pytest.approx(1)
    assert cosine([1, 2, 3], [3, 2, 1]) == pytest.approx(10 / 14)
    assert pearson([1, 2, 3], [3, 2, 1]) == 0
    assert pearson([2], [5]) == 1


def test_a_similarity_under_the_threshold_counts_for_nothing():
    first, second = read("coast").words, read("forest").words
    assert Similarity(threshold=0).matrix(first, second)[0, 0] > 0
    assert Similarity(threshold=0.9).matrix(first, second)[0, 0] == 0


def test_names_are_compared_by_spelling():
    first, second = read("by Okonkwo").words, read("by Okoro").words
    assert Similarity().matrix(first, second)[0, 0] == pytest.approx(8 / 12)


def test_each_sentence_of_the_model_answer_counts_alike():
    assert Similarity().of_answer("Ice melts. Xyzzy plugh.", "Ice melts.") == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        (MODEL, MODEL.upper()),
        (MODEL, "the blood vessles narrow so less blood flows near skin and less heat is lost"),
        ("The sound is louder", "the sound is louer"),
        ("Photosynthesis", "photosynthsis"),
        ("A car", "an automobile"),
        ("No", "no."),
        ("&&", "&&"),
        ("5 kg", "5kg"),
    ],
)
def test_a_near_verbatim_answer_earns_every_mark(key, answer):
    assert grader.grade(question(key, marks=3), answer).marks == 3


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        (MODEL, "Bananas are yellow"),
        (MODEL, ""),
        ("increase", "decrease"),
        ("in Austria", "in Australia"),
        ("1945", "1946"),
        ("No", "yes"),
    ],
)
def test_a_different_answer_earns_nothing(key, answer):
    assert grader.grade(question(key, marks=3), answer).verdict is Verdict.INCORRECT


def test_repeating_the_question_earns_nothing():
    asked = "What happens to the pitch of a guitar string when it is tightened?"
    key = "The pitch of the guitar string rises."
    assert grader.grade(Question(id="q", question=asked, answers=(key,)), asked).marks == 0


def test_any_model_answer_is_enough():
    grade = grader.grade(question("The Earth spins.", "Our planet rotates."), "our planet rotates")
    assert (grade.score, grade.marks) == (pytest.approx(1), 1)
    assert [point.text for point in grade.points] == ["Our planet rotates"]


def test_evidence_is_the_students_own_words():
    answer = "🙂 I think  the blood vessels narrow"
    grade = grader.grade(question(MODEL, marks=3), answer)
    assert (grade.marks, matched(grade)) == (1, ["1"])
    assert [answer[a:b] for a, b in grade.points[0].evidence] == ["blood vessels narrow"]


@pytest.mark.parametrize(
    ("answer", "out_of", "marks"),
    [
        ("vasoconstriction", 2, 1),
        ("vasoconstriction: the blood vessels narrow", 2, 1),
        ("vasoconstriction, so less heat is lost", 2, 2),
        (MODEL, 2, 2),
        ("vasoconstriction", 6, 2),
    ],
)
def test_a_point_earns_its_weight_once(answer, out_of, marks):
    assert grader.grade(question(points=POINTS, marks=out_of), answer).marks == marks


def test_one_phrase_does_not_earn_two_similar_points():
    points = (Point(id="a", text="a large vacuole"), Point(id="b", text="a big vacuole wall"))
    assert matched(grader.grade(question(points=points, marks=2), "a large vacuole")) == ["a"]


def test_the_model_answer_satisfies_a_scheme_in_other_words():
    grade = grader.grade(question("Skin goes pale", points=POINTS, marks=2), "skin goes pale")
    assert (grade.marks, len(matched(grade))) == (2, 2)


def test_most_of_the_model_answer_is_not_all_of_the_scheme():
    answer = "The blood vessels narrow, so less blood flows near the skin"
    grade = grader.grade(question(MODEL, points=POINTS, marks=3), answer)
    assert matched(grade) == ["narrow", "flow"]


def test_a_known_wrong_idea_costs_marks_only_when_it_is_stated():
    wrong = (WrongIdea(id="move", text="the blood vessels move deeper", penalty=1),)
    asked = question(points=POINTS, marks=3, wrong=wrong)
    assert grader.grade(asked, MODEL).verdict is Verdict.CORRECT
    grade = grader.grade(asked, f"{MODEL} The vessels move deeper.")
    assert (grade.marks, grade.verdict) == (2, Verdict.CONTRADICTORY)


def test_confidence_is_lower_near_the_boundary():
    blank, half = (grader.grade(question(MODEL), text) for text in ("", MODEL[:58]))
    assert half.confidence < 0.6 < blank.confidence


TEXTS = st.lists(st.sampled_from([*MODEL.split(), "."]), max_size=20).map(" ".join) | st.text()


@settings(derandomize=True, deadline=None, max_examples=200)
@given(TEXTS.filter(str.strip), TEXTS, st.sampled_from([1, 2.5, 5]))
def test_the_mark_and_the_points_tell_one_story(model, answer, out_of):
    asked = question(model, marks=out_of)
    grade = grader.grade(asked, answer)
    assert 0 <= grade.score <= 1
    assert (2 * grade.marks).is_integer()
    assert (grade.marks == out_of) == (len(matched(grade)) == len(grade.points))
    assert (grade.marks == 0) == (not matched(grade))
    for point in grade.points:
        assert bool(point.evidence) == (point.status is Status.MATCHED)
        assert all(0 <= start < end <= len(answer) for start, end in point.evidence)
    assert grader.grade(asked, asked.answers[0]).marks == out_of
