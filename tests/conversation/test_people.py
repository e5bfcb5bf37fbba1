"""The class list, removing people, renewing the code, archiving and reassigning."""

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
