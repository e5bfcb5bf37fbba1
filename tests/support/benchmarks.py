"""Short forms of the benchmarks, on the sample course and answers of our own."""

import csv
import subprocess
import sys

import yaml

from classroom.sample import BANK
from grading.files import read_bank
from tests.support.installation import ROOT


def write_dataset(datasets):
    folder = datasets / "scientsbank"
    folder.mkdir()
    questions = [each for each in read_bank(BANK) if len(each.model_answer.split()) > 3]
    bank = [{"id": q.id, "question": q.question, "answers": [q.model_answer]} for q in questions]
    (folder / "bank.yaml").write_text(yaml.safe_dump({"questions": bank}))
    with (folder / "train.csv").open("w", newline="", encoding="utf-8") as table:
        rows = csv.writer(table)
        rows.writerow(["question_id", "answer", "marks"])
        for each in questions:
            rows.writerows([[each.id, "Bananas are yellow.", 0], [each.id, each.model_answer, 1]])


def run_benchmark(name, *arguments):
    result = subprocess.run(
        [sys.executable, "-m", f"benchmarks.{name}", *arguments],
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=600,
        check=False,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout
