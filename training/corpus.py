"""The marked answers that training may use, split by question into fitted and held-out parts."""

import csv
import zlib
from dataclasses import dataclass
from pathlib import Path

import yaml

from grading import Point, Question

WRITTEN = Path(__file__).with_name("examples")
CALIBRATION = Path(__file__).with_name("calibration")
PUBLIC_SETS = ("scientsbank", "beetle", "saf")
HELD_OUT_ONE_IN = 5

_SEMEVAL_OUTCOMES = {
    "correct": "correct",
    "partially_correct_incomplete": "partial",
    "contradictory": "contradictory",
}


@dataclass(frozen=True)
class Marked:
    source: str
    question: Question
    answer: str
    outcome: str
    share: float
    """The mark, from 0 to 1."""
    kind: str = ""
    points: str = ""
    """For a marking scheme, a character a point: + made, - not made, x contradicted."""

    @property
    def held_out(self) -> bool:
        """Whether it is hidden from the network, so that the head is fitted on new questions."""
        if self.question.id.startswith(CALIBRATION.name):
            return True
        return zlib.crc32(self.question.id.encode()) % HELD_OUT_ONE_IN == 0


def read_corpus(datasets: Path) -> list[Marked]:
    public = [row for name in PUBLIC_SETS for row in _read_public(datasets / name)]
    files = sorted(WRITTEN.glob("*.yaml")) + sorted(CALIBRATION.glob("*.yaml"))
    return public + [row for path in files for row in _read_written(path)]


def held_out_rows(datasets: Path) -> list[Marked]:
    return [row for row in read_corpus(datasets) if row.held_out]


def _read_public(folder: Path) -> list[Marked]:
    bank = yaml.safe_load((folder / "bank.yaml").read_text("utf-8"))["questions"]
    questions = {fields["id"]: Question(**fields) for fields in bank}
    rows = []
    with (folder / "train.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            question = questions[row["question_id"]]
            share = float(row["marks"]) / question.marks
            outcome = _SEMEVAL_OUTCOMES.get(row.get("label", ""), _outcome_of(share))
            rows.append(Marked(folder.name, question, row["answer"], outcome, share))
    return rows


def _read_written(path: Path) -> list[Marked]:
    rows = []
    for number, entry in enumerate(yaml.safe_load(path.read_text("utf-8"))):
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
        for line in entry["answers"].splitlines():
            label, kind, answer = (field.strip() for field in line.split("|", 2))
            if wordings:
                share = min(1.0, label.count("+") / question.marks)
                outcome = "contradictory" if "x" in label and share < 1 else _outcome_of(share)
                rows.append(Marked("schemes", question, answer, outcome, share, kind, label))
            else:
                share = {"correct": 1.0, "partial": 0.5}.get(label, 0.0)
                rows.append(Marked("written", question, answer, label, share, kind))
    return rows


def _outcome_of(share: float) -> str:
    return "correct" if share >= 1 else "partial" if share > 0 else "wrong"
