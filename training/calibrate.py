"""Fits the head on questions that the network never saw, and reports how it does on them."""

import json
import shelve
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import typer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import f1_score
from sklearn.preprocessing import StandardScaler

from grading import Grade, Status, Verdict
from grading.checkers.prose.budget import Read
from grading.checkers.prose.checker import ProseChecker
from grading.checkers.prose.head import HEAD, Head, Linear
from grading.checkers.prose.model.pairs import OUTCOMES
from grading.checkers.prose.model.reader import Reader, Reading
from grading.checkers.prose.model.store import ensure_model, model_version
from grading.checkers.prose.passages import LONGEST_PASSAGE
from grading.checkers.prose.scorer import ClaimScorer
from grading.checkers.prose.signals import Signals
from grading.grader import DefaultGrader
from grading.key.editing import revised
from training.corpus import Marked, held_out_rows
from training.lessons import POINT_OUTCOMES

FOLDS = 5
# Each source counts by this much in all, however many answers it has.
WHOLE_WEIGHTS = {"scientsbank": 1.0, "beetle": 0.6, "written": 1.0, "saf": 0.15}
SHARE_WEIGHTS = {"scientsbank": 1.0, "beetle": 0.5, "written": 0.5, "saf": 0.5}

_NETWORK_ALONE: dict[str, Linear] = {name: {name: 1.0, "bias": 0.0} for name in OUTCOMES}


@dataclass(frozen=True)
class Sample:
    row: Marked
    signals: Signals
    outcome: str


def main(datasets: Path, work: Path) -> None:
    rows = [
        row
        for row in held_out_rows(datasets)
        if max(map(len, [row.answer, *row.question.answers])) <= LONGEST_PASSAGE
    ]
    with shelve.open(work / f"readings-{model_version()}") as saved:
        read = remembering(saved)
        samples = list(collect(rows, read))
        report(list(cross_validate(rows, samples, read)))
    HEAD.write_text(json.dumps(asdict(fit(samples)), indent=1) + "\n", "utf-8")


def remembering(saved: shelve.Shelf[Reading]) -> Read:
    reader = Reader(ensure_model())

    def read(*texts: str) -> Reading:
        key = json.dumps(texts)
        if key not in saved:
            saved[key] = reader.read(*texts)
        return saved[key]

    return read


def collect(rows: Sequence[Marked], read: Read) -> Iterator[Sample]:
    """The signals of each decision that is left to the head."""
    scorer = ClaimScorer(read, Head(_NETWORK_ALONE, _NETWORK_ALONE, {"bias": 0.0}))
    for row in rows:
        question = revised(row.question, kind="prose")
        prose = ProseChecker(scorer, question, row.answer)
        if question.key.listed:
            prose.check_points(question.key.listed)
        else:
            prose.check_models([each for each in question.key.schemes if not each.is_main_idea])
        outcomes = [POINT_OUTCOMES[mark] for mark in row.points] or [row.outcome]
        for judgement, outcome in zip(prose.judgements, outcomes, strict=False):
            if judgement.signals and not judgement.fault:
                yield Sample(row, judgement.signals, outcome)


def fit(samples: Sequence[Sample]) -> Head:
    whole = [sample for sample in samples if not sample.row.points]
    # Short model answers are points in all but name, and add real students' wording.
    point = [s for s in samples if s.row.points or (s.outcome != "partial" and s.row.kind)]
    share = Ridge(alpha=30)
    return Head(
        whole=_linear(LogisticRegression(C=0.1), whole, [s.outcome for s in whole], WHOLE_WEIGHTS),
        point=_linear(
            LogisticRegression(C=0.1),
            point,
            [s.outcome for s in point],
            {"schemes": 1.0, "written": 0.3},
        ),
        share=_linear(share, whole, [s.row.share for s in whole], SHARE_WEIGHTS)[""],
    )


def _linear(
    model: LogisticRegression | Ridge,
    samples: Sequence[Sample],
    targets: Sequence[str] | Sequence[float],
    by_source: dict[str, float],
) -> dict[str, Linear]:
    sizes = Counter(sample.row.source for sample in samples)
    weights = np.array([by_source[s.row.source] / sizes[s.row.source] for s in samples])
    table = [list(sample.signals.values()) for sample in samples]
    scaler = StandardScaler().fit(table)
    model.fit(scaler.transform(table), targets, weights / weights.mean())
    slopes = np.atleast_2d(model.coef_) / scaler.scale_
    biases = model.intercept_ - slopes @ scaler.mean_
    names = [*samples[0].signals, "bias"]
    return {
        str(label): dict(zip(names, np.append(slope, bias).round(4).tolist(), strict=True))
        for label, slope, bias in zip(getattr(model, "classes_", [""]), slopes, biases, strict=True)
    }


def cross_validate(
    rows: Sequence[Marked], samples: Sequence[Sample], read: Read
) -> Iterator[tuple[Marked, Grade]]:
    """Grades each answer with a head that was fitted without its question."""

    def fold_of(row: Marked) -> int:
        return zlib.adler32(row.question.id.encode()) % FOLDS

    grader = DefaultGrader(detail="all")
    for fold in range(FOLDS):
        head = fit([sample for sample in samples if fold_of(sample.row) != fold])
        grader.scorer = ClaimScorer(read, head)
        for row in rows:
            if fold_of(row) == fold:
                yield row, grader.grade(row.question, row.answer)


def report(results: Sequence[tuple[Marked, Grade]]) -> None:
    by_source: dict[str, list[tuple[Marked, Grade]]] = defaultdict(list)
    by_kind: dict[str, list[bool]] = defaultdict(list)
    for row, grade in results:
        by_source[row.source].append((row, grade))
        if row.kind:
            by_kind[row.kind].append(is_fair(row, grade))
    for source, pairs in by_source.items():
        truth = [_three_way(row.outcome) for row, _ in pairs]
        found = [_three_way(grade.verdict) for _, grade in pairs]
        two_way = [[label == "correct" for label in labels] for labels in (truth, found)]
        r = np.corrcoef([(row.share, grade.score) for row, grade in pairs], rowvar=False)[0, 1]
        print(
            f"{source:12} n {len(pairs):5}  r {r:.3f}"
            f"  2-way F1 {f1_score(*two_way, average='macro'):.3f}"
            f"  3-way F1 {f1_score(truth, found, average='macro'):.3f}"
        )
    made = [
        (mark == "+", point.status is Status.MATCHED)
        for row, grade in by_source["schemes"]
        for mark, point in zip(row.points, grade.points, strict=True)
    ]
    print(f"matched points F1 {f1_score(*zip(*made, strict=True)):.3f}")
    print(", ".join(f"{kind} {np.mean(fair):.0%}" for kind, fair in sorted(by_kind.items())))


def is_fair(row: Marked, grade: Grade) -> bool:
    """Whether it gives full marks exactly when they are due, and under half when none are."""
    share = grade.marks / grade.max_marks
    return (share == 1) == (row.share == 1) and (row.share > 0 or share < 0.5)


def _three_way(outcome: str) -> str:
    return str(outcome) if outcome in (Verdict.CORRECT, Verdict.CONTRADICTORY) else "other"


if __name__ == "__main__":
    typer.run(main)
