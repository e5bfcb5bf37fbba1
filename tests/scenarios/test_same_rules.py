"""Rules that a front end could hold for itself come out the same through both."""

from classroom.models import Quiz
from tests.scenarios.conftest import each_front_end
from tests.support import marking


@each_front_end
def test_tags_are_split_and_tidied(lesson, front_end):
    teacher = front_end(lesson.ahmed, lesson.course)
    teacher.edit(lesson.question, "tags", "Year  8, #Plants #cells; plants").make()
    assert lesson.question.latest.content.tags == ("year 8", "plants", "cells")


@each_front_end
def test_new_marks_keep_each_point_s_share(lesson, front_end):
    points = [{"text": "glucose", "weight": 2}, {"text": "oxygen"}]
    question = lesson.write("What does a leaf make?", marks=3, points=points)
    front_end(lesson.ahmed, lesson.course).edit(question, "marks", "6").make()
    quiz = lesson.set(question)
    assert lesson.answered(lesson.enrol("Ann"), "glucose", quiz).marks == 4


@each_front_end
def test_the_marks_on_offer_step_by_halves_or_else_by_wholes(lesson, front_end):
    ann, teacher = lesson.enrol("Ann"), front_end(lesson.ahmed, lesson.course)
    assert teacher.marks_offered(lesson.answered(ann, "Food.")) == [0, 0.5, 1, 1.5, 2]
    long = lesson.set(lesson.write("Why does ice float?", marks=8, answer="It is less dense."))
    assert teacher.marks_offered(lesson.answered(ann, "Magic.", long)) == list(range(9))


@each_front_end
def test_marker_and_student_see_the_ticks_behind_the_mark_that_stands(lesson, front_end):
    ann = lesson.enrol("Ann")
    answer = lesson.answered(ann, "It makes oxygen and sugar.")
    teacher, student = front_end(lesson.brown, lesson.course), front_end(ann, lesson.course)
    assert teacher.points_ticked(answer) == ["oxygen"]

    glucose = lesson.question.latest.content.key.points[0]
    marking.give(lesson.ahmed.person, [answer.id], None, ticks=[glucose.id])
    lesson.close(lesson.quiz)
    assert teacher.points_ticked(answer) == ["glucose"]
    shown = student.look_back(lesson.quiz)
    assert "✓ glucose" in shown
    assert "✓ oxygen" not in shown


@each_front_end
def test_a_quiz_goes_to_each_student_and_any_group(lesson, front_end):
    teacher = front_end(lesson.ahmed, lesson.course)

    def audience():
        teacher.set_quiz(lesson.question).make()
        quiz = Quiz.objects.latest("id")
        return [group.title for group in quiz.groups.all()], quiz.is_direct

    assert audience() == ([], True)
    lesson.ahmed.say_in(lesson.school.group("10B"), "/link", admin=True)
    assert audience() == (["10B"], True)
