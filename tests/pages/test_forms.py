"""Any form: sent twice it acts once, and what was typed into it is not lost."""

import re
from copy import deepcopy
from datetime import timedelta
from io import BytesIO
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone
from PIL import Image

import portal
from classroom.enrolment import courses, invitations
from classroom.models import Course, Invitation, Job, Person, Question
from portal.auth.forms import repeats, unsent
from portal.models import SentForm, UnsentForm
from tests.pages.conftest import PASSWORD
from tests.support.forms import form_with

QUESTION = {"question": "Why do otters hold hands?", "answer": "So that they do not drift apart."}
FROM_OUR_PAGE = {"Origin": "http://testserver"}


def load(visitor, url, button):
    visitor.handler.enforce_csrf_checks = True
    return form_with(button, visitor.get(url).content, url)


def send(visitor, form, follow=False, **headers):
    headers["Referer"] = f"http://testserver{form.page}"
    return visitor.post(form.action, form.fields, headers=headers, follow=follow)


def send_and_hang_up(visitor, form):
    """The server acts, and the browser never sees the response."""
    cookies = deepcopy(visitor.cookies)
    send(visitor, form)
    visitor.cookies = cookies


def sign_in(visitor, username):
    form = load(visitor, "/sign-in", "Sign in").but(username=username, password=PASSWORD)
    return send(visitor, form, follow=True)


def new_question(teacher):
    course = Course.objects.get(name="Zoology")
    return load(teacher, reverse("new_question", args=[course.id]), "Save").but(**QUESTION)


def picture(colour="teal"):
    Image.new("RGB", (8, 8), colour).save(png := BytesIO(), "PNG")
    return SimpleUploadedFile("otter.png", png.getvalue(), "image/png")


@pytest.fixture
def teacher(browser):
    teacher = browser().become_instructor("teacher")
    courses.create(teacher.person, "Zoology")
    return teacher


def test_a_form_sent_twice_acts_once_and_both_get_its_outcome(teacher):
    form = new_question(teacher)
    first, second = (send(teacher, form.but(picture=picture())) for _ in "12")
    assert Question.objects.count() == 1
    assert (second.status_code, second["Location"]) == (302, first["Location"])


def test_a_changed_form_or_a_fresh_page_acts_again(teacher):
    form = new_question(teacher)
    for each in (form, form.but(hint="Tides"), form, form.but(picture=picture())):
        send(teacher, each)
    send(teacher, form.but(picture=picture("red")))
    send(teacher, new_question(teacher))
    assert Question.objects.count() == 6


@pytest.mark.parametrize("is_from_cookie", [False, True])
def test_a_script_can_send_many_forms_with_one_token(teacher, is_from_cookie):
    token = new_question(teacher).fields["csrfmiddlewaretoken"]
    if is_from_cookie:
        token = teacher.cookies["ownwords_csrf"].value
    course = Course.objects.get()

    def post(name, **fields):
        url = reverse(name, args=[course.id])
        assert teacher.post(url, {"csrfmiddlewaretoken": token, **fields}).status_code == 302

    for number in "123":
        post("new_question", question=f"What is {number} and 0?", answer=number)
    for action, open_for_practice in [("open", 3), ("hide", 0), ("open", 3)]:
        post("chosen_questions", do=action, question=[each.id for each in Question.objects.all()])
        assert course.course_questions.filter(for_practice=True).count() == open_for_practice


def test_what_a_page_asks_between_two_clicks_does_not_make_the_second_new(teacher):
    form = new_question(teacher)
    send(teacher, form)
    send(teacher, form.but(do="read"), **{"HX-Request": "true"})
    send(teacher, form)
    assert Question.objects.count() == 1


def test_an_htmx_form_sent_twice_acts_once(teacher, time_machine):
    form = new_question(teacher).but(trial="They drift")
    fields, url = form.fields, f"{form.action}/try"
    first, second = (teacher.post(url, fields, headers={"HX-Request": "true"}) for _ in "12")
    assert (second.content, Job.objects.count()) == (first.content, 1)
    time_machine.move_to(timezone.now() + repeats.HTMX_LIFE)
    assert teacher.post(url, fields, headers={"HX-Request": "true"}).content != first.content


def test_a_refused_form_can_be_sent_again_once_the_cause_is_gone(teacher):
    form, course = new_question(teacher), Course.objects.get()
    Course.objects.update(archived_at=timezone.now())
    assert QUESTION["answer"] in send(teacher, form).text
    Course.objects.update(archived_at=None)
    send(teacher, form)
    assert Question.objects.count() == 1
    assert course.name in teacher.get("/courses").text


def test_a_form_that_shows_a_secret_shows_the_same_one_and_stores_none(teacher):
    url = reverse("settings", args=[Course.objects.get().id])
    form = load(teacher, url, "Make a link")
    [link] = {re.search(r"/invitation/(\w+)", send(teacher, form).text)[1] for _ in "12"}
    assert Invitation.objects.count() == 1
    assert link.encode() not in bytes(SentForm.objects.get().response)


@pytest.mark.parametrize("first", [send, send_and_hang_up])
def test_joining_twice_makes_one_person_who_is_signed_in_and_sees_their_code(
    teacher, browser, first
):
    student = browser()
    form = load(student, f"/join/{Course.objects.get().join_code}", "Join").but(name="Ada")
    first(student, form)
    code = re.search(r"\w{4}-\w{4}-\w{4}", send(student, form, follow=True).text)[0]
    assert student.person == Person.objects.get(name="Ada")
    assert "Ada" in browser().submit("/sign-in", code=code).words


@pytest.mark.parametrize("first", [send, send_and_hang_up])
def test_accepting_an_invitation_twice_signs_its_holder_in(browser, first):
    visitor = browser()
    form = load(visitor, f"/invitation/{invitations.invite_instructor()}", "Accept the invitation")
    form = form.but(name="Ms A", username="a", password=PASSWORD)
    first(visitor, form)
    assert "Your courses" in send(visitor, form, follow=True).text


def test_nobody_else_is_signed_in_by_sending_the_same_form(teacher, browser):
    student, other = browser(), browser()
    url = f"/join/{Course.objects.get().join_code}"
    form = load(student, url, "Join").but(name="Ada")
    send(student, form)
    load(other, url, "Join")
    send(student, load(student, "/work", "Sign out"))
    for visitor in (other, browser(), student):
        assert send(visitor, form).status_code == 403
        assert not visitor.is_signed_in
    assert Person.objects.filter(name="Ada").count() == 1


def test_a_form_whose_first_request_died_is_waited_for_and_then_taken(
    teacher, monkeypatch, time_machine
):
    form = new_question(teacher)
    send(teacher, form)
    SentForm.objects.update(response=None, expires_at=timezone.now() + repeats.LEASE)
    monkeypatch.setattr(repeats, "PATIENCE_SECONDS", 0.1)
    assert (send(teacher, form).status_code, Question.objects.count()) == (503, 1)
    time_machine.move_to(timezone.now() + repeats.LEASE)
    assert send(teacher, form).status_code == 302


def test_every_form_that_posts_has_the_token_that_all_this_rests_on():
    for path in Path(portal.__file__).parent.rglob("*.html"):
        for form in re.findall(r"<form[^>]*post.*?</form>", path.read_text(), re.DOTALL):
            is_for_lms = 'name="JWT"' in form
            assert "{% csrf_token %}" in form or "parts/typed.html" in form or is_for_lms, path


def end_the_session(visitor):
    visitor.session.delete()


def clear_the_cookies(visitor):
    visitor.cookies.clear()


def sign_out_in_another_tab(visitor):
    send(visitor, load(visitor, "/courses", "Sign out"))


@pytest.mark.parametrize("end", [end_the_session, clear_the_cookies, sign_out_in_another_tab])
def test_a_form_sent_after_the_sign_in_ended_is_kept_with_its_picture(teacher, end):
    form = new_question(teacher)
    end(teacher)
    for _click in "12":
        shown = send(teacher, form.but(picture=picture()), follow=True).text
    assert "What you typed is kept" in shown
    assert "otters" not in shown
    assert b"otters" not in bytes(UnsentForm.objects.get().contents)

    offered = sign_in(teacher, "teacher")
    assert QUESTION["answer"] in offered.text
    assert not Question.objects.exists()
    send(teacher, form_with("Save", offered.content, "/unsent"))
    saved = Question.objects.get().latest
    assert saved.content.question == QUESTION["question"]
    assert saved.picture is not None
    assert not UnsentForm.objects.exists()


def test_a_kept_form_shows_its_numbers_and_is_forgotten_once_its_own_page_has_it(teacher):
    form = new_question(teacher).but(question="What is 6 times 7?", answer="42", marks="0")
    end_the_session(teacher)
    send(teacher, form)
    offered = sign_in(teacher, "teacher").content
    boxes = BeautifulSoup(offered, "lxml").select("textarea")
    assert [each.text.strip() for each in boxes] == ["What is 6 times 7?", "42", "0"]
    refused = send(teacher, form_with("Save", offered, "/unsent"))
    assert (refused.status_code, "Open it" in refused.text) == (422, False)


def test_a_kept_form_survives_the_sign_in_ending_once_more(teacher):
    form = new_question(teacher).but(picture=picture())
    for _round in "12":
        end_the_session(teacher)
        send(teacher, form)
        form = form_with("Save", sign_in(teacher, "teacher").content, "/unsent")
    send(teacher, form)
    assert Question.objects.get().latest.picture is not None
    assert not UnsentForm.objects.exists()


def test_a_kept_form_opens_only_for_its_author_in_that_browser(teacher, browser):
    browser().become_instructor("other")
    form = new_question(teacher)
    sign_out_in_another_tab(teacher)
    sign_in(teacher, "other")
    refused = send(teacher, form, **FROM_OUR_PAGE)
    assert refused.status_code == 403
    assert "otters" not in refused.text + teacher.get("/unsent", follow=True).text
    assert "otters" not in sign_in(browser(), "teacher").text
    assert not Question.objects.exists()
    assert "otters" in sign_in(teacher, "teacher").text


@pytest.mark.parametrize("headers", [FROM_OUR_PAGE, {"HX-Request": "true"}])
def test_a_page_still_saves_after_its_author_signed_in_again_in_another_tab(teacher, headers):
    form = new_question(teacher)
    end_the_session(teacher)
    send(teacher, form, **headers)
    sign_in(teacher, "teacher")
    assert [send(teacher, form, **headers).status_code for _ in "12"] == [302, 302]
    assert (Question.objects.count(), UnsentForm.objects.count()) == (1, 0)


def test_an_old_token_is_not_taken_from_another_site_or_on_trust(teacher):
    form = new_question(teacher)
    sign_in(teacher, "teacher")
    assert send(teacher, form, Origin="http://127.0.0.2").status_code == 403
    assert send(teacher, form.but(form_author="1:x"), **FROM_OUR_PAGE).status_code == 403
    assert not UnsentForm.objects.exists()
    offered = send(teacher, form)
    assert (offered.status_code, Question.objects.count()) == (403, 0)
    send(teacher, form_with("Save", offered.content, "/unsent"))
    assert Question.objects.count() == 1


def test_a_password_is_never_kept(teacher):
    form = load(teacher, "/account", "Save").but(password="another long one")
    end_the_session(teacher)
    assert send(teacher, form)["Location"] == "/sign-in?next=%2Faccount"
    assert not UnsentForm.objects.exists()


def test_kept_forms_are_limited_in_number_and_age_and_can_be_thrown_away(teacher, time_machine):
    form = new_question(teacher)
    end_the_session(teacher)
    for number in range(unsent.MOST_A_PERSON + 2):
        send(teacher, form.but(hint=f"Hint {number}"))
    sign_in(teacher, "teacher")
    send(teacher, load(teacher, "/unsent", "Throw it away"))
    assert UnsentForm.objects.count() == unsent.MOST_A_PERSON - 1
    assert "not saved yet" in teacher.get("/courses").text
    time_machine.move_to(timezone.now() + unsent.LIFE + timedelta(seconds=1))
    assert "not saved yet" not in teacher.get("/courses").text
    unsent.forget_expired()
    repeats.forget_expired()
    assert not UnsentForm.objects.exists()
    assert not SentForm.objects.exists()


def test_a_refusal_that_no_page_shows_keeps_what_was_typed(teacher):
    form = new_question(teacher).but(answer="<b>So</b> they stay.")
    Course.objects.get().memberships.all().delete()
    refused = send(teacher, form)
    again = form_with("Send it again", refused.content, form.page)
    assert refused.status_code == 404
    assert again.fields["answer"] == ["<b>So</b> they stay."]


def test_a_nul_in_a_form_is_replaced_and_the_rest_is_saved(teacher):
    send(teacher, new_question(teacher).but(question="What is\0 rust?"))
    assert Question.objects.get().latest.content.question == "What is\ufffd rust?"


@pytest.mark.parametrize(("page", "status"), [("/account", 302), ("/account/code", 422)])
def test_a_refused_button_leads_back_only_to_a_page_that_can_be_loaded(teacher, page, status):
    origin = {"Referer": f"http://testserver{page}"}
    assert teacher.post("/account/code", headers=origin).status_code == status
