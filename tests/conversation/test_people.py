"""The class list, removing people, renewing the code, archiving and reassigning."""

import pytest

from classroom.enrolment import invitations, roster
from tests.conversation.conftest import QUESTION, RIGHT
from tests.support.chat import buttons


def paste(teacher, names):
    teacher.tap(teacher.say("/course"), "People", "Paste a class list")
    return teacher.say(names)


def test_a_name_is_claimed_once_on_the_way_to_the_question(school, teacher, post):
    teacher.tap(paste(teacher, "Lee, Ann\nWu, Bo"), "Column 1 + Column 2: Lee, Ann")
    first, second = school.student("xX_Xx"), school.student()
    lists = [each.tap(post, "Answer privately") for each in (first, second)]
    asked = [first.tap(first.say("bo wu"), "Wu, Bo"), second.tap(lists[1], "Wu, Bo")]
    assert "Are you Wu, Bo?" in asked[0].text
    assert QUESTION in first.tap(asked[0], "✔ Yes").text
    assert "Someone has taken" in second.tap(asked[1], "✔ Yes").text
    assert "already have a name" in first.tap(lists[0], "Lee, Ann").text
    first.say(RIGHT)
    assert "Wu, Bo 1/1" in teacher.tap(teacher.posted, "Answers").text
    assert "not joined: Cy Wu, Lee, Ann\n" in paste(teacher, "Lee, Ann\nWu, Bo\nCy Wu").text
    assert "you are Wu, Bo" in first.say("/menu").text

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


def test_removing_a_student_offers_a_new_join_code(school, teacher, student):
    removed = teacher.tap(teacher.say("/course"), "People", "Student", "Remove")
    assert "code is new" in teacher.tap(removed, "Renew the join code").text
    assert "don't know that code" in school.student().say(f"/start {teacher.course.join_code}").text


def test_the_last_instructor_cannot_leave(teacher):
    refusal = teacher.tap(teacher.say("/course"), "People", "★", "Step down", "Yes, leave")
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


@pytest.fixture
def colleague(school, teacher):
    colleague = school.student("Colleague")
    colleague.say(f"/start {invitations.invite_colleague(teacher.person, teacher.course.id)}")
    return colleague


def test_the_teacher_confirms_the_column_and_students_see_only_names(school, teacher):
    asked = paste(teacher, "1\tAnn Lee\ta@example.org\t2011-03-04\n2\tBo Wu\t\t2011-05-06")
    assert list(buttons(asked)) == ["Column 2: Ann Lee", "Cancel"]
    assert not teacher.course.roster.exists()
    teacher.tap(asked, "Column 2")
    offered = school.student().say(f"/start {teacher.course.join_code}")
    assert list(buttons(offered)) == ["Ann Lee", "Bo Wu", "I'm not on the list"]


def test_a_stale_list_is_refused_and_one_tap_saves_it(teacher, colleague):
    teacher.tap(teacher.say("/course"), "People", "Paste a class list")
    paste(colleague, "Cy Ito")
    refusal = teacher.say("Ann Lee\nBo Wu")
    assert "It now has: Cy Ito" in refusal.text
    assert "not joined: Ann Lee, Bo Wu\n" in teacher.tap(refusal, "Replace it with mine").text


def test_a_course_is_renamed_but_not_over_a_colleague_s_name(teacher, colleague):
    for each in teacher, colleague:
        each.tap(each.say("/course"), "Settings", "Rename the course")
    assert "You teach Physics" in colleague.say("Physics").text
    refusal = teacher.say("Biology")
    assert "“Physics”" in refusal.text
    assert "You teach Biology" in teacher.tap(refusal, "Use my name").text


def test_a_student_is_renamed_and_told(teacher, colleague, student):
    for each in teacher, colleague:
        each.tap(each.say("/course"), "People", "Student", "Change their name")
    colleague.say("Ann Lea")
    refusal = teacher.say("Ann Lee")
    assert "now Ann Lea" in refusal.text
    teacher.tap(refusal, "Use the name that I typed")
    assert "Your name in Science is now Ann Lee" in student.heard[-1].text


def test_an_instructor_renames_themself(teacher):
    teacher.tap(teacher.say("/course"), "People", "★", "Change my name")
    teacher.say("Dr Rao")
    assert teacher.person.name == "Dr Rao"


def test_an_invitation_is_listed_and_cancelled(school, teacher, colleague):
    code = invitations.invite_colleague(colleague.person, teacher.course.id)
    listed = teacher.tap(teacher.say("/course"), "People", "Invitations (1)")
    assert "From Colleague" in listed.text
    assert "None is waiting" in teacher.tap(listed, "Cancel 1").text
    assert "don't know that code" in school.student().say(f"/start {code}").text


def test_stepping_down_asks_first(teacher, colleague):
    asked = colleague.tap(colleague.say("/course"), "People", "★ Colleague", "Step down")
    assert len(roster.instructors(teacher.course)) == 2
    assert "no longer in" in colleague.tap(asked, "Yes, leave").text


def test_a_zone_or_a_code_that_a_colleague_changed_is_not_replaced_unseen(teacher, colleague):
    for each in teacher, colleague:
        each.tap(each.say("/course"), "Settings", "Time zone")
    colleague.say("Tokyo")
    refusal = teacher.say("London")
    assert "Tokyo" in refusal.text
    assert "London" in teacher.tap(refusal, "Use my zone").text

    asked = [each.tap(each.say("/course"), "Settings", "Renew") for each in (teacher, colleague)]
    colleague.tap(asked[1], "Renew it")
    assert "replaced already" in teacher.tap(asked[0], "Renew it").text
