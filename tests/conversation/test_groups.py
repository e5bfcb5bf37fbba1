import pytest
from django.utils import timezone

from bot.runtime.incoming import Act, Incoming
from classroom.models import Group, Membership, Submission
from tests.conversation.conftest import RIGHT


@pytest.mark.parametrize(
    ("admin", "complaint"), [(False, "Only an admin"), (None, "could not check")]
)
def test_an_instructor_must_be_known_to_be_an_admin(school, teacher, admin, complaint):
    assert complaint in teacher.say_in(school.group("10B"), "/link", admin=admin)
    assert not Group.objects.exists()


def test_an_admin_must_teach_the_course(school, teacher, student):
    rival, group = school.instructor("History"), school.group("10B")
    for person in (student, rival):
        for command in (f"/start link-{teacher.course.id}", "/link Science"):
            assert "posted here" not in person.say_in(group, command, admin=True)
    assert not Group.objects.exists()


def test_an_anonymous_admin_links_with_a_tap_that_nobody_else_can_use(school, teacher, student):
    group = school.group("10B").model_copy(update={"sender_is_admin": True})
    school.receive(None, Incoming(act=Act.SAID, text="/link", group=group), timezone.now())
    tap = school.settle(group.chat)[0].buttons[0][0].value
    assert teacher.say_in(group, tap, admin=False, act=Act.PRESSED) == ""
    assert "Only a course's instructor" in student.say_in(group, tap, admin=True, act=Act.PRESSED)
    assert not Group.objects.exists()
    assert "Questions for Science" in teacher.say_in(group, tap, admin=True, act=Act.PRESSED)


def test_adding_the_bot_again_grants_nothing(school, teacher, group):
    before = list(Membership.objects.values())
    for person in (school.student(), school.instructor("History")):
        assert person.say_in(group, "", admin=True, act=Act.ADDED_BOT) == ""
        assert "posted here" not in person.say_in(group, "/link", admin=True)
    assert Group.objects.get().course == teacher.course
    assert list(teacher.course.memberships.values()) == before


def test_an_instructor_of_two_courses_names_one(school, teacher):
    teacher.say("/newcourse Art")
    group = school.group("10B")
    assert "Which course" in teacher.say_in(group, "/link", admin=True)
    assert "Questions for Science" in teacher.say_in(group, "/link science", admin=True)


def test_only_an_admin_unlinks(teacher, student, group, card):
    plan = teacher.tap(card, "Post it")
    assert "Only an admin" in student.say_in(group, "/unlink", admin=False)
    assert "Unlinked" in student.say_in(group, "/unlink", admin=True)
    assert "no longer linked" in teacher.tap(plan, "✔ Post now").text


def test_nothing_is_written_answered_or_shown_in_a_group(teacher, practising, group):
    for command in ("/newquestion", "/questions", "/results", f"/start {RIGHT}"):
        assert "private chat" in teacher.say_in(group, command, admin=True)
    assert "private chat" in practising.say_in(group, "", admin=None, act=Act.REPLIED_IN_GROUP)
    assert not Submission.objects.exists()


def test_chatter_in_a_group_does_not_pile_up_replies(school, group):
    for _ in range(10):
        school.student().send("/help", group=group)
    assert len(school.settle(group.chat)) == 3


def test_a_link_follows_a_group_that_becomes_a_supergroup(teacher, group):
    teacher.say_in(group, "-1009", admin=None, act=Act.MOVED_GROUP)
    assert Group.objects.get().chat == "-1009"
