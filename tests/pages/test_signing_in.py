"""Invitations, passwords, personal codes and the bot's link."""

import re
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from classroom.accounts import sign_in_links
from classroom.assigning import arranging
from classroom.enrolment import courses, invitations, joining, roster
from classroom.models import Invitation, Person, Role
from tests.pages.conftest import PASSWORD


def later(**span):
    return time_machine.travel(timezone.now() + timedelta(**span))


def link_for(person):
    return urlsplit(sign_in_links.link_for(person)).path


def test_an_invitation_is_spent_by_post_once_and_then_a_password_is_enough(browser):
    url = reverse("invitation", args=[invitations.invite_instructor()])
    assert browser().get(url).status_code == browser().head(url).status_code == 200
    weak = browser().submit(url, name="A", username="a@school.example", password="password123")
    assert "too common" in weak.words
    assert Invitation.objects.count() == 1

    browser().submit(url, name="A", username="A@School.example", password=PASSWORD)
    spent = browser().read(url)
    assert spent.status == 404
    assert "If you accepted it, sign in" in spent.words
    again = browser()
    again.submit("/sign-in", username=" a@school.EXAMPLE ", password=PASSWORD)
    assert "Students join with" in again.submit("/courses", name="Physics").words


def test_a_name_that_is_taken_costs_no_invitation(browser):
    browser().become_instructor("teacher")
    second = browser().become_instructor("teacher")
    assert not second.is_signed_in
    assert (Invitation.objects.count(), Person.objects.count()) == (1, 1)


@pytest.mark.parametrize(
    ("wanted", "reached"), [("/account", "/account"), ("//127.0.0.2/", "/"), ("courses", "/")]
)
def test_signing_in_leads_on_only_within_the_site(browser, wanted, reached):
    browser().become_instructor("teacher")
    fields = {"username": "teacher", "password": PASSWORD}
    assert browser().post(f"/sign-in?next={wanted}", fields)["Location"] == reached


def test_changing_a_password_takes_the_old_one_and_signs_others_out(browser):
    first, second = browser().become_instructor("teacher"), browser()
    second.submit("/sign-in", username="teacher", password=PASSWORD)
    with later(hours=1):
        fields = {"username": "teacher", "password": "another long one"}
        assert "do not match" in first.submit("/account", current="wrong", **fields).words
        assert "Saved" in first.submit("/account", current=PASSWORD, **fields).words
        assert first.is_signed_in
        assert not second.is_signed_in


def test_a_student_sees_open_work_by_deadline(taught, browser):
    taught.set_quiz("Soon", days=1)
    page = browser().join(taught.course, "Newcomer").read("/")
    assert [each.text for each in page.select(".rows b")] == ["Soon", "Leaves"]


def test_a_student_picks_their_name_from_the_class_list(taught):
    taught.teacher.submit(taught.url("people"), names="Number One\nNumber Two")
    student = taught.students[0]
    entry = student.read("/work").find("option", string="Number Two")["value"]
    assert "Are you Number Two?" in student.submit(taught.url("claim_name"), entry=entry).words
    assert "Which name" in student.read("/work").words
    page = student.submit(taught.url("claim_name"), entry=entry, confirmed="")
    assert "Which name" not in page.words
    assert "On the class list you are Number Two" in student.read("/work").words
    assert "Still to join: 1 Number One" in taught.teacher.read(taught.url("people")).words


def test_a_personal_code_opens_another_device_until_it_is_reset(taught, browser):
    student, phone = taught.students[0], browser()
    assert "open 2/2" in phone.submit("/sign-in", code=student.code.lower().replace("-", " ")).words

    page = taught.teacher.submit(taught.url("member", taught.place_of(student).id), do="reset-code")
    assert not phone.is_signed_in
    assert not student.is_signed_in
    assert phone.submit("/sign-in", code=student.code).status == 404
    assert "open 2/2" in phone.submit("/sign-in", code=page.select_one(".code").text).words


def reset(teacher, place):
    url = reverse("member", args=[place.course_id, place.id])
    return teacher.submit(url, do="reset-code").select_one(".code").text


def chat_of(visitor):
    return visitor.get("/chat/messages?said=0&heard=0").json()["html"]


@pytest.fixture
def zoology(taught, browser):
    """Another instructor, whose course the first student has joined too."""
    other = browser().become_instructor("other")
    course = courses.create(other.person, "Zoology").course
    return other, joining.enrol(taught.students[0].person, course)[0]


@pytest.mark.parametrize("at", ["sign-in", "the bot's link"])
def test_a_code_that_an_instructor_has_seen_works_once(taught, school, browser, at):
    seen = reset(taught.teacher, taught.place_of(taught.students[0]))
    url = "/sign-in" if at == "sign-in" else link_for(school.student().person)
    own = browser().submit(url, code=seen).select_one(".code").text
    assert browser().submit("/sign-in", code=seen).status == 404
    assert all("open 2/2" in browser().submit("/sign-in", code=own).words for _ in "12")


@pytest.mark.parametrize("more", ["course", "teaching", "private set", "Telegram", "invitation"])
def test_a_reset_code_opens_only_the_instructor_s_own_courses(taught, school, browser, more):
    student, place = taught.students[0], taught.place_of(taught.students[0])
    person = student.person
    if more == "Telegram":
        student.submit(link_for(school.student().person), link="")
    elif more == "private set":
        courses.create_private_set(person, "Mine")
    elif more == "invitation":
        joining.redeem(person, invitations.invite_instructor())
    else:
        role = Role.INSTRUCTOR if more == "teaching" else Role.STUDENT
        person.memberships.create(course=courses.named("Zoology"), role=role)

    nosy = browser()
    assert "open 2/2" in nosy.submit("/sign-in", code=reset(taught.teacher, place)).words
    assert nosy.person != person
    assert list(nosy.person.memberships.all()) == [place]
    assert [each.channel for each in nosy.person.identities.all()] == ["browser"]
    assert student.is_signed_in
    assert not person.exercises.exists()


def test_a_student_of_two_instructors_gets_everything_back(taught, zoology, browser):
    place, phone = taught.place_of(taught.students[0]), browser()
    arranging.allow_attempts(taught.teacher.person, taught.quiz.id, 1, 1, place.id)
    due_at = place.person.practice_cards.get().due_at
    assert "glucose" in chat_of(taught.students[0])
    first, second = reset(taught.teacher, place), reset(*zoology)

    assert "Botany" not in phone.submit("/sign-in", code=second).words
    assert "glucose" not in chat_of(phone)
    page = phone.submit("/account", code=first)
    assert "open 2/2" in page.words
    assert "Zoology" in page.words
    assert phone.person.accommodations.get().extra_attempts == 1
    assert phone.person.practice_cards.get().due_at == due_at
    assert browser().submit("/sign-in", code=first).status == 404
    assert "Zoology" in browser().submit("/sign-in", code=page.select_one(".code").text).words


def test_adding_a_code_never_brings_someone_else_s_telegram_with_it(taught, school):
    student, trap = taught.students[:2]
    trap.submit(link_for(school.student().person), link="")
    assert "cannot be added" in student.submit("/account", code=trap.code).words
    assert student.person.identities.count() == 1


def test_a_personal_code_never_opens_a_dashboard(taught, browser):
    place = taught.place_of(taught.students[0])
    roster.change_role(place, Role.INSTRUCTOR)
    assert "Choose a password" in taught.students[0].read("/").words
    assert "with a password" in browser().submit("/sign-in", code=taught.students[0].code).words
    assert taught.teacher.submit(taught.url("member", place.id), do="reset-code").status == 422


def test_signing_out_ends_the_session_on_the_server(taught, browser):
    student, copy = taught.students[0], browser()
    copy.cookies["ownwords_session"] = student.cookies["ownwords_session"].value
    assert copy.is_signed_in
    student.post("/sign-out")
    assert not copy.is_signed_in
    assert student.get("/chat/messages", {"said": 0, "heard": 0}).status_code == 403


def test_the_bot_s_link_survives_a_preview_works_once_and_expires(school, browser):
    teacher = school.instructor("Science")
    url = link_for(teacher.person)
    previewer = browser()
    assert previewer.get(url).status_code == 200
    assert not previewer.is_signed_in
    assert "Your courses" in browser().submit(url).words
    assert browser().submit(url).status == 404
    url = link_for(teacher.person)
    with later(minutes=11):
        assert browser().submit(url).status == 404


@pytest.mark.parametrize("by", ["session", "personal code"])
def test_linking_telegram_makes_one_history(taught, school, browser, by):
    student, chat = taught.students[3], school.student("In Telegram")
    joining.enrol(chat.person, taught.course)
    second = taught.set_quiz("Stems")
    taught.answer(chat.person, "oxygen")
    taught.answer(chat.person, "glucose and oxygen", second)

    url = link_for(chat.person)
    if by == "session":
        page = student.submit(url, link="")
    else:
        page = browser().submit(url, code=student.code)
    assert re.search("Stems.*open 2/2 Leaves.*open 1/2", page.words)
    chat.identity.refresh_from_db()
    assert chat.identity.person == student.person
    assert "Stems" in chat.say("/progress").text
    assert len(roster.students(taught.course)) == len(taught.students)
    assert student.person.exercises.get(item__quiz=taught.quiz).submissions.count() == 2


def test_linking_is_no_way_back_in_for_someone_removed(taught, school):
    chat = school.student()
    roster.change_role(joining.enrol(chat.person, taught.course)[0], Role.REMOVED)
    school.settle(None)
    taught.students[0].submit(link_for(chat.person), link="")
    assert taught.place_of(taught.students[0]).role == Role.REMOVED
