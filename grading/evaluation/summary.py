"""The figures of an evaluation, ready to print."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from grading.evaluation import measures
from grading.evaluation.cases import Case
from grading.evaluation.measures import Column, Measure
from grading.question import Question
from grading.result import Verdict

PASS_SHARE = 0.5
_FEWEST_TO_CORRELATE = 3
# SemEval's three classes. Every other verdict is the third.
_CLASSES = {Verdict.CORRECT: 0, Verdict.CONTRADICTORY: 1}


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    """NaN where the data leaves it undefined."""
    interval: tuple[float, float] | None = None
    baseline: float = math.nan
    """What always giving the commonest mark or label would score."""
    is_share: bool = False

    @property
    def cells(self) -> tuple[str, str, str, str]:
        """The name, value, interval and baseline as text."""
        interval = " to ".join(map(self._show, self.interval or ()))
        return self.name, self._show(self.value) or "n/a", interval, self._show(self.baseline)

    def _show(self, value: float) -> str:
        if math.isnan(value):
            return ""
        return f"{value:.1%}" if self.is_share else f"{value:z.3f}"


@dataclass(frozen=True)
class QuestionFigures:
    question: Question
    answers: int
    pearson: float
    human_mean: float
    grader_mean: float


@dataclass(frozen=True)
class Evaluation:
    cases: Sequence[Case]
    sections: Mapping[str, Sequence[Figure]]
    questions: Sequence[QuestionFigures]
    notes: Sequence[str]

    @property
    def signature(self) -> str:
        return ", ".join(dict.fromkeys(case.grade.signature for case in self.cases))

    @property
    def figures(self) -> dict[str, Figure]:
        return {figure.name: figure for section in self.sections.values() for figure in section}


def evaluate_cases(cases: Sequence[Case], unmarked: int = 0) -> Evaluation:
    """Works out the figures for one case or more.

    `unmarked` counts the answers left out for want of a mark.
    """
    questions = list(_by_question(cases))
    labelled = [case for case in cases if case.marking.label]
    twice_marked = [case for case in cases if case.marking.graders]
    sections = {
        "Score": list(_score(cases, questions)),
        "Marks": list(_marks(cases)),
        "Verdict": list(_verdict(labelled or cases)),
        "Doubt": list(_doubt(cases)),
        "Confidence": list(_confidence(cases)),
        "Two people": list(_people(twice_marked)) if twice_marked else [],
    }
    notes = list(_notes(cases, questions, unmarked))
    return Evaluation(
        cases, {name: rows for name, rows in sections.items() if rows}, questions, notes
    )


def _score(cases: Sequence[Case], questions: Sequence[QuestionFigures]) -> Iterator[Figure]:
    human, score = _human(cases), _scores(cases)
    each = np.array([q.pearson for q in questions if not math.isnan(q.pearson)])
    yield _figure("Pearson r, pooled", measures.pearson, human, score)
    yield _figure("Pearson r, mean per question", measures.mean, each)
    yield _figure("Spearman rho", measures.spearman, human, score)
    yield _figure(
        "RMSE of the score, in marks", measures.rmse, human * _scale(cases), score * _scale(cases)
    )


def _marks(cases: Sequence[Case]) -> Iterator[Figure]:
    human, scale = _human(cases), _scale(cases)
    given = np.array([case.grade.marks for case in cases]) / scale
    yield _figure("Pearson r of the marks", measures.pearson, human, given)
    yield _figure("RMSE of the marks", measures.rmse, human * scale, given * scale)
    yield _figure("Quadratic kappa", measures.quadratic_kappa, human, given)
    yield _beside_majority("Exact agreement", measures.agreement, human, given)
    yield _beside_majority(
        "Pass/fail agreement", measures.agreement, human >= PASS_SHARE, given >= PASS_SHARE
    )
    correct = _fully_correct(cases)
    yield _beside_majority("Fully correct agreement", measures.agreement, *correct)
    # With two classes, the weights make no difference.
    as_numbers = (column.astype(float) for column in correct)
    yield _figure("Cohen's kappa, right or wrong", measures.quadratic_kappa, *as_numbers)


def _verdict(cases: Sequence[Case]) -> Iterator[Figure]:
    yield _beside_majority("Macro-F1, 2-way", measures.macro_f1, *_fully_correct(cases))
    if cases[0].marking.label:
        labels = np.array([_class(case.marking.label) for case in cases])
        verdicts = np.array([_class(case.grade.verdict) for case in cases])
        yield _beside_majority("Macro-F1, 3-way", measures.macro_f1, labels, verdicts)


def _doubt(cases: Sequence[Case]) -> Iterator[Figure]:
    """The two costly errors, and the doubt that is shown to avoid them.

    A wrong answer is any that people did not call fully correct, so one with part marks counts.
    """
    is_right, is_called_right = _fully_correct(cases)
    in_doubt = np.array([case.grade.provisional for case in cases])
    has_nothing = np.array([case.grade.marks == 0 for case in cases])
    shares = {
        "Wrong, but full marks with no doubt": (is_called_right & ~in_doubt)[~is_right],
        "Right, but no marks with no doubt": (has_nothing & ~in_doubt)[is_right],
        "In doubt": in_doubt,
    }
    for name, among in shares.items():
        yield _figure(name, measures.mean, among, is_share=True)


def _confidence(cases: Sequence[Case]) -> Iterator[Figure]:
    confidence = np.array([case.grade.confidence for case in cases])
    agreed = np.equal(*_fully_correct(cases))
    surest = f"Agreement on the surest {measures.SUREST_SHARE:.0%}"
    yield _figure(surest, measures.surest_agreement, confidence, agreed, is_share=True)
    yield _figure("Calibration error", measures.calibration_error, confidence, agreed)


def _people(cases: Sequence[Case]) -> Iterator[Figure]:
    first, second = np.array([case.marking.graders for case in cases]).T / _scale(cases)
    yield _figure("Pearson r, grader1 with grader2", measures.pearson, first, second)
    yield _figure("Quadratic kappa between them", measures.quadratic_kappa, first, second)
    yield _figure("Exact agreement between them", measures.agreement, first, second, is_share=True)
    yield _figure("Pearson r, score with grader1", measures.pearson, first, _scores(cases))
    yield _figure("Pearson r, score with grader2", measures.pearson, second, _scores(cases))


def _by_question(cases: Sequence[Case]) -> Iterator[QuestionFigures]:
    groups = defaultdict(list)
    for case in cases:
        groups[case.question.id].append(case)
    for group in groups.values():
        enough = len(group) >= _FEWEST_TO_CORRELATE
        yield QuestionFigures(
            question=group[0].question,
            answers=len(group),
            pearson=measures.pearson(_human(group), _scores(group)) if enough else math.nan,
            human_mean=sum(case.marking.marks for case in group) / len(group),
            grader_mean=sum(case.grade.marks for case in group) / len(group),
        )


def _notes(
    cases: Sequence[Case], questions: Sequence[QuestionFigures], unmarked: int
) -> Iterator[str]:
    if unmarked:
        yield f"Answers left out because their marks are blank: {unmarked:,}."
    if len(cases) < 30:
        yield "With fewer than 30 answers, these figures say little."
    if not (measures.varies(_human(cases)) and measures.varies(_scores(cases))):
        yield "Correlations are n/a because the people's marks, or the scores, are all alike."
    elif left_out := sum(math.isnan(question.pearson) for question in questions):
        yield (
            f"The mean per question leaves out {left_out} of {len(questions)}, "
            f"for having under {_FEWEST_TO_CORRELATE} answers or marks that are all alike."
        )


def _figure(name: str, measure: Measure, *columns: Column, is_share: bool = False) -> Figure:
    if not len(columns[0]):
        return Figure(name, math.nan)
    return Figure(name, measure(*columns), measures.bootstrap(measure, *columns), is_share=is_share)


def _beside_majority(name: str, measure: Measure, human: Column, given: Column) -> Figure:
    interval = measures.bootstrap(measure, human, given)
    baseline = measure(human, measures.majority(human))
    return Figure(name, measure(human, given), interval, baseline, measure is measures.agreement)


def _class(verdict: Verdict | None) -> int:
    return _CLASSES.get(verdict or Verdict.INCORRECT, len(_CLASSES))


def _fully_correct(cases: Sequence[Case]) -> tuple[Column, Column]:
    """Which answers people, and the grader, call correct. A person's label outranks their mark."""
    human = [c.marking.label is Verdict.CORRECT if c.marking.label else c.share == 1 for c in cases]
    return np.array(human), np.array([case.grade.verdict is Verdict.CORRECT for case in cases])


def _human(cases: Sequence[Case]) -> Column:
    return np.array([case.share for case in cases])


def _scores(cases: Sequence[Case]) -> Column:
    return np.array([case.grade.score for case in cases])


def _scale(cases: Sequence[Case]) -> Column:
    return np.array([case.question.marks for case in cases])
