"""Students' questions and alerts, on the dashboard and in My work."""

from django.urls import reverse

from classroom.contact import replying, threads
from classroom.models import Role
from classroom.studying import appeals
from tests.support.chat import Member


def test_a_question_is_counted_answered_and_shown_in_my_work(taught, browser):
    teacher, student, exercise = taught.teacher, taught.students[1], taught.answers[1].exercise
    thread = threads.ask(student.person, taught.course.id, exercise, "<b>What else?</b>")
    assert "1 to reply to" in teacher.read(taught.url("course")).words
    url = taught.url("thread", thread.id)
    page = teacher.read(url)
    assert "Attempt 1 (1/2): “only oxygen”" in page.words
    assert "<b>What else?</b>" in page.words

    seen, colleague = page.find("input", {"name": "seen"})["value"], taught.students[0].person
    colleague.memberships.update(role=Role.INSTRUCTOR)
    replying.reply(colleague, thread.id, int(seen), "Something sweet.")
    refused = teacher.submit(url, do="reply", seen=seen, text="A sugar.")
    assert "Something sweet." in refused.words
    assert refused.textarea.text.strip() == "A sugar."
    seen = refused.find("input", {"name": "seen"})["value"]
    teacher.submit(url, do="reply", seen=seen, text="A sugar.")
    assert "0 to reply to" in teacher.read(taught.url("course")).words
    assert "A sugar." in student.read(reverse("work")).words

    teacher.submit(taught.url("settings"), do="questions-off")
    assert "Write back" not in student.read(reverse("my_threads")).words


def test_an_alert_tops_every_page_until_it_is_acknowledged(taught):
    teacher, identity = taught.teacher, taught.answers[1].identity
    Member(teacher.school, identity).say("my dad hits me")
    for url in reverse("courses"), reverse("account"), taught.url("threads"):
        page = teacher.read(url)
        assert "may need help" in page.main.p.text
        assert "hits me" not in page.words
    assert "may need help" not in taught.students[0].read(reverse("work")).words

    url = page.main.p.a["href"]
    page = teacher.read(url)
    assert "my dad hits me" in page.words
    done = teacher.submit(url, do="settle", seen=page.find("input", {"name": "seen"})["value"])
    assert "Acknowledged by Teacher" in done.words
    assert "may need help" not in teacher.read(reverse("courses")).words


def test_the_desk_shows_an_appeal_s_reason_and_every_attempt(taught):
    person = taught.students[1].person
    second = taught.answer(person, "sugar")
    appeals.appeal(person, second.id)
    appeals.explain_appeal(person, second.id, "Glucose is a sugar")
    desk = taught.teacher.read(taught.url("desk", second.exercise.version_id))
    assert "“Glucose is a sugar” Attempt 1 (1/2): “only oxygen” Attempt 2" in desk.words
