"""Banks written out, `ownwords convert`, and the schema."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from lxml import etree
from typer.testing import CliRunner

from grading import InputError
from grading.files import read_bank, write_bank
from grading.files.banks.schema import bank_schema
from ownwords.cli import app
from tests.grading.files.samples import load

ROOT = Path(__file__).parents[3]
BANK = """
format: 1
classes: {wet: [water, damp]}
questions:
  - {id: 11.10, question: "=1+1?", answer: 2, tolerance: 0.1, marks: 0.5}
  - {id: gas, question: Name a gas., answers: [neon, "*"], wrong: [{text: ice, feedback: Solid.}]}
  - {id: sky, question: "Why is\\nit <blue>?", answers: [Air scatters blue light., It is scattered]}
  - {id: any, question: Name two., scheme: "any two: sun / light; rain; soil", tags: plants}
  - id: rust
    question: What does iron need?
    marks: 3
    language: en-GB
    points: [{id: w, text: water, weight: 2, hint: Rain, patterns: <wet>}, air; oxygen]
"""
QUESTIONS = load("bank.yaml", BANK).questions
POINTS = ["points.id", "points.hint", "points.text"]


@pytest.mark.parametrize(
    ("name", "lost"),
    [
        ("a.yaml", []),
        ("a.csv", ["wrong", *POINTS]),
        ("a.tsv", ["wrong", *POINTS]),
        ("a.xlsx", ["wrong", *POINTS]),
        ("a.xml", [*POINTS, "points.patterns", "language", "classes"]),
    ],
)
def test_each_format_says_what_it_loses(name, lost):
    written = write_bank(name, QUESTIONS)
    assert {loss.field for loss in written.losses} == set(lost)
    altered = {id for loss in written.losses for id in loss.question_ids}
    copies = load(name, written.data).questions
    assert {q.id for q, copy in zip(QUESTIONS, copies, strict=True) if q != copy} == altered


def test_moodle_gets_an_essay_where_it_could_not_mark_the_words():
    quiz = etree.fromstring(write_bank("a.xml", QUESTIONS).data)
    assert [q.get("type") for q in quiz] == ["numerical", "shortanswer", *["essay"] * 3]
    assert {answer.get("fraction") for answer in quiz.iter("answer")} == {"0", "100"}


def test_a_later_format_is_refused():
    with pytest.raises(InputError, match="line 2: this ownwords reads format 1"):
        load("a.yaml", BANK.replace("format: 1", "format: 2"))


def test_the_published_schema_is_current():
    advice = "Run: python -m grading.files.banks.schema > docs/bank.schema.json"
    assert json.loads((ROOT / "docs/bank.schema.json").read_text()) == bank_schema(), advice


def test_the_schema_accepts_banks_and_refuses_slips():
    validator = jsonschema.Draft202012Validator(bank_schema())
    validator.check_schema(validator.schema)
    sample = (ROOT / "classroom/sample.yaml").read_text()
    for text in (BANK, sample, write_bank("a.yaml", QUESTIONS).data):
        validator.validate(yaml.safe_load(text))
    for right, slip in [("tolerance", "tolerence"), ("marks: 3", "marks: 0"), ("answer: 2, ", "")]:
        assert not validator.is_valid(yaml.safe_load(BANK.replace(right, slip)))


def convert(*paths):
    return CliRunner().invoke(app, ["convert", *map(str, paths)], catch_exceptions=False)


def test_convert_reports_skips_and_losses(tmp_path):
    (tmp_path / "a.gift").write_text("::gas::Name a gas.{=neon =%0%ice#Solid.}\n\nDiscuss.{}\n")
    result = convert(tmp_path / "a.gift", tmp_path / "a.xlsx")
    assert [q.answers for q in read_bank(tmp_path / "a.xlsx")] == [("neon",)]
    assert "a.gift, line 3: “Discuss.”: it is an essay" in result.stderr
    assert "could not carry wrong, in 'gas'" in result.stderr
    assert result.stdout.endswith("1 written, 1 skipped.\n")


@pytest.mark.parametrize(
    ("text", "target", "message"),
    [
        ("Why?{=heat}", "a.gift", "overwrite"),
        ("Why?{=heat}", "a.pdf", "written as one of"),
        ("Why?{=heat}", "gone/a.csv", "cannot be written"),
        ("Why?{}", "a.csv", "none of its questions"),
    ],
)
def test_convert_writes_nothing_on_a_fault(tmp_path, text, target, message):
    (tmp_path / "a.gift").write_text(text)
    with pytest.raises(InputError, match=message):
        convert(tmp_path / "a.gift", tmp_path / target)
    assert [file.read_text() for file in tmp_path.iterdir()] == [text]
