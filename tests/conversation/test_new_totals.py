"""Students hear when a quiz is out of a new total, whether or not they answered."""

import pytest

from classroom.assigning import arranging
from tests.support import marking
from tests.support.classes import Class, answer

PUDDLE = ("Why does a puddle disappear?", "The water evaporates.")


@pytest.fixture
def room(school):
    room = Class(school, "Science")
    room.puddle, room.ice = room.write(*PUDDLE), room.write("What is ice?", "frozen water")
    return room


def totals_told(student):
    return [each.text.splitlines()[-1] for each in student.heard if "This is now out" in each.text]


def test_a_regrade_tells_those_with_no_mark_but_not_the_excused(school, room):
    absent, excused = room.enrol("Absent"), room.enrol("Excused")
    quiz = room.set(room.puddle, room.ice)
    answer(room.student, quiz, PUDDLE[1])
    arranging.excuse(room.person, quiz.id, 1, room.place_of(excused), excused=True)
    room.close(quiz)
    room.edit(room.puddle, *PUDDLE, marks=3)
    marking.regrade(room.person, room.puddle.id)
    school.settle(None)
    assert totals_told(absent) == ["This is now out of 4. It was out of 2."]
    assert totals_told(excused) == totals_told(room.student) == []
    assert "1/1 becomes 3/3" in room.student.heard[-1].text


def test_an_edit_that_an_open_quiz_follows_tells_its_class(school, room):
    answer(room.student, room.set(room.ice, room.puddle), "frozen water")
    room.set(room.puddle, is_draft=True)
    room.edit(room.puddle, PUDDLE[0], "It evaporates.")
    room.edit(room.puddle, *PUDDLE, marks=2)
    school.settle(None)
    assert totals_told(room.student) == ["This is now out of 3. It was out of 2."]


def test_a_withdrawn_question_is_told_to_those_who_did_not_answer_it(room):
    room.withdraw(room.set(room.puddle, room.ice))
    assert totals_told(room.student) == ["This is now out of 1. It was out of 2."]
