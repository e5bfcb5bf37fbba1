"""How a method does on answers that each test one behaviour.

    python benchmarks/probes.py FOLDER [METHOD]

FOLDER holds bank.yaml, and answers.csv with the columns `kind`, `expect` and `matched`.
Only totals are printed, so that the probes stay unseen by whoever improves the grader.
"""

import csv
import re
import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import fmean

from sklearn.metrics import f1_score

from grading import Status, load_grader
from grading.files import read_bank

PASSES: dict[str, Callable[[float], bool]] = {
    "full": lambda share: share == 1,
    "part": lambda share: 0 < share < 1,
    "not_full": lambda share: share < 1,
    "none": lambda share: share < 0.5,
}


def main(folder: Path, method: str = "default") -> None:
    questions = {question.id: question for question in read_bank(folder / "bank.yaml")}
    grader = load_grader(method)
    passed: dict[str, list[bool]] = defaultdict(list)
    undeserved, points = [], []
    with (folder / "answers.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            question = questions[row["question_id"]]
            grade = grader.grade(question, row["answer"])
            share = grade.marks / grade.max_marks
            passed[row["kind"]].append(PASSES[row["expect"]](share))
            if row["expect"] != "full":
                undeserved.append(share == 1)
            if question.key.listed:
                made = re.findall(r"[\w-]+", row["matched"])
                points += [(p.id in made, p.status is Status.MATCHED) for p in grade.points]
    for kind, rows in sorted(passed.items(), key=lambda item: fmean(item[1])):
        print(f"{kind:24} {sum(rows):3} of {len(rows):3}  {fmean(rows):.0%}")
    print(f"Rows passed: {fmean(each for rows in passed.values() for each in rows):.1%}")
    print(f"Undeserved full marks: {fmean(undeserved):.1%} of {len(undeserved)}")
    print(f"F1 of matched points: {f1_score(*zip(*points, strict=True)):.3f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
