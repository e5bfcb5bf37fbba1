"""Trees and rules as patterns."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from grading import InputError, MarkedAnswer
from grading.learners.suggestions import suggest_patterns
from grading.patterns import find
from ownwords.cli import app
from tests.grading.learners.examples import COLD, HIGHLIGHTED, RAW


def taught(passes, fails):
    return [*(MarkedAnswer(text, 1) for text in passes), *(MarkedAnswer(text, 0) for text in fails)]


@pytest.mark.parametrize("learner", ["rules", "tree"])
@pytest.mark.parametrize("marked", [RAW, HIGHLIGHTED])
def test_the_best_patterns_are_one_for_each_point(learner, marked):
    found = suggest_patterns(COLD, marked, [learner])[:3]
    assert sorted((s.point_id, s.pattern, s.marks, s.right, s.wrong, s.missed) for s in found) == [
        ("1", "shiver", 1, 16, 0, 17),
        ("2", "narrow", 1, 16, 0, 17),
        ("3", "rise", 1, 16, 0, 17),
    ]


def test_a_rule_is_written_with_its_window():
    passes = ["foxes eat hens", "foxes bite hens", "foxes kill young hens", "foxes get old hens"]
    fails = ["hens eat foxes", "foxes get young eggs while old hens bite", "hens kill young foxes"]
    (found,) = suggest_patterns(COLD, taught(passes, fails), ["rules"])
    assert (found.pattern, found.right, found.wrong) == ("foxes ..2 hens", 4, 0)


def test_a_branch_is_written_with_the_words_that_it_rules_out():
    marked = taught(["we shiver"] * 4, ["we never shiver"] * 3 + ["we sweat"] * 4)
    (found,) = suggest_patterns(COLD, marked, ["tree"])
    assert (found.pattern, found.right, found.wrong) == ("shiver & NOT(never)", 4, 0)


def test_counts_come_from_the_pattern_and_not_from_the_learner():
    marked = taught(["they are shivering"] * 3 + ["shivreing"], ["sweat"] * 3)
    (found,) = suggest_patterns(COLD, marked, ["rules"])
    assert (found.pattern, found.right, found.missed) == ("shivering", 4, 0)


@pytest.mark.parametrize(
    "marked", [[], RAW[:3], taught(["?"], [""]), taught(["at night", "our hairs"], ["sweat"])]
)
def test_marks_that_tell_nothing_apart_give_no_pattern(marked):
    assert suggest_patterns(COLD, marked) == []


awkward = ["NOT", "don't", "it's", "1,000", "1.5", ".5", "1.2.3", "C++", "*", "<", "&", "|", "~"]
awkward += ["5th", "é", "🙂", "“", "½", "²", "-3", "e.g.", "cannot", "heat", "x" * 300]
texts = st.lists(st.sampled_from(awkward), max_size=4).map(" ".join)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.builds(MarkedAnswer, texts, st.sampled_from([0, 1, 2])), min_size=2, max_size=8))
def test_every_suggestion_parses_and_counts_truly(marked):
    for found in suggest_patterns(COLD, marked):
        matched = [a.marks for a in marked if find(COLD, [found.pattern], a.text) is not None]
        assert found.right == sum(marks >= found.marks for marks in matched) > found.wrong
        assert found.right + found.wrong == len(matched)


def test_the_command_prints_a_table_or_json(tmp_path):
    (bank := tmp_path / "bank.yaml").write_text("questions: [{id: q, question: How?, answer: So.}]")
    (marked := tmp_path / "marked.csv").write_text(
        "question_id,answer,marks\nq,we shiver,1\nq,by shivering,1\nq,we sweat,0\n"
    )

    def run(*options):
        arguments = ["suggest", str(bank), str(marked), *options]
        return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout

    assert run().splitlines()[2].split() == ["1/1", "2", "0", "0", "rules", "-", "shiver"]
    line = json.loads(run("--format", "jsonl", "--method", "rules"))
    assert (line["question_id"], line["pattern"], line["right"]) == ("q", "shiver", 2)
    with pytest.raises(InputError, match="no marked answer is to question 'z'"):
        run("--question", "z")
