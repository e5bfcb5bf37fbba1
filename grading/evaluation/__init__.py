"""How well a grader agrees with people who marked the same answers."""

from grading.evaluation.cases import Case, Marking, read_marking
from grading.evaluation.report import render_report
from grading.evaluation.summary import Evaluation, Figure, evaluate_cases

__all__ = [
    "Case",
    "Evaluation",
    "Figure",
    "Marking",
    "evaluate_cases",
    "read_marking",
    "render_report",
]
