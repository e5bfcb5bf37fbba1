"""Banks written out, `ownwords convert`, and the schema."""

import io
import json
from pathlib import Path
from zipfile import ZipFile

import jsonschema
import pytest
import yaml
from lxml import etree
from typer.testing import CliRunner

from grading import InputError
from grading.files import load_bank, read_bank, write_bank
from grading.files.banks.schema import bank_schema
from grading.key.describing import describe
from grading.records import record_of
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
  - id: lake
    question: Name the lake.
    answer: Ladoga
    kind: exact
    detail: all
    explanation: It is Europe's largest.
    hint: In Russia.
  - {id: g, question: "What is g?", answer: 9.8 m/s², tolerance: 0.1}
  - {id: metal, question: "Which is a metal?", choices: [neon, iron], answer: B}
  - {id: poem, question: Respond to the poem., kind: open}
"""
QUESTIONS = load("bank.yaml", BANK).questions
OF_POINTS = {"points.id", "points.hint", "points.text"}
IN_MOODLE = OF_POINTS | {"points.patterns", "language", "classes", "detail"}


@pytest.mark.parametrize(
    ("name", "lost"),
    [
        ("a.yaml", set()),
        ("a.csv", OF_POINTS | {"wrong"}),
        ("a.tsv", OF_POINTS | {"wrong"}),
        ("a.xlsx", OF_POINTS | {"wrong"}),
        ("a.xml", IN_MOODLE),
        ("a.gift", IN_MOODLE | {"marks", "hint", "kind", "answers"}),
        ("a.qti", IN_MOODLE | {"hint", "tags", "kind", "answers"}),
        ("a.zip", IN_MOODLE | {"hint", "tags", "kind", "answers"}),
    ],
)
def test_each_format_says_what_it_loses(name, lost):
    written = write_bank(name, QUESTIONS)
    assert {loss.field for loss in written.losses} == lost
    altered = {id for loss in written.losses for id in loss.question_ids}
    assert altered.isdisjoint({"sky", "metal", "poem"})
    for question, copy in zip(QUESTIONS, load(name, written.data).questions, strict=True):
        assert copy.id == question.id
        assert question.id in altered or describe(copy) == describe(question)


@pytest.mark.parametrize("name", ["a.yaml", "a.csv", "a.xlsx"])
def test_our_own_formats_give_back_each_field_as_typed(name):
    questions = tuple(q for q in QUESTIONS if not q.points and not q.wrong)
    assert load(name, write_bank(name, questions).data).questions == questions


def test_moodle_gets_an_essay_where_it_could_not_mark_the_words():
    quiz = etree.fromstring(write_bank("a.xml", QUESTIONS).data)
    assert [q.get("type") for q in quiz] == [
        *("numerical", "shortanswer", "essay", "essay", "essay"),
        *("shortanswer", "numerical", "multichoice", "essay"),
    ]
    assert [each.text for each in quiz.iter("usecase")] == ["0", "1"]
    assert {answer.get("fraction") for answer in quiz.iter("answer")} == {"0", "100"}


def test_a_qti_package_s_manifest_names_its_quiz():
    with ZipFile(io.BytesIO(write_bank("a.zip", QUESTIONS).data)) as package:
        (file,) = etree.fromstring(package.read("imsmanifest.xml")).iter("{*}file")
        quiz = etree.fromstring(package.read(file.get("href")))
    shown = {link.get("linkrefid") for link in quiz.iter("{*}displayfeedback")}
    assert shown | {"solution"} == {each.get("ident") for each in quiz.iter("{*}itemfeedback")}


def test_the_bank_of_each_release_opens_whole():
    for path in ROOT.glob("tests/releases/*/bank.yaml"):
        bank = load_bank(path)
        assert bank.skips == ()
        typed = yaml.safe_load(path.read_text())["questions"]
        for record, question in zip(typed, bank.questions, strict=True):
            assert record_of(question).items() >= record.items()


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
    slips = [("tolerance", "tolerence"), ("marks: 3", "marks: 0"), ("answer: 2, ", "")]
    slips += [("kind: exact", "kind: exactly"), ("detail: all", "detail: some"), ("open", "term")]
    for right, slip in slips:
        assert not validator.is_valid(yaml.safe_load(BANK.replace(right, slip)))


def convert(*paths):
    return CliRunner().invoke(app, ["convert", *map(str, paths)], catch_exceptions=False)


def test_convert_reports_skips_and_losses(tmp_path):
    (tmp_path / "a.gift").write_text("::gas::Name a gas.{=neon =%0%ice#Solid.}\n\nDiscuss.\n")
    result = convert(tmp_path / "a.gift", tmp_path / "a.xlsx")
    assert [q.answers for q in read_bank(tmp_path / "a.xlsx")] == [("neon",)]
    assert "a.gift, line 3: “Discuss.”: it has no answers" in result.stderr
    assert "could not carry wrong, in 'gas'" in result.stderr
    assert result.stdout.endswith("1 written, 1 skipped.\n")


@pytest.mark.parametrize(
    ("text", "target", "message"),
    [
        ("Why?{=heat}", "a.gift", "overwrite"),
        ("Why?{=heat}", "a.pdf", "written as one of"),
        ("Why?{=heat}", "gone/a.csv", "cannot be written"),
        ("Why?", "a.csv", "none of its questions"),
    ],
)
def test_convert_writes_nothing_on_a_fault(tmp_path, text, target, message):
    (tmp_path / "a.gift").write_text(text)
    with pytest.raises(InputError, match=message):
        convert(tmp_path / "a.gift", tmp_path / target)
    assert [file.read_text() for file in tmp_path.iterdir()] == [text]
