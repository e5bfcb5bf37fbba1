import numpy as np

from grading.learning.strictness import kindness


def shift(odds, outcomes):
    return kindness(np.reshape(odds, (-1, 1)), np.reshape(outcomes, (-1, 1))).item()


def test_marks_on_near_misses_show_which_way_a_teacher_leans():
    assert shift([-1, -2, -1.5], [1, 1, 1]) > 1.5
    assert shift([1, 2, 1.5], [0, 0, 0]) < -1.5


def test_marks_that_agree_with_the_grader_move_nothing():
    assert abs(shift([], [])) < 0.01
    assert abs(shift([3, -3, 2, -2], [1, 0, 1, 0])) < 0.01


def test_one_careless_mark_counts_for_less_than_one_on_a_near_miss():
    assert 0 < shift([-5], [1]) < shift([-1], [1])
