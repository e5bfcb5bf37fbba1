"""Connecting a course, choosing its quizzes, and following its roster."""

from datetime import timedelta

import jwt
import pytest
import time_machine
from django.utils import timezone

from classroom.enrolment import courses, invitations, joining, roster
from classroom.errors import Refusal
from classroom.models import Course, Person, Role
from portal.auth import credentials
from portal.lti import events, members
from portal.lti.messages import CLAIM, DEEP_LINK_CLAIM
from portal.lti.models import Column, Context
from tests.lti.conftest import Browser, field, refusal, send_all, set_quiz
from tests.support.lms import INSTRUCTOR, LEARNER


def sync():
    events.ask_for_sync(Context.objects.get())
    send_all()


def names(course):
    return [each.name for each in roster.students(course)]


def test_a_name_that_is_taken_does_not_lead_into_that_course(tess):
    theirs = courses.named("Bio 101")
    page = tess.press(tess.launch(), "connect", name="bio 101")
    assert "already has that name" in refusal(page)
    assert not theirs.memberships.exists()
    assert tess.press(page, "connect", name="Bio 101 B").status_code == 302


def test_an_instructor_code_connects_a_course_begun_elsewhere(tess, ada):
    theirs = courses.named("From the chat")
    page = tess.launch()
    for wrong in (theirs.join_code, "NONSENSE", invitations.invite_instructor()):
        assert "not an instructor code" in refusal(tess.press(page, "connect", code=wrong))
    assert "Only the course's" in refusal(tess.press(page, "connect", course=theirs.id))
    assert not theirs.memberships.exists()
    assert not tess.person.may_create_courses
    tess.press(
        page,
        "connect",
        code=f" {credentials.invitation_link(invitations.invite_instructor(theirs))} ",
    )
    ada.launch()
    assert names(theirs) == ["Ada"]


def test_a_course_serves_one_lms_course(lms, tess, course):
    lms.enrol("tess", INSTRUCTOR, course="chem")
    spare = courses.create_vouched(tess.person, "Chemistry").course
    page = tess.launch(course="chem")
    assert "Chemistry" in page.text
    assert "Biology" not in page.text
    assert "another LMS course" in refusal(tess.press(page, "connect", course=course.id))
    assert tess.press(page, "connect", course=spare.id).url == f"/courses/{spare.id}/"


def test_two_instructors_who_connect_at_once_share_one_course(lms, tess):
    lms.enrol("theo", INSTRUCTOR)
    theo = Browser(lms, "theo")
    hers, his = tess.launch(), theo.launch()
    tess.press(hers, "connect", name="Hers")
    theo.press(his, "connect", name="His")
    assert len(roster.instructors(Course.objects.get())) == 2


def test_a_quiz_is_chosen_without_cookies_and_signs_nobody_in(lms, quiz):
    framed = Browser(lms, "tess")
    form = framed.log_in(choosing=True)
    framed.cookies.clear()
    page = framed.press(framed.land(form), "pick", quiz=quiz.id)
    (item,) = lms.platform.validate_deeplinking_resp({"JWT": field(page, "JWT")})
    assert (item["title"], item["lineItem"]["scoreMaximum"]) == ("Water", 3)
    claims = jwt.decode(field(page, "JWT"), options={"verify_signature": False})
    assert (claims["iss"], claims["aud"]) == (lms.client_id, lms.url)
    assert (claims[f"{CLAIM}deployment_id"], claims[f"{DEEP_LINK_CLAIM}data"]) == ("1", "opaque")
    assert f"form-action {lms.url};" in page["Content-Security-Policy"]
    assert framed.person is None


def test_a_course_with_no_quizzes_offers_a_link_to_itself(lms, tess, course):
    page = tess.launch(choosing=True)
    assert "no quizzes yet" in page.text
    reply = field(tess.press(page, "pick", quiz=""), "JWT")
    assert "lineItem" not in lms.platform.validate_deeplinking_resp({"JWT": reply})[0]


def test_only_an_instructor_chooses_and_only_while_they_are_one(lms, quiz, tess, ada):
    assert "instructors" in refusal(ada.launch(choosing=True))
    page = tess.launch(choosing=True)
    with time_machine.travel(timezone.now() + timedelta(hours=2)):
        assert "too old" in refusal(tess.press(page, "pick", quiz=quiz.id))
    assert "too old" in refusal(tess.post("/lti/pick", {"pending": "made-up", "quiz": quiz.id}))
    lms.enrol("tess", LEARNER)
    tess.launch()
    for step in ("connect", "pick"):
        assert "instructors" in refusal(tess.press(page, step, quiz=quiz.id))


@pytest.mark.parametrize("where", ["course", "platform"])
def test_a_link_never_reaches_the_quiz_of_another(where, lms, other_lms, tess, quiz, link):
    there, place = (lms, "chem") if where == "course" else (other_lms, "bio")
    there.enrol("tess", INSTRUCTOR, course=place)
    there.enrol("ada", LEARNER, course=place)
    teacher, student = Browser(there, "tess"), Browser(there, "ada")
    course = teacher.connect("Elsewhere", place)
    assert (teacher.person == tess.person) == (where == "course")
    picker = teacher.launch(course=place, choosing=True)
    assert "Water" not in picker.text
    assert "instructors" in refusal(teacher.press(picker, "pick", quiz=quiz.id))

    copied = there.add_link(lms.links[link], place)
    assert student.launch(course=place, link=copied).url == "/work"
    send_all()
    assert Column.objects.get().context.course == quiz.course

    own = set_quiz(teacher.person, course, 1)
    page = teacher.launch(course=place, link=copied)
    assert "no quiz of this course" in page.text
    teacher.press(page, "pick", quiz=own.id)
    assert teacher.launch(course=place, link=copied).status_code == 302
    assert own.lms_columns.count() == 1


def test_the_roster_comes_in_pages_and_a_launch_meets_the_same_person(lms, course, ada):
    for user in ("bo", "cy", "di"):
        lms.enrol(user, "Learner")
    lms.enrol("olga", "Mentor")
    send_all()
    assert names(course) == ["Ada", "Bo", "Cy", "Di"]
    ada.launch()
    assert Person.objects.count() == 5


def test_a_name_that_no_database_holds_does_not_stop_the_roster(lms, course):
    lms.enrol("bo", LEARNER, name="B\0o\ud83e")
    send_all()
    assert names(course) == ["Ada", "B\ufffdo\ufffd"]


def test_those_who_leave_are_removed_and_can_return(lms, course):
    lms.enrol("bo", LEARNER)
    joining.redeem(Person.objects.create(name="By code"), course.join_code)
    send_all()
    del lms.rosters["bio"]["ada"]
    lms.rosters["bio"]["bo"]["status"] = "Inactive"
    sync()
    assert names(course) == ["By code"]
    lms.enrol("ada", LEARNER)
    sync()
    assert names(course) == ["Ada", "By code"]


def test_an_administrator_who_is_on_no_roster_stays_for_a_day(lms, tess, course):
    del lms.rosters["bio"]["tess"]
    send_all()
    assert roster.instructors(course) == [tess.person]
    with time_machine.travel(timezone.now() + members.VISIT_TIME + timedelta(minutes=1)):
        events.ask_for_routine_syncs()
        send_all()
    assert course.memberships.get(person=tess.person).role == Role.REMOVED


def test_a_roster_that_is_partial_or_not_this_courses_removes_nobody(lms, course):
    lms.enrol("bo", LEARNER)
    send_all()
    page = {"context": {"id": "bio"}, "members": [{"user_id": "tess", "roles": [INSTRUCTOR]}]}
    elsewhere = {"Link": f'<{lms.tool_url}/lti/keys>; rel="next"'}
    for mishaps, reason in [
        ([lambda usual: usual(), lambda _: (403, "no")], "403"),
        ([lambda _: (200, page | {"members": []})], "empty roster"),
        ([lambda _: (200, page | {"context": {"id": "chem"}})], "another course"),
        ([lambda _: (200, page, elsewhere)], "another server"),
    ]:
        lms.mishaps["members"] = mishaps
        sync()
        assert reason in Context.objects.get().sync_error
        assert names(course) == ["Ada", "Bo"]
    sync()
    assert Context.objects.get().sync_error == ""


def test_a_reset_does_not_part_a_student_from_the_lms(course, tess, ada):
    ada.launch()
    place = course.memberships.get(person=ada.person)
    credentials.new_code(place.person)
    with pytest.raises(Refusal, match="through your LMS"):
        credentials.reset_code(tess.person, place.id)
