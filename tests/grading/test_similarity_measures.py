"""The other word and order measures, and the options that choose them."""

import math

import pytest

from grading import InputError, Question, load_grader
from grading.language.lexicon import load_lexicon
from grading.options import split_methods
from grading.similarity import word_measures
from grading.similarity.order_measures import ORDER_MEASURES
from grading.similarity.word_measures import WORD_MEASURES

QUESTION = Question(id="q", question="Why?", answers=("The doctor rode a bicycle to the city.",))
ANSWER = "To the town a motorcycle carried the nurse."


@pytest.mark.parametrize("measure", WORD_MEASURES.values())
def test_a_word_measure_ranks_synonyms_then_kin_then_strangers(measure):
    assert measure("car", "automobile") == measure("big", "large") == 1
    assert 1 > measure("car", "bicycle") > measure("car", "sadness") >= 0
    assert measure("bicycle", "car") == measure("car", "bicycle")
    assert measure("car", "xyzzy") == measure("hot", "purple") == 0


def test_each_formula_on_two_words_with_one_sense_and_one_parent():
    lexicon = load_lexicon()
    (first,), (second,) = lexicon.concepts("zirconium"), lexicon.concepts("tungsten")
    (parent,) = set(lexicon.hypernyms(first)) & set(lexicon.hypernyms(second))
    shared, height = lexicon.information_of(parent), word_measures.depth(parent)
    both = lexicon.information_of(first) + lexicon.information_of(second)
    assert {name: m("zirconium", "tungsten") for name, m in WORD_MEASURES.items()} == pytest.approx(
        {
            "li": math.exp(-0.4) * math.tanh(0.6 * height),
            "path": 1 / 3,
            "wu-palmer": height / (height + 1),
            "leacock-chodorow": math.log(40 / 3) / math.log(40),
            "resnik": shared / 15,
            "jiang-conrath": 1 / (1 + both - 2 * shared),
            "lin": 2 * shared / both,
        }
    )


@pytest.mark.parametrize(
    ("partners", "increasing", "edit"),
    [([2, 5, 7, 9], 1, 1), ([4, 1, 2, 3], 0.75, 0.5), ([4, 3, 2, 1], 0.25, 0), ([3], 1, 1)],
)
def test_order_measures_worked_by_hand(partners, increasing, edit):
    places = list(range(1, len(partners) + 1))
    assert ORDER_MEASURES["increasing"](places, partners) == increasing
    assert ORDER_MEASURES["edit"](places, partners) == edit


@pytest.mark.parametrize(
    "option",
    [
        *(f"words={name}" for name in WORD_MEASURES if name != "li"),
        *(f"order={name}" for name in ORDER_MEASURES if name != "cosine"),
        "threshold=0.9",
        "semantic=0.5",
    ],
)
def test_each_option_changes_the_score_and_the_signature(option):
    grader = load_grader(f"similarity:{option}")
    assert option.replace("=", ":") in grader.signature
    usual = load_grader("similarity").grade(QUESTION, ANSWER).score
    assert grader.grade(QUESTION, ANSWER).score != pytest.approx(usual)
    assert grader.grade(QUESTION, QUESTION.answers[0]).score == pytest.approx(1)


def test_options_by_keyword_outrank_those_after_the_name():
    grader = load_grader("similarity: words=lin, threshold=0.1", threshold=0.5)
    assert "words:lin|order:cosine|threshold:0.5" in grader.signature


@pytest.mark.parametrize(
    ("method", "message"),
    [
        ("similarity:words=best", "words should be 'li', 'path', .* not 'best'"),
        ("similarity:threshold=2", "threshold should be less than or equal to 1, not '2'"),
        ("similarity:threshold=nan", "threshold should be"),
        ("similarity:semantic=lots", "semantic should be a valid number, not 'lots'"),
        ("similarity:stem=on", "no option 'stem': choose from words, order, threshold, semantic"),
        ("similarity:lin", "write each option as name=value"),
        ("rules:stem=perhaps", "stem should be on or off"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(method, message):
    with pytest.raises(InputError, match=message):
        load_grader(method)


def test_commas_part_methods_and_their_options():
    listed = "tree,bayes:stem=off,target=marks, rules:stem=off"
    assert split_methods(listed) == ["tree", "bayes:stem=off,target=marks", "rules:stem=off"]
