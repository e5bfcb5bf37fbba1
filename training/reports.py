"""Prints how grades of held-out answers compare with their labels, and where doubt should begin."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from grading import Grade
from grading.evaluation.measures import agreement, macro_f1, pearson, quadratic_kappa
from grading.question import Detail
from training.corpus import Marked

CONFIDENCES = (0.6, 0.7, 0.75, 0.8, 0.85, 0.9)


@dataclass(frozen=True)
class Result:
    row: Marked
    detail: Detail
    grade: Grade

    @property
    def is_right(self) -> bool:
        return self.row.share == 1 or (self.detail, self.row.outcome) == ("main", "main")

    @property
    def is_called_right(self) -> bool:
        return self.grade.marks == self.grade.max_marks


def report(results: Sequence[Result]) -> None:
    groups, kinds = defaultdict(list), defaultdict(list)
    for each in results:
        groups[f"{each.row.source}, {'points' if each.row.points else each.detail}"].append(each)
        if each.row.kind and not each.row.points:
            kinds[each.row.kind].append(each.is_right == each.is_called_right)
    for name, group in sorted(groups.items()):
        print(f"{name}: {len(group)} answers, {_agreement(group)}")
        print("   ", *(_doubt(group, confidence) for confidence in CONFIDENCES), sep="  ")
    print(", ".join(f"{kind} {np.mean(agreed):.0%}" for kind, agreed in sorted(kinds.items())))


def _agreement(group: Sequence[Result]) -> str:
    right, called = np.transpose([(each.is_right, each.is_called_right) for each in group])
    due, score, given = np.transpose(
        [(e.row.share, e.grade.score, e.grade.marks / e.grade.max_marks) for e in group]
    )
    if group[0].row.points:
        return (
            f"quadratic kappa {quadratic_kappa(due, given):.3f}, exact {agreement(due, given):.3f}"
        )
    return (
        f"kappa {quadratic_kappa(right * 1.0, called * 1.0):.3f}, "
        f"2-way {macro_f1(right, called):.3f}, r {pearson(due, score):.3f}"
    )


def _doubt(group: Sequence[Result], confidence: float) -> str:
    """The two costly errors and the share in doubt, if doubt begins under this confidence."""
    right, called, nothing, sure = np.transpose(
        [
            (e.is_right, e.is_called_right, not e.grade.marks, e.grade.confidence >= confidence)
            for e in group
        ]
    )
    among = (called & sure)[~right], (nothing & sure)[right], ~sure
    return f"{confidence}: " + "/".join(
        f"{each.mean():.0%}" if each.size else "-" for each in among
    )
