"""The learners on the command line: `--marked`, `--folds` and several methods."""

import csv
import json
import re
from collections import Counter

import pytest
from typer.testing import CliRunner

from grading import InputError, MarkedAnswer
from grading.evaluation.folds import cross_validate, split
from ownwords.cli import app
from tests.grading.learners.examples import COLD, HIGHLIGHTED, RAW

BANK = """
questions:
  - {id: cold, question: How to keep warm?, scheme: "any two: shiver; vessels narrow; hairs rise"}
  - {id: hot, question: How do we cool?, answer: We sweat.}
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bank.yaml").write_text(BANK)
    (tmp_path / "new.csv").write_text(
        "question_id,answer,marks\ncold,shivering,0\nhot,we sweat,0\ncold,sweating,2\n"
    )
    with (tmp_path / "marked.csv").open("w", newline="") as file:
        rows = [("cold", a.text, a.marks, "\n".join(a.highlights)) for a in HIGHLIGHTED]
        csv.writer(file).writerows([("question_id", "answer", "marks", "highlights"), *rows])

    def invoke(line):
        command, *rest = line.split()
        return CliRunner().invoke(app, [command, "bank.yaml", *rest], catch_exceptions=False)

    return invoke


def test_grade_learns_from_the_marked_file_alone(run):
    result = run("grade new.csv --method bayes --marked marked.csv --format jsonl")
    assert [json.loads(line)["marks"] for line in result.stdout.splitlines()] == [1, 1, 0]
    assert "question 'hot' has no marked answers" in result.stderr


def test_evaluate_takes_several_methods(run):
    output = run(
        "evaluate new.csv --method tree --method rules:stem=off --marked marked.csv"
    ).stdout
    assert re.findall(r"Grader: (\w+).*?stem:(\w+)", output) == [("tree", "on"), ("rules", "off")]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("grade new.csv --method rules", "learns from marked answers.*--marked"),
        ("evaluate marked.csv --folds 2 --report r.html", "no --folds"),
        ("evaluate marked.csv --folds 2 --method tree,forest", "unknown method 'forest'"),
    ],
)
def test_what_cannot_work_is_refused(run, line, message):
    with pytest.raises(InputError, match=message):
        run(line)


def test_folds_print_the_papers_three_tables(run):
    output = run("evaluate marked.csv --folds 3 --method bayes,similarity").stdout
    assert output.count("Question  Answers  Baseline  bayes") == 3
    whole, passes, parts = (line.split()[1:] for line in re.findall("Average.*", output))
    assert (whole[:2], passes[:2], parts[:2]) == (["54", "38.9%"], ["54", "61.1%"], ["69", "69.6%"])
    for _, baseline, *methods in (whole, passes, parts):
        assert all(float(figure[:-1]) > float(baseline[:-1]) for figure in methods)


def test_each_answer_is_tested_once_and_each_mark_dealt_evenly():
    folds = list(split(RAW, 3))
    assert Counter(answer for _, held in folds for answer in held) == Counter(RAW)
    for kept, held in folds:
        assert Counter([*kept, *held]) == Counter(RAW)
        assert Counter(answer.marks for answer in held) == {0: 7, 1: 6, 2: 5}


def test_no_method_sees_the_answer_that_it_is_tested_on():
    unique = [MarkedAnswer(f"word{number}", 2) for number in range(4)]
    whole, passes = cross_validate({COLD: unique}, ["neighbours"], folds=10)
    assert (whole.average.baseline, whole.average.agreement) == (1, (0,))
    assert passes.average.agreement == (0,)


def test_one_answer_cannot_be_cross_validated():
    with pytest.raises(InputError, match="two marked answers"):
        cross_validate({COLD: RAW[:1]}, ["tree"], folds=2)
