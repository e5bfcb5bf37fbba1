"""Who a launch lets in, and as what."""

import time
from datetime import timedelta

import jwt
import pytest
import time_machine
from django.core.cache import cache
from django.utils import timezone

from classroom.accounts import people
from classroom.enrolment import courses, roster
from classroom.models import Membership, Quiz, Role
from portal.lti import launches, roles
from portal.lti.messages import CLAIM
from portal.lti.models import Platform
from tests.lti.conftest import Browser, refusal
from tests.support.lms import INSTRUCTOR, LEARNER

LIS = "http://purl.imsglobal.org/vocab/lis/v2/"


def role_of(browser):
    return Membership.objects.get(person=browser.person).role


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ([LEARNER], Role.STUDENT),
        (["Learner"], Role.STUDENT),
        (["Instructor"], Role.INSTRUCTOR),
        ([LEARNER, INSTRUCTOR], Role.INSTRUCTOR),
        ([f"{LIS}membership/Instructor#TeachingAssistant"], Role.INSTRUCTOR),
        ([f"{LIS}membership/Learner#Instructor"], Role.STUDENT),
        ([LEARNER, f"{LIS}institution/person#Instructor"], Role.STUDENT),
        ([LEARNER, f"{LIS}system/person#Administrator"], Role.STUDENT),
        ([f"{LIS}membership#Mentor"], Role.REMOVED),
        ([], Role.REMOVED),
    ],
)
def test_roles(given, expected):
    assert roles.in_classroom(given) == expected


def test_each_lands_signed_in_with_their_role(course, tess, ada):
    assert tess.launch().url == f"/courses/{course.id}/"
    assert ada.launch().url == "/work"
    assert (role_of(tess), role_of(ada)) == (Role.INSTRUCTOR, Role.STUDENT)
    assert ada.person.name == "Ada"
    assert "instructors and whoever runs this server can read them" in ada.get("/work").text


def test_a_link_to_a_quiz_leads_to_it(lms, quiz, tess, ada):
    link = tess.add_to_lms(quiz)
    assert tess.launch(link=link).url == f"/courses/{quiz.course_id}/quizzes/{quiz.id}"
    assert ada.launch(link=link).url == "/chat"
    Quiz.objects.update(posted_at=None)
    assert "has not opened yet" in ada.get(ada.launch(link=link).url).text


def test_the_same_user_is_the_same_person_with_the_latest_name(lms, course, ada):
    ada.launch()
    lms.enrol("ada", LEARNER, name=" Ada\x00  <King> ")
    again = Browser(lms, "ada")
    again.launch()
    assert again.person == ada.person
    assert again.person.name == "Ada\ufffd <King>"


def test_an_instructor_keeps_the_name_that_they_chose(course, tess):
    people.rename(tess.person, "Dr Rao")
    tess.launch()
    assert tess.person.name == "Dr Rao"


def test_a_student_who_comes_before_the_instructor_is_told(ada):
    assert "has not set up" in refusal(ada.launch())
    assert ada.person is None


def test_an_observer_is_kept_out(lms, course):
    lms.enrol("olga", f"{LIS}membership#Mentor")
    assert "students and instructors" in refusal(Browser(lms, "olga").launch())
    assert course.memberships.count() == 1


def test_a_role_follows_the_lms(lms, course, ada):
    for given, expected in [(INSTRUCTOR, Role.INSTRUCTOR), (LEARNER, Role.STUDENT)]:
        lms.enrol("ada", given)
        ada.launch()
        assert role_of(ada) == expected


def test_a_launch_does_not_undo_an_instructors_removal(course, tess, ada):
    ada.launch()
    roster.set_role(tess.person, ada.person.memberships.get().id, Role.REMOVED, Role.STUDENT)
    assert "not in that course" in refusal(ada.launch())


def test_an_archived_course_admits_only_its_instructors(course, tess, ada):
    courses.set_archived(tess.person, course.id, archived=True)
    assert "has ended" in refusal(ada.launch())
    assert tess.launch().status_code == 302


def test_a_replayed_launch_is_refused_even_with_its_cookie(lms, course, ada):
    form = ada.log_in()
    twin = Browser(lms, "ada")
    twin.cookies.load({name: each.value for name, each in ada.cookies.items()})
    assert ada.land(form).status_code == 302
    assert "used already" in refusal(twin.land(form))
    assert twin.person is None


def test_a_launch_ends_only_in_the_browser_where_it_began(lms, course, ada):
    stranger = Browser(lms, "nobody")
    assert "another browser" in refusal(stranger.land(ada.log_in()))
    assert stranger.person is None


def test_two_tabs_can_launch_at_once_but_cannot_swap_tokens(course, ada):
    first, second = ada.log_in(), ada.log_in()
    assert "another sign-in" in refusal(ada.land(first | {"id_token": second["id_token"]}))
    assert [ada.land(form).status_code for form in (first, second)] == [302, 302]


def test_bad_launches_are_refused_with_the_cause(lms, course, ada):
    for changes, reason in [
        ({"exp": int(time.time()) - 30}, "expired"),
        ({"drop": ["exp"]}, "no “exp”"),
        ({"drop": ["nonce"]}, "no “nonce”"),
        ({"key": "a stranger's"}, "signature"),
        ({"iss": "another"}, "another tool"),
        ({"aud": "another"}, "another tool"),
        ({"aud": [lms.client_id, "another"], "azp": "another"}, "another tool"),
        ({"drop": ["sub"]}, "sub: Field required"),
        ({"drop": [f"{CLAIM}context"]}, "inside a course"),
        ({f"{CLAIM}version": "1.1"}, "version"),
        ({f"{CLAIM}message_type": "LtiSubmissionReviewRequest"}, "message_type"),
    ]:
        form = ada.log_in()
        assert reason in refusal(
            ada.land(form | {"id_token": lms.resigned(form["id_token"], **changes)})
        )
        assert ada.person is None


def test_unsigned_and_damaged_tokens_are_refused(course, ada):
    form = ada.log_in()
    claims = jwt.decode(form["id_token"], options={"verify_signature": False})
    kid = {"kid": jwt.get_unverified_header(form["id_token"])["kid"]}
    unsigned = jwt.encode(claims, None, "none", kid)
    for token in (unsigned, jwt.encode(claims, "s" * 32, "HS256", kid), "", "a.b.c", "é"):
        assert "signature" in refusal(ada.land(form | {"id_token": token}))
    assert "did not begin here" in refusal(ada.land(form | {"state": "made-up"}))
    assert "login_required" in refusal(ada.land(form | {"error": "login_required"}))
    assert ada.person is None


def test_the_forms_that_real_platforms_send_are_accepted(lms, course, ada):
    for changes in [{"aud": [lms.client_id]}, {f"{CLAIM}custom": []}, {"name": None}]:
        form = ada.log_in()
        token = lms.resigned(form["id_token"], **changes)
        assert ada.land(form | {"id_token": token}).status_code == 302


def test_a_login_grows_too_old(course, ada):
    form = ada.log_in()
    with time_machine.travel(timezone.now() + launches.LOGIN_LIFE + timedelta(seconds=5)):
        assert "too old" in refusal(ada.land(form))


def test_one_lms_cannot_sign_for_another(lms, other_lms, course, ada):
    form = ada.log_in()
    claims = jwt.decode(form["id_token"], options={"verify_signature": False})
    token = other_lms.registration.platform_encode_and_sign(claims)
    assert "signature" in refusal(ada.land(form | {"id_token": token}))


def test_keys_are_kept_and_fetched_again_when_the_lms_changes_them(lms, course, ada):
    ada.launch()
    assert lms.count("keys") == 1
    lms.use_key("next year's")
    assert ada.launch().status_code == 302
    lms.use_key("a stranger's")
    assert "signature" in refusal(ada.launch())
    assert lms.count("keys") == 2


def test_an_lms_whose_keys_are_away_is_named(lms, course, ada):
    cache.clear()
    lms.mishaps["keys"] = [lambda _: (503, "")]
    assert "answered 503" in refusal(ada.launch())


def test_a_login_needs_a_registered_lms(lms, course, ada):
    url = lms.login_url("ada")
    assert "damaged" in refusal(ada.get(url.replace("iss=", "iss=%00")))
    Platform.objects.all().delete()
    assert "not registered" in refusal(ada.get(url))
    assert course.memberships.exists()


def test_in_a_frame_it_offers_its_own_window(lms, course, ada):
    page = ada.get(lms.login_url("ada"), headers={"Sec-Fetch-Dest": "iframe"})
    assert 'target="_blank"' in page.text
    assert "X-Frame-Options" not in page
    assert "frame-ancestors *" in page["Content-Security-Policy"]


def test_on_https_the_login_cookie_survives_the_lmss_post(lms, ada, settings):
    settings.SITE_URL = "https://localhost"
    onward = ada.get(lms.login_url("ada"), headers={"Sec-Fetch-Dest": "document"})
    (cookie,) = onward.cookies.values()
    assert (cookie["samesite"], cookie["secure"], cookie["httponly"]) == ("None", True, True)
