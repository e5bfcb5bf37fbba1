"""From registering an LMS to a mark in its gradebook, in Chromium, with real processes."""

from urllib.parse import urlencode

import requests
from playwright.sync_api import expect

from tests.end_to_end.conftest import BANK, RIGHT
from tests.support.lms import INSTRUCTOR, LEARNER, REGISTRATION_TOKEN, Lms
from tests.support.waiting import wait_for


def framed(page, lms, url):
    page.goto(lms.page(url))
    return page.frame_locator("iframe")


def launched(page, lms, user, link):
    with page.context.expect_page() as opened:
        framed(page, lms, lms.login_url(user, link=link)).get_by_text("Open ownwords").click()
    return opened.value


def test_a_launch_leads_to_a_mark_in_the_lms(either, page):
    either.environment["OWNWORDS_PUBLIC_URL"] = either.url
    (either.folder / "bank.yaml").write_text(BANK)
    imported = either.output_of("import", "bank.yaml", "--course", "Science")
    invitation = imported.splitlines()[-2].split()[-1]
    registration = either.output_of("lti", "invite").split()[-1]
    server = either.start_all()
    either.wait_for_web(either.start_service("web") if either.is_deployed else server)
    # With a public address, the front page is no guest's chat.
    assert "Course code" in requests.get(either.url).text

    # To a browser, localhost and 127.0.0.1 are different sites.
    with Lms(either.url, host="localhost") as lms:
        lms.enrol("tess", INSTRUCTOR)
        lms.enrol("ada", LEARNER)
        offer = {"openid_configuration": f"{lms.url}/configuration"}
        query = urlencode(offer | {"registration_token": REGISTRATION_TOKEN})
        frame = framed(page, lms, f"{registration}?{query}")
        frame.get_by_role("button", name="Register").click()
        back = frame.get_by_role("button", name="Back to the LMS")
        back.wait_for()
        page.frames[1].wait_for_load_state()
        back.click()
        expect(page).to_have_title("org.imsglobal.lti.close")

        frame = framed(page, lms, lms.login_url("tess", choosing=True))
        frame.get_by_label("Instructor link").fill(invitation)
        frame.get_by_role("button", name="Connect that course").click()
        frame.get_by_role("button", name="Link to the course").click()
        expect(frame.get_by_text("Saved in the LMS")).to_be_visible()
        assert page.context.cookies() == [], "the frame was meant to get no cookies"

        teacher = launched(page, lms, "tess", 0)
        teacher.get_by_role("link", name="Quizzes", exact=True).click()
        teacher.get_by_role("link", name="Set a quiz").first.click()
        teacher.get_by_label("What causes day and night?").check()
        teacher.get_by_role("button", name="Set the quiz").click()
        expect(teacher.get_by_text("The quiz is set")).to_be_visible()

        frame = framed(page, lms, lms.login_url("tess", choosing=True))
        frame.get_by_role("button", name="Choose").click()
        expect(frame.get_by_text("Saved in the LMS")).to_be_visible()

        student = launched(page, lms, "ada", 1)
        expect(student.get_by_role("log")).to_contain_text("whoever runs this server")
        expect(student.get_by_role("log")).to_contain_text("What causes day and night?")
        student.get_by_label("Your message").fill(RIGHT)
        student.get_by_label("Your message").press("Enter")
        expect(student.get_by_role("log")).to_contain_text("1/1")
        wait_for(lambda: lms.mark(1, "ada") == (1, 1), "the mark to reach the LMS")

        lms.mishaps["scores"] = [lambda _: (503, "Down for a moment")]
        teacher = launched(page, lms, "tess", 1)
        teacher.get_by_role("link", name="What causes day and night?").click()
        expect(teacher.locator(".group")).to_be_focused()
        teacher.get_by_label("Mark", exact=True).fill("0.5")
        teacher.get_by_role("button", name="Confirm").click()
        wait_for(lambda: lms.mark(1, "ada") == (0.5, 1), "the override to reach the LMS")

        teacher.get_by_role("link", name="LMS", exact=True).click()
        expect(teacher.get_by_text("1 student comes from the LMS")).to_be_visible()

    assert "    Science\n" in either.output_of("lti", "list")
    either.output_of("lti", "remove", lms.client_id)
    assert (either.count("lti_lmsuser"), either.count("classroom_submission")) == (0, 1)
