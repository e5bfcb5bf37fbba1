"""The week's questions, each with answers that students really gave to it."""

import csv
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import yaml

NEEDED = 8
_NEEDS_A_FIGURE = re.compile(r"picture|diagram|graph|chart|shown|below|above|drawing|table", re.I)


@dataclass(frozen=True)
class Topic:
    question: str
    model_answer: str
    answers: list[str]
    # Those that a person gave full marks.
    right: list[str]


def read_topics(folder: Path) -> list[Topic]:
    """The shortest questions that stand without a figure."""
    answers, right = defaultdict(list), defaultdict(list)
    with (folder / "train.csv").open(newline="", encoding="utf-8") as table:
        for row in csv.DictReader(table):
            answers[row["question_id"]].append(row["answer"])
            if float(row["marks"]) == 1:
                right[row["question_id"]].append(row["answer"])
    bank = yaml.safe_load((folder / "bank.yaml").read_text(encoding="utf-8"))["questions"]
    topics = [
        Topic(each["question"], each["answers"][0], answers[each["id"]], right[each["id"]])
        for each in bank
        if 0 < len(right[each["id"]]) < len(answers[each["id"]])
        and not _NEEDS_A_FIGURE.search(each["question"])
    ]
    if len(topics) < NEEDED:
        raise SystemExit(f"{folder} needs {NEEDED} questions with right and wrong answers.")
    return sorted(topics, key=lambda topic: len(topic.question))[:NEEDED]
