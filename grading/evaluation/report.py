"""An evaluation as one HTML page that needs nothing else."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined

from grading.evaluation.cases import Case
from grading.evaluation.measures import RESAMPLES, varies
from grading.evaluation.summary import Evaluation

_MOST_DOTS = 3000
_JITTER = 0.018
_WORST = 20
_WORST_PER_QUESTION = 3


@dataclass(frozen=True)
class Scatter:
    """People's marks across and scores up, both from 0 to 1."""

    dots: Sequence[Sequence[float]]
    fit: tuple[float, float] | None
    """The best-fit line's height at 0 and at 1."""


@dataclass(frozen=True)
class Histogram:
    """People's marks less the score, in bins centred on each tenth from -1 to 1."""

    counts: Sequence[int]
    ticks: range
    mean: float


def render_report(evaluation: Evaluation, title: str) -> str:
    pages = Environment(
        loader=PackageLoader(__package__, "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.tests["nan"] = math.isnan
    return pages.get_template("report.html").render(
        title=title,
        evaluation=evaluation,
        scatter=_scatter(evaluation.cases),
        histogram=_histogram(evaluation.cases),
        worst=_worst(evaluation.cases),
        highlighted=_highlighted,
        resamples=RESAMPLES,
    )


def _scatter(cases: Sequence[Case]) -> Scatter:
    dots = np.array([(case.share, case.grade.score) for case in cases])
    fit = None
    if varies(dots[:, 0]):
        slope, intercept = np.polyfit(dots[:, 0], dots[:, 1], 1)
        fit = (float(intercept), float(intercept + slope))
    # Marks come in steps, so without jitter most dots would hide one another.
    random = np.random.default_rng(0)
    shown = random.permutation(dots)[:_MOST_DOTS]
    shown += random.uniform(-1, 1, shown.shape) * (_JITTER, _JITTER / 3)
    return Scatter(shown.tolist(), fit)


def _histogram(cases: Sequence[Case]) -> Histogram:
    differences = np.array([case.share - case.grade.score for case in cases])
    counts, _ = np.histogram(differences, bins=21, range=(-1.05, 1.05))
    tallest = int(counts.max())
    step = next(
        s * 10**power for power in range(9) for s in (1, 2, 5) if tallest <= 5 * s * 10**power
    )
    return Histogram(counts.tolist(), range(0, tallest + step, step), float(differences.mean()))


def _worst(cases: Sequence[Case]) -> list[Case]:
    """The cases with the widest gaps in marks, then in score. No one question fills the list."""

    def gaps(case: Case) -> tuple[float, float]:
        given = case.grade.marks / case.question.marks
        return round(abs(case.share - given), 6), abs(case.share - case.grade.score)

    room = max(_WORST_PER_QUESTION, _WORST // len({case.question.id for case in cases}))
    worst: list[Case] = []
    for case in sorted(cases, key=gaps, reverse=True):
        if len(worst) == _WORST or not gaps(case)[0]:
            break
        if sum(other.question.id == case.question.id for other in worst) < room:
            worst.append(case)
    return worst


def _highlighted(case: Case) -> Iterator[tuple[str, bool]]:
    """The answer in runs of text, each with whether it is evidence."""
    spans = (span for point in case.grade.points for span in point.evidence)
    marked = {place for start, end in spans for place in range(start, end)}
    for is_marked, run in groupby(enumerate(case.answer.text), lambda pair: pair[0] in marked):
        yield "".join(character for _, character in run), is_marked
