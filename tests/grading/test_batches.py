"""Many answers at once, and the marked answers that go with them."""

import joblib
import pytest

from grading import InputError, MarkedAnswer, Question, batches
from grading.batches import batches_for, grade_batches, share_out, suitable_jobs
from grading.files.marked import read_marked

SUN = Question(id="sun", question="What warms us?", answers=("The sun",), marks=2)
RAIN = Question(id="rain", question="What wets us?", answers=("The rain",))


def test_processes_give_the_same_grades_in_input_order():
    answers = [(SUN, "the sun"), (RAIN, "the sun"), (SUN, "a fire"), (RAIN, "rain")] * 30
    steps = []
    grades = grade_batches("similarity", batches_for(answers, {}), 2, lambda: steps.append(1))
    assert grades == grade_batches("similarity", batches_for(answers, {}), 1)
    assert [grade.marks for grade in grades] == [2, 0, 0, 1] * 30
    assert len(steps) == 120


def test_a_question_stays_whole_unless_it_would_leave_a_core_idle():
    marked = {"sun": (MarkedAnswer("sun", 2),)}
    shares = list(share_out(batches_for([(RAIN, "")] * 90 + [(SUN, "")] * 500, marked), jobs=2))
    assert [len(share.answers) for share in shares] == [50] * 10 + [90]
    assert [share.marked for share in shares] == [marked["sun"]] * 10 + [()]


def test_processes_are_limited_by_answers_cores_and_memory(monkeypatch, tmp_path):
    assert suitable_jobs(99) == 1
    assert suitable_jobs(10**6) <= joblib.cpu_count()
    (limit := tmp_path / "memory.max").write_text(f"{2**30}\n")
    monkeypatch.setattr(batches, "_CONTAINER_MEMORY", limit)
    assert suitable_jobs(10**6) == 1


def marked_from(tmp_path, rows):
    (path := tmp_path / "marked.csv").write_text(f"question_id,answer,marks,highlights\n{rows}")
    return read_marked(path, [SUN, RAIN])


def test_marked_answers_keep_their_order_and_highlights(tmp_path):
    rows = 'sun,the hot sun,"1,5","hot\r\n\r\n sun "\nrain,unmarked,,\nsun,the moon,0,\n'
    assert marked_from(tmp_path, rows) == {
        "sun": (MarkedAnswer("the hot sun", 1.5, ("hot", "sun")), MarkedAnswer("the moon", 0))
    }


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("sun,x,1,\nrain,x,2,\n", "marked.csv, line 3: marks should be a number from 0 to 1"),
        ("sun,x,good,\n", "line 2: marks should be a number from 0 to 2, not 'good'"),
        ("snow,x,1,\n", "line 2: the bank has no question 'snow'"),
        ("sun,x,,\n", "marked.csv: no answer has a person's mark"),
    ],
)
def test_marks_that_cannot_be_used_are_refused(tmp_path, rows, message):
    with pytest.raises(InputError, match=message):
        marked_from(tmp_path, rows)
