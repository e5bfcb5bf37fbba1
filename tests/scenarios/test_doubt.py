"""A grade in doubt reads the same, and waits in the same order, through both front ends."""

from tests.scenarios.conftest import each_front_end
from tests.support.chat import Unsure


@each_front_end
def test_a_student_is_given_no_verdict_until_a_person_has_looked(lesson, front_end):
    lesson.school.grader = Unsure(lesson.school.grader)
    ann, bo = lesson.enrol("Ann"), lesson.enrol("Bo")
    lesson.answered(ann, "It makes glucose and oxygen.")
    checked = lesson.answered(bo, "Oxygen, and then some glucose.")
    lesson.close(lesson.quiz)
    shown = front_end(ann, lesson.course).look_back(lesson.quiz)
    assert "I have asked your instructor" in shown
    assert not {"Correct", "✓"} & {*shown.split()}

    front_end(lesson.ahmed, lesson.course).mark(checked, 2).make()
    shown = front_end(bo, lesson.course).look_back(lesson.quiz)
    assert {"Correct", "✓"} <= {*shown.split()}
    assert "not sure" not in shown


@each_front_end
def test_the_queue_begins_with_what_one_mark_settles_most(lesson, front_end):
    grader = lesson.school.grader = Unsure(lesson.school.grader)
    ann, bo = lesson.enrol("Ann"), lesson.enrol("Bo")

    def asked(question, marks, students, confidence=0.5, key="It is less dense."):
        quiz = lesson.set(lesson.write(question, marks=marks, answer=key))
        grader.confidence = confidence
        for student in students:
            lesson.answered(student, "Bananas are yellow.", quiz)
        return question

    last_first = [
        asked("Why does ice float?", 2, [ann], confidence=0.75),
        asked("Why does oil float?", 2, [ann]),
        asked("Why does cork float?", 3, [ann]),
        asked("Why does wood float?", 2, [ann, bo]),
        asked("Write your own line about rain.", 1, [ann], key="Answers will vary"),
    ]
    assert front_end(lesson.ahmed, lesson.course).questions_to_review() == last_first[::-1]
