"""What an instructor sees of one student, and what only the student sees."""

from datetime import UTC, datetime, timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from bot.runtime.incoming import Act
from classroom.enrolment import courses
from classroom.library import questions
from classroom.models import Exercise, Person
from classroom.reports import student_card
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support.chat import buttons
from tests.support.classes import Class, answer, press

TOLD = "how much of its practice you do"


def practise(student, course, text):
    press(student, "practise_course", course.id)
    return student.say(text, at=timezone.now())


def test_a_card_has_marks_weak_topics_and_amounts_from_its_own_course_alone(school):
    room, other = Class(school, "10A"), Class(school, "10B")
    student, place = room.student, room.place_of(room.student)
    assert TOLD in student.heard[0].text
    puddle = room.write(QUESTION, RIGHT, tags=["Water"])
    assert TOLD in press(student, "practise_course", room.course.id).text
    student.say(WRONG, at=timezone.now())
    quiz = room.set(room.write("What is 6 times 7?", "42", tags=["sums"]), title="Week 1")
    answer(student, quiz, "42")
    room.close(quiz)
    card = press(room.teacher, "show_person", place).text
    assert all(each in card for each in ["Week 1: 1/1", "water: 0%", "Tried 1 of 2 questions"])
    assert "sums" not in card
    assert WRONG not in card

    def queries():
        member = room.course.memberships.get(id=place)
        with CaptureQueriesContext(connection) as made:
            student_card.of(room.person, member)
        return len(made)

    few = queries()
    other.course.course_questions.create(question=puddle, for_practice=True)
    student.say(f"/start {other.course.join_code}")
    assert practise(student, other.course, RIGHT).text.startswith("1/1")
    own = courses.create_private_set(student.person, "Mine").course
    questions.write(student.person, own.id, puddle.latest.content)
    practise(student, own, RIGHT)
    assert room.teacher.say(f"show_person:{place}", Act.PRESSED).text == card

    assert TOLD not in press(student, "practise_course", room.course.id).text
    student.say("42", at=timezone.now())
    room.close(room.set(puddle))
    assert queries() == few


def test_a_weekly_goal_counts_a_question_once_a_day_by_the_courses_clock(school, time_machine):
    # Sunday evening in UTC, and already Monday in Auckland.
    time_machine.move_to(datetime(2031, 6, 1, 20, tzinfo=UTC))
    room = Class(school, "10A")
    courses.set_time_zone(room.person, room.course.id, "Auckland")
    student = room.student
    room.write("What is 6 times 7?", "42")
    assert "0 of 10 questions" in student.say("/menu").text
    Person.objects.update(weekly_goal=2)
    for _again in range(2):
        assert "goal" not in practise(student, room.course, "42").text
    assert "1 of 2 questions" in student.say("/progress").text

    time_machine.shift(timedelta(days=1))
    assert "met your goal" in practise(student, room.course, "41").text
    assert "goal" not in student.say("42", at=timezone.now()).text
    assert "goal of 2 is met" in student.say("/menu").text
    time_machine.shift(timedelta(days=6))
    assert "0 of 2 questions" in student.say("/menu").text

    assert "not one of the goals" in press(student, "set_goal", 1).text
    assert "20" in buttons(student.say("/goal"))
    student.tap(student.say("/progress"), "Weekly goal", "No goal")
    assert "This week" not in student.say("/menu").text


def test_neither_a_group_nor_a_classmate_hears_any_students_name(school, teacher, group, post):
    students = [school.student(f"Pupil {n}") for n in range(3)]
    for student, text in zip(students, [RIGHT, WRONG, WRONG], strict=True):
        student.tap(post, "Answer privately")
        student.say(text)
    teacher.tap(teacher.posted, "Extend, close", "Close now")
    quiz = Exercise.objects.earliest("id").quiz_id
    press(teacher, "share_summary", quiz)
    assert "Set 2 corrections" in press(teacher, "set_corrections", quiz).text
    for command in ("/menu", "/progress", "/due"):
        students[0].say(command)
    heard = [each.text for each in school.heard_in(group) + students[0].heard]
    assert any("How the class did" in each for each in heard)
    assert not any("Pupil" in each for each in heard)
