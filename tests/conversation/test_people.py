"""The class list, removing people, renewing the code, archiving and reassigning."""

import pytest

from classroom.enrolment import invitations, roster
from tests.conversation.conftest import QUESTION, RIGHT
from tests.support.chat import buttons


def paste(teacher, names):
    teacher.tap(teacher.say("/course"), "People", "Paste a class list")
    return teacher.say(names)


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nBo Wu\nCy Ito",
        "1. Ann Lee\r\n\r\n2) Bo\tWu \r\n- Cy Ito",
        "Ann Lee, Bo Wu, Cy Ito",
        "Student,Role\nAnn Lee,Student\nBo Wu,Student\nCy Ito,Student",
        "\ufeffName\nAnn Lee\nBo\xa0Wu\nCy Ito",
        "Ann Lee <ann@example.org>; Bo Wu <bo@example.org>; Cy Ito <cy@example.org>",
        "Ann\tLee\t1041\ta@example.org\nBo\tWu\t1042\tb@example.org\nCy\tIto\t\t",
        "10B\n\nSurname\tFirst name\tBorn\nLee\tAnn\t2011-03-04\nWu\tBo\t\nIto\tCy\n\t\t",
        'ID,"Student name",Needs\n1,"Ann Lee","extra time, a reader"\n2,Bo Wu,\n3,Cy Ito,',
        "\tName\tSurname\n1\tAnn\tLee\n2\tBo\tWu\n3\tCy\tIto",
    ],
)
def test_a_class_list_is_read_as_people_paste_it(teacher, text):
    entries = roster.set_class_list(teacher.person, teacher.course.id, text)
    assert [each.name for each in entries] == ["Ann Lee", "Bo Wu", "Cy Ito"]


def test_a_class_list_keeps_a_name_s_own_punctuation(teacher):
    text = 'Name\n"Lee, Ann"\n"Bo" Wu\nZoe\u0308 O\'Neil\ncy@example.org'
    entries = roster.set_class_list(teacher.person, teacher.course.id, text)
    assert {each.name for each in entries} == {
        "Lee, Ann",
        '"Bo" Wu',
        "Zo\xeb O'Neil",
        "cy@example.org",
    }


def test_a_name_is_claimed_once_on_the_way_to_the_question(school, teacher, post):
    paste(teacher, "Lee, Ann\nWu, Bo")
    first, second = school.student("xX_Xx"), school.student()
    lists = [each.tap(post, "Answer privately") for each in (first, second)]
    assert QUESTION in first.tap(first.say("bo wu"), "Wu, Bo").text
    assert "Someone has taken" in second.tap(lists[1], "Wu, Bo").text
    assert "already have a name" in first.tap(lists[0], "Lee, Ann").text
    first.say(RIGHT)
    assert "Wu, Bo 1/1" in teacher.tap(teacher.posted, "Answers").text
    assert "not joined: Lee, Ann, Wu, Cy\n" in paste(teacher, "Lee, Ann\nWu, Bo\nWu, Cy").text

    teacher.tap(teacher.heard[-1], "Wu, Bo", "They picked the wrong name")
    assert "Wu, Bo" in buttons(first.tap(first.heard[-1], "Pick my name"))


def test_a_removed_student_stays_out_until_let_back_in(teacher, student, post):
    student.tap(post, "Answer privately")
    removed = teacher.tap(teacher.say("/course"), "People", "Student", "Remove")
    assert "no longer in" in student.heard[-1].text
    assert "not in that course" in student.say(RIGHT).text
    assert "removed" in student.say(f"/start {teacher.course.join_code}").text
    teacher.tap(removed, "Let back in")
    assert QUESTION in student.tap(post, "Answer privately").text


def test_the_last_instructor_cannot_leave(teacher):
    refusal = teacher.tap(teacher.say("/course"), "People", "★", "Remove")
    assert "needs an instructor" in refusal.text


def test_a_renewed_code_shuts_old_codes_and_links_to_newcomers(school, teacher, student, post):
    teacher.tap(teacher.say("/course"), "Settings", "Renew the join code", "Renew it")
    stranger = school.student()
    assert "don't know that code" in stranger.say(f"/start {teacher.course.join_code}").text
    assert "too old" in stranger.tap(post, "Answer privately").text
    assert QUESTION in student.tap(post, "Answer privately").text


def test_an_archived_course_is_silent_and_can_be_restored(teacher, student, post):
    student.tap(post, "Answer privately")
    teacher.tap(teacher.say("/course"), "Settings", "Archive the course", "Archive it")
    assert "has ended" in student.say(RIGHT).text
    assert "has ended" in student.tap(post, "Answer privately").text
    teacher.tap(teacher.say("/courses"), "Restore Science")
    assert "Nothing is due" in student.say("/due").text


def test_the_operator_hands_a_course_to_someone_else(school, teacher, card, student):
    heir = school.student("Heir")
    assert "You teach Science" in heir.say(f"/start {invitations.reassign('science')}").text
    assert QUESTION in buttons(heir.say("/questions"))
    assert roster.instructors(teacher.course) == [heir.person]
    assert len(roster.students(teacher.course)) == 1
