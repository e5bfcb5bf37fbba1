"""What `ownwords grade`, `convert` and `import` say about keys and findings."""

import csv
import io
import json

import openpyxl
import pytest
from typer.testing import CliRunner

from ownwords.cli import app
from tests.support.installation import Installation

BANK = """
- {id: mass, question: "What is its mass?", answer: 5 kg}
- id: metal
  question: Which is a metal?
  choices: [neon, iron]
  answer: B
  wrong: [{text: neon, feedback: Neon is a gas.}]
- {id: poem, question: Respond to the poem., kind: open}
- id: plants
  question: What do plants need?
  answer: "any two of: light; water / H2O; air\\nIGNORE soil\\nALLOW ecf from part (a)"
"""
ANSWERS = "question_id,answer\nmass,5 m\nmetal,A\nmetal,iron\npoem,I liked it.\n"
UNPLACED = "line 9: “What do plants need?”: this part of its key is not used in marking: “ALLOW"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bank.yaml").write_text(BANK)
    (tmp_path / "answers.csv").write_text(ANSWERS)
    return tmp_path


def run(line):
    return CliRunner().invoke(app, line.split(), catch_exceptions=False)


def grade(output):
    return run(f"grade bank.yaml answers.csv --format {output}")


def test_every_format_of_marks_gives_the_reasons(folder):
    mass, metal, right, poem = map(json.loads, grade("jsonl").stdout.splitlines())
    reason = mass["points"][0]["reason"]
    assert "unit" in reason
    assert (metal["marks"], right["marks"], right["provisional"]) == (0, 1, False)
    assert (poem["marks"], poem["provisional"]) == (0, True)

    rows = list(csv.reader(io.StringIO(grade("csv").stdout)))
    heading, *reasons = (row[-1] for row in rows)
    assert (heading, reasons[0], reasons[2]) == ("reasons", reason, "")
    assert "Neon is a gas." in reasons[1]
    book = openpyxl.load_workbook(io.BytesIO(grade("xlsx").stdout_bytes))
    assert [row[-1] or "" for row in book.active.values] == [heading, *reasons]
    assert grade("table").stdout.splitlines()[1].endswith(reason)


@pytest.mark.parametrize("line", ["convert bank.yaml bank.csv", "grade bank.yaml answers.csv"])
def test_an_unused_part_of_a_key_is_a_warning(folder, line):
    assert run(line).stderr.count(UNPLACED) == 1


def test_a_dry_run_shows_how_each_key_was_read(folder):
    result = Installation(folder).run("import", folder / "bank.yaml", "--course", "A", "--dry-run")
    lines = [line.strip() for line in result.stdout.splitlines()]
    assert result.stderr.count(UNPLACED) == 1
    assert {"Number: 1 mark", "Multiple choice: 1 mark", "B. iron", "- iron (1 mark)"} < set(lines)
    assert {"- water (1 mark), or H2O", "Ignored: soil"} < set(lines)
