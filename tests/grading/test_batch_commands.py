"""`ownwords grade` and `ownwords evaluate`."""

import csv
import io
import json
import re

import pytest
from typer.testing import CliRunner

from grading import Grade, InputError
from ownwords.cli import app

BANK = """
questions:
  - {id: 1.10, question: Name <b>two</b> needs of plants., scheme: "any two: light; water; soil"}
  - {id: am, question: ለምን?, answers: [ስለዚህ], language: am}
"""


@pytest.fixture
def run(tmp_path):
    def invoke(command, answers, *options):
        (tmp_path / "bank.yaml").write_text(BANK)
        (tmp_path / "answers.csv").write_text(answers, encoding="utf-8")
        files = [str(tmp_path / "bank.yaml"), str(tmp_path / "answers.csv")]
        arguments = [command, *files, "--method", "similarity", *map(str, options)]
        return CliRunner().invoke(app, arguments, catch_exceptions=False)

    return invoke


def figure(output, name):
    (line,) = [line for line in output.splitlines() if line.startswith(f"{name}  ")]
    return re.split(r"\s{2,}", line)[1:]


def test_jsonl_has_a_line_an_answer_and_ignores_peoples_marks(run):
    answers = "answer_id,question_id,answer,marks,label\nz,1.10,🙂 water,lots,?\na,am,,,\n"
    result = run("grade", answers, "--format", "jsonl")
    first, second = map(json.loads, result.stdout.splitlines())
    expected = {"answer_id": "z", "question_id": "1.10", "marks": 1, "max_marks": 2}
    assert first.items() >= (expected | {"verdict": "partial"}).items()
    assert first["points"][1].items() >= {"status": "matched", "evidence": [[2, 7]]}.items()
    assert (second["answer_id"], second["score"], second["verdict"]) == ("a", 0, "incorrect")
    assert "question 'am'" in result.stderr


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@x", "\t=1"])
def test_exported_text_is_not_a_formula(run, text):
    result = run("grade", f"question_id,student,answer\n1.10,{text},{text}\n", "--format", "csv")
    (row,) = csv.DictReader(io.StringIO(result.stdout))
    assert (row["answer"], row["student"]) == (f"'{text}", f"'{text.strip()}")


def test_the_table_shows_marks_and_no_control_characters(run):
    output = run("grade", "question_id,answer\n1.10,light and water \x1b[2J\n").stdout
    assert re.search(r"2/2 +1\.00 +correct", output)
    assert "\x1b" not in output


MARKED = """question_id,answer,marks,label,grader1,grader2
1.10,light and water,2,correct,2,2
1.10,soil and light,2,correct,2,2
1.10,water,1,partial,1,1
1.10,xyzzy,0,irrelevant,0,0
1.10,water <script>alert(1)</script>,0,contradictory,0,1
1.10,light,,,,
"""


def test_evaluate_gives_each_measure_beside_its_baseline(run):
    output = run("evaluate", MARKED).stdout
    assert figure(output, "Exact agreement")[::2] == ["80.0%", "40.0%"]
    assert figure(output, "Pass/fail agreement")[::2] == ["80.0%", "60.0%"]
    assert figure(output, "Macro-F1, 2-way")[0] == "1.000"
    assert figure(output, "Macro-F1, 3-way")[0] == "0.600"
    assert figure(output, "Exact agreement between them")[0] == "80.0%"
    assert "marks are blank: 1." in output
    assert "Grader: similarity|" in output


def test_evaluate_counts_a_costly_error_only_where_no_doubt_was_shown(run, monkeypatch, tmp_path):
    # The person's mark, the grader's, and whether it is in doubt.
    rows = ["2 2", "2 0", "2 0 ?", "2 1", "1 2", "0 2", "0 2 ?", "0 0", "0 1 ?", "0 0"]
    cells = [row.split() for row in rows]
    grades = [Grade(0.5, int(each[1]), 2, 0.8, (), "x", provisional="?" in each) for each in cells]
    monkeypatch.setattr("ownwords.commands.evaluate.grade_all", lambda *_: grades)
    answers = "question_id,answer,marks\n" + "".join(f"1.10,a,{each[0]}\n" for each in cells)
    output = run("evaluate", answers, "--report", tmp_path / "r.html").stdout
    expected = {
        "Wrong, but full marks with no doubt": "33.3%",
        "Right, but no marks with no doubt": "25.0%",
        "In doubt": "30.0%",
    }
    assert {name: figure(output, name)[0] for name in expected} == expected
    assert figure(output, "Cohen's kappa, right or wrong")[0] == f"{(0.4 - 0.52) / 0.48:.3f}"
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert all(f"{name}</span><b>{value}</b>" in page for name, value in expected.items())


def test_the_table_gives_no_verdict_on_an_answer_in_doubt(run, monkeypatch):
    grades = [Grade(0.5, marks, 2, 0.5, (), "x", provisional=True) for marks in (2, 0)]
    monkeypatch.setattr("ownwords.commands.grade.grade_all", lambda *_: grades)
    output = run("grade", "question_id,answer\n1.10,a\n1.10,b\n").stdout
    assert re.findall(r"(\S+) +0\.50 +(\S+)", output) == [("2/2?", "unsure"), ("0/2?", "unsure")]


def test_the_report_stands_alone_and_escapes_text(run, tmp_path):
    run("evaluate", MARKED, "--report", tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert (page.count("<svg"), page.count("<circle"), page.count("<article")) == (2, 5, 1)
    assert "<mark>water</mark> &lt;script&gt;" in page
    assert not re.search(r"<script|<b>two|src=|href=", page)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rows", ["1.10,water,1\n", "1.10,water,2\n1.10,,2\n" * 4])
def test_too_little_data_gives_no_correlation_and_says_why(run, tmp_path, rows):
    result = run("evaluate", f"question_id,answer,marks\n{rows}", "--report", tmp_path / "r.html")
    assert figure(result.stdout, "Pearson r, pooled") == ["n/a"]
    assert "all alike" in result.stdout
    assert not re.search(r"\bnan\b", result.stdout + (tmp_path / "r.html").read_text("utf-8"))


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        ("question_id,answer\n1.10,water\n", "no answer has a person's mark"),
        ("question_id,answer,marks\n1.10,water,3\n", "line 2: marks .* from 0 to 2, not '3'"),
        ("question_id,answer,marks,label\n1.10,water,1,good\n", "line 2: label should be one of"),
    ],
)
def test_evaluate_refuses_marks_that_it_cannot_use(run, answers, message):
    with pytest.raises(InputError, match=message):
        run("evaluate", answers)


def test_the_report_never_overwrites_the_answers(run, tmp_path):
    with pytest.raises(InputError, match="overwrite"):
        run("evaluate", MARKED, "--report", tmp_path / "answers.csv")


def test_a_form_s_sheet_is_graded_a_cell_at_a_time(run):
    sheet = "Timestamp,Name,Name <b>two</b> needs of plants.,Remarks\n10:00,S1,light and water,\n"
    result = run("grade", sheet, "--format", "jsonl")
    line = json.loads(result.stdout)
    assert (line["student"], line["question_id"], line["marks"]) == ("S1", "1.10", 2)
    assert "“Remarks” is no question" in result.stderr


@pytest.mark.parametrize("command", ["grade", "evaluate"])
def test_a_method_that_does_not_learn_says_that_marked_answers_are_unused(run, tmp_path, command):
    answers = "question_id,answer,marks\n1.10,water,1\n"
    (marked := tmp_path / "marked.csv").write_text(answers)
    assert "--marked changes nothing" in run(command, answers, "--marked", marked).stderr
    assert "--marked" not in run(command, answers).stderr
