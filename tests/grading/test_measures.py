import math

import numpy as np
import pytest

from grading.evaluation import measures

A, B = np.array([0, 0, 1, 2, 2]), np.array([0, 1, 1, 2, 1])


@pytest.mark.parametrize(
    ("measure", "expected"),
    [
        (measures.pearson, 2 / math.sqrt(4 * 2)),
        (measures.spearman, 6 / math.sqrt(9 * 8)),
        (measures.rmse, math.sqrt(2 / 5)),
        (measures.quadratic_kappa, 1 - 0.4 / 1.2),
        (measures.agreement, 3 / 5),
        (measures.macro_f1, (2 / 3 + 1 / 2 + 2 / 3) / 3),
    ],
)
def test_values_worked_by_hand(measure, expected):
    assert measure(A, B) == pytest.approx(expected)


@pytest.mark.parametrize("measure", [measures.pearson, measures.spearman, measures.quadratic_kappa])
def test_constant_marks_leave_a_correlation_undefined(measure):
    same = np.full(7, 0.1)
    assert math.isnan(measure(same, same))
    assert measures.bootstrap(measure, same, same) is None


def test_the_surest_answers_and_ties_among_them():
    agreed = np.array([0, 0, 0, 1, 1, 1, 1, 1, 1, 1], bool)
    assert measures.surest_agreement(np.linspace(0, 1, 10), agreed) == 1
    assert measures.surest_agreement(np.full(10, 0.5), agreed) == pytest.approx(0.7)


def test_calibration_error():
    confidence, agreed = np.array([0.75, 0.75, 1, 1]), np.array([1, 0, 1, 1], bool)
    assert measures.calibration_error(confidence, agreed) == pytest.approx(0.125)


def test_the_interval_is_repeatable_and_as_wide_as_theory_says():
    values = np.tile([0.0, 1.0], 200)
    interval = measures.bootstrap(measures.mean, values)
    assert interval == measures.bootstrap(measures.mean, values)
    assert interval == pytest.approx((0.5 - 0.049, 0.5 + 0.049), abs=0.006)
