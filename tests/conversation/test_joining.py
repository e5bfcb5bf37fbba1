from datetime import timedelta
from itertools import product

import pytest
from django.utils import timezone

from bot.runtime import commands
from bot.runtime.router import COMMANDS
from classroom import sample
from classroom.enrolment import invitations
from classroom.models import Course, Invitation, Membership


def test_a_join_code_is_read_in_any_case_and_says_who_reads_answers(school, teacher):
    welcome = school.student().say(f"/start  {teacher.course.join_code.lower()} ")
    assert "Welcome to Science" in welcome.text
    assert "instructors" in welcome.text
    assert "pass through Telegram" in welcome.text


@pytest.mark.parametrize("code", ["NOSUCH", "quiz-NOSUCH", "' OR 1=1 --", "%"])
def test_an_unknown_code_joins_nothing(school, teacher, code):
    stranger = school.student()
    assert "Welcome" not in stranger.say(f"/start {code}").text
    assert "not in a course" in stranger.say("/practice").text


def test_an_instructor_code_works_once(school, teacher):
    code = invitations.invite_instructor(teacher.course)
    assert "You teach Science" in school.student().say(f"/start {code}").text
    assert "only once" in school.student().say(f"/start {code}").text


def test_an_instructor_code_expires(school):
    code = invitations.invite_instructor()
    Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert "don't know that code" in school.student().say(f"/start {code}").text


def test_an_instructor_who_uses_the_join_code_still_teaches(teacher):
    assert "You teach" in teacher.say(f"/start {teacher.course.join_code}").text


def test_only_invited_instructors_create_courses(student):
    assert "Only invited instructors" in student.say("/newcourse Mine").text
    assert Course.objects.count() == 1


def test_the_operator_can_let_anyone_create_courses(school, student, settings):
    settings.OPEN_COURSES = True
    assert "You teach Mine" in student.say("/newcourse Mine").text
    assert "only the sample" in school.student(guest=True).say("/newcourse Ours").text


def test_a_refused_course_name_can_be_typed_again(teacher):
    teacher.say("/newcourse")
    assert "already has that name" in teacher.say("SCIENCE").text
    assert "80 characters" in teacher.say("x" * 81).text
    assert "You teach Science 2" in teacher.say("Science 2").text


def test_practice_comes_from_the_course_chosen_last(school, practising):
    other = school.instructor("History")
    other.tap(other.write("When was Hastings?", "1066"), "Open for practice")
    practising.say(f"/start {other.course.join_code}")
    assert "Hastings" in practising.say("/practice").text
    practising.tap(practising.say("/courses"), "Science")
    assert "puddle" in practising.say("/practice").text


def test_a_guest_reaches_only_the_sample_course(school, teacher, post):
    guest = school.student(guest=True)
    codes = [invitations.invite_instructor(), invitations.invite_instructor(teacher.course)]
    for code in [teacher.course.join_code, post.buttons[0][0].value, *codes]:
        assert "only the sample course" in guest.say(f"/start {code}").text
    assert not Membership.objects.filter(person=guest.identity.person).exists()
    assert Invitation.objects.count() == 2

    assert (
        "You teach" in guest.say(f"/start {invitations.invite_instructor(sample.install())}").text
    )
    assert "only the sample course" in guest.say("/newcourse Mine").text


def test_a_course_that_took_the_sample_s_name_is_not_opened_to_guests(school):
    teacher = school.instructor(sample.NAME)
    assert sample.install() != teacher.course


def test_help_lists_each_role_s_commands(teacher, student):
    to_teacher, to_student = teacher.say("/help").text, student.say("/help").text
    for name in set(COMMANDS) - {"practise", "skip"}:
        assert f"/{name} " in to_teacher
        assert (f"/{name} " in to_student) != (name in commands.for_teaching())


def test_every_command_answers_everyone(school, teacher, student, post):
    for person, name in product((teacher, student, school.student("Stranger")), COMMANDS):
        reply = person.say(f"/{name}")
        assert reply.text.strip()
        assert "went wrong" not in reply.text


def test_a_code_typed_without_start_joins_too(school, teacher):
    newcomer = school.student()
    assert "Welcome to Science" in newcomer.say(f" {teacher.course.join_code.lower()} ").text


def test_link_in_a_private_chat_says_where_it_belongs(teacher):
    assert "send /link there" in teacher.say("/link").text
