"""Photos and recordings from the browser: who sees them, and where."""

from uuid import uuid4

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from classroom.enrolment import courses
from classroom.models import AnswerFile
from tests.support.files import photo, voice_note


def send(browser, *files, id=None):
    uploads = [SimpleUploadedFile("work.html", data, kind) for data, kind in files]
    fields = {"id": id or uuid4(), "act": "said", "text": "", "file": uploads}
    response = browser.post(reverse("send"), fields)
    browser.school.settle(None)
    return response


def test_only_its_sender_and_the_instructors_see_or_fetch_it(taught, browser):
    quiz, (ann, bob, *_rest) = taught.set_quiz("Roots"), taught.students
    ann.submit(reverse("begin"), quiz=quiz.id)
    for refused in [(b"<svg onload=alert(1)>", "image/svg+xml")], [(photo(), "image/jpeg")] * 11:
        assert send(ann, (photo(), "image/jpeg"), *refused).status_code == 422
    once = uuid4()
    for _again in range(2):
        send(ann, (photo(), "image/png"), (voice_note(), "audio/mpeg"), id=once)
    picture, sound = (reverse("answer_file", args=[each.id]) for each in AnswerFile.objects.all())

    for page in (
        ann.read(reverse("my_quiz", args=[quiz.id])),
        taught.teacher.read(taught.url("desk", taught.question.latest.id)),
        taught.teacher.read(taught.url("member", taught.place_of(ann).id)),
    ):
        assert [each["src"] for each in page.select(".files [src]")] == [picture, sound]
    assert sound in ann.get(reverse("messages"), {"said": 0, "heard": 0}).json()["html"]

    for reader in ann, taught.teacher:
        served = reader.get(picture)
        assert (served["Content-Type"], served["X-Content-Type-Options"]) == (
            "image/jpeg",
            "nosniff",
        )
        assert "sandbox" in served["Content-Security-Policy"]
        assert "no-store" in served["Cache-Control"]
    part = ann.get(sound, headers={"Range": "bytes=0-3"})
    assert (part.status_code, part["Content-Type"], part.content) == (206, "audio/ogg", b"OggS")

    colleague = browser().become_instructor("other")
    courses.create(colleague.person, "Zoology")
    assert {each.get(picture).status_code for each in (bob, colleague, browser())} == {404}
