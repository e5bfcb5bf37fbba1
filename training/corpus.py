"""The marked answers that training may use, split by question into fitted and held-out parts."""

import csv
import random
import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from grading import Point, Question

HERE = Path(__file__).parent
PUBLIC_SETS = ("scientsbank", "beetle", "saf", "saf-de")
OTHER_LANGUAGES = ("saf-de", "languages")
"""The sources that are not in English."""
HELD_OUT_ONE_IN = 5

_WRITTEN = {
    "examples": "written",
    "examples/school": "school",
    "examples/schemes": "schemes",
    "examples/languages": "languages",
    "calibration": "written",
    "classes": "classes",
}
_SAMPLED = {
    "school": 1400,
    "written": 700,
    "schemes": 400,
    "beetle": 500,
    "saf": 150,
    "saf-de": 120,
}
_ALWAYS_HELD_OUT = ("calibration/", "classes/")
_SEMEVAL_OUTCOMES = {
    "correct": "correct",
    "partially_correct_incomplete": "incomplete",
    "contradictory": "contradictory",
}
_SHARES = {"correct": 1.0, "main": 0.7, "partial": 0.4}


@dataclass(frozen=True)
class Marked:
    source: str
    question: Question
    answer: str
    outcome: str
    """One of the model's outcomes, or "incomplete", which may be "main" or "partial"."""
    share: float
    """The mark from 0 to 1, where every detail is wanted."""
    kind: str = ""
    points: str = ""
    """For a marking scheme, a character a point: + made, - not made, x contradicted."""

    @property
    def held_out(self) -> bool:
        """Whether it is hidden from the network, so that the head is fitted on new questions."""
        if self.question.id.startswith(_ALWAYS_HELD_OUT):
            return True
        return zlib.crc32(self.question.id.encode()) % HELD_OUT_ONE_IN == 0


def read_corpus(datasets: Path) -> list[Marked]:
    rows = [row for name in PUBLIC_SETS for row in _read_public(datasets / name)]
    for folder, source in _WRITTEN.items():
        for path in sorted((HERE / folder).glob("*.yaml")):
            rows += _read_written(path, source)
    return rows


def held_out_rows(datasets: Path) -> list[Marked]:
    """Those that the head is fitted on. A large source is sampled, since reading takes long."""
    by_source = defaultdict(list)
    for row in read_corpus(datasets):
        if row.held_out:
            by_source[row.source].append(row)
    return [
        row
        for source, rows in by_source.items()
        for row in random.Random(0).sample(rows, min(len(rows), _SAMPLED.get(source, len(rows))))
    ]


def _read_public(folder: Path) -> Iterator[Marked]:
    bank = yaml.safe_load((folder / "bank.yaml").read_text("utf-8"))["questions"]
    questions = {fields["id"]: Question(**fields) for fields in bank}
    finer = {
        row["answer_id"]: row["outcome"]
        for row in _rows(HERE / "main-ideas.csv")
        if row["set"] == folder.name
    }
    for row in _rows(folder / "train.csv"):
        question = questions[row["question_id"]]
        share = float(row["marks"]) / question.marks
        outcome = _SEMEVAL_OUTCOMES.get(row.get("label", ""), _outcome_of(share))
        outcome = finer.get(row["answer_id"], outcome)
        yield Marked(folder.name, question, row["answer"], outcome, _SHARES.get(outcome, share))


def _rows(path: Path) -> Iterator[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file)


def _read_written(path: Path, source: str) -> Iterator[Marked]:
    for number, entry in enumerate(yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)):
        wordings = [point.split(" / ") for point in entry.get("points", [])]
        question = Question(
            id=f"{path.parent.name}/{path.stem}-{number}",
            question=entry["question"],
            answers=(entry["answer"],) if "answer" in entry else (),
            points=tuple(
                Point(id=str(place), text=text, also=tuple(also))
                for place, (text, *also) in enumerate(wordings)
            ),
            marks=entry.get("marks", len(wordings) or 1),
        )
        own = "schemes" if wordings and source == "written" else source
        for line in entry["answers"].splitlines():
            label, kind, answer = (field.strip() for field in line.split("|", 2))
            if wordings:
                share = min(1.0, label.count("+") / question.marks)
                outcome = "contradictory" if "x" in label and share < 1 else _outcome_of(share)
                yield Marked(own, question, answer, outcome, share, kind, label)
            else:
                yield Marked(own, question, answer, label, _SHARES.get(label, 0.0), kind)


def _outcome_of(share: float) -> str:
    return "correct" if share >= 1 else "incomplete" if share > 0 else "wrong"
