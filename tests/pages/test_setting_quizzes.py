"""In the dashboard: setting, editing and copying quizzes, and a course's time zone."""

from datetime import UTC, datetime

import pytest
import time_machine
from django.urls import reverse

from classroom import sample
from classroom.enrolment import courses
from classroom.library import questions
from classroom.models import Course, Group, Quiz, Role
from grading.records import build_question
from portal.pages.quizzes import described
from tests.pages.conftest import QUESTION, Class
from tests.support.forms import form_with

FRIDAY = datetime(2027, 1, 8, 10, tzinfo=UTC)
NEXT_WEEK = {"opens_at": "2027-01-11T09:00", "closes_at": "2027-01-15T16:00"}


@pytest.fixture(autouse=True)
def travel():
    with time_machine.travel(FRIDAY) as traveller:
        yield traveller


@pytest.fixture
def botany(browser):
    teacher = browser().become_instructor("teacher")
    course = courses.create(teacher.person, "Botany").course
    question = questions.write(teacher.person, course.id, build_question(QUESTION))
    return Class(teacher, [], course, question, None)


def form(botany, button, url):
    return form_with(button, botany.teacher.get(url).content, url)


def send(botany, filled):
    return botany.teacher.submit(filled.action, **filled.fields)


def set_quiz(botany, **fields):
    blank = form(botany, "Set the quiz", botany.url("new_quiz"))
    return send(botany, blank.but(**{"question": botany.question.id, "title": "Leaves", **fields}))


def write(botany, text, *tags, course=None):
    content = build_question({"id": text, "question": text, "answer": "yes", "tags": list(tags)})
    return questions.write(botany.teacher.person, (course or botany.course).id, content).id


def test_the_picker_searches_and_leaves_the_sample_out_of_the_way(botany):
    demo = sample.install()
    demo.memberships.create(person=botany.teacher.person, role=Role.INSTRUCTOR)
    art = courses.create(botany.teacher.person, "Art").course
    write(botany, "Is it blue?", course=art)
    write(botany, "Is it a root?", "roots")

    def found(**query):
        page = botany.teacher.read(botany.url("find_questions"), **query)
        return [each.contents[0].strip() for each in page.select("li span")]

    assert found() == [QUESTION["question"], "Is it a root?", "Is it blue?"]
    assert found(q="BLUE it")[0] == "Is it blue?"
    assert (found(tag="roots"), found(source=art.id)) == (["Is it a root?"], ["Is it blue?"])
    assert len(found(source=demo.id)) == demo.course_questions.count()


def test_one_quiz_goes_to_several_classes_each_by_its_usual_way(botany):
    art = courses.create(botany.teacher.person, "Art").course
    group = Group.objects.create(course=art, channel="telegram", chat="-1", title="Painters")
    assert "set for Botany, Art" in set_quiz(botany, course=[botany.course.id, art.id]).words
    made = [(quiz.is_direct, list(quiz.groups.all())) for quiz in Quiz.objects.order_by("id")]
    assert made == [(True, []), (True, [group])]
    assert "at least one class" in set_quiz(botany, course="").words


@pytest.mark.parametrize(("is_direct", "to"), [(True, "to 10B, each student"), (False, "to 10B")])
def test_a_scheduled_quiz_says_whom_it_goes_to(botany, is_direct, to):
    set_quiz(botany, **NEXT_WEEK)
    quiz = Quiz.objects.get()
    quiz.groups.create(course=botany.course, channel="telegram", chat="-1", title="10B")
    quiz.is_direct = is_direct
    assert described(quiz).endswith(to)


def test_a_past_opening_is_refused_with_the_form_kept(botany):
    page = set_quiz(botany, opens_at="2027-01-07T09:00")
    assert (page.status, Quiz.objects.count()) == (422, 0)
    assert "has passed" in page.words
    kept = form_with("Set the quiz", str(page), "").fields
    assert (kept["title"], kept["question"]) == (["Leaves"], [str(botany.question.id)])


def test_the_dates_are_shown_before_the_quiz_is_set(botany):
    asked = {"question": [botany.question.id, write(botany, "Two?")], "is_daily": "on"}
    asked |= {"opens_at": "2027-01-09T09:00", "zone": "Delhi"}
    shown = botany.teacher.read(botany.url("planned_dates"), **asked).words
    assert "1. Mon 11 Jan 2027, 09:00 2. Tue 12 Jan 2027, 09:00" in shown
    assert "Kolkata" in shown
    late = botany.teacher.read(botany.url("planned_dates"), **asked, closes_at="2027-01-11T16:00")
    assert "only 1 of the 2" in late.words


def test_a_course_without_a_zone_is_given_one_with_its_first_quiz(botany):
    page = set_quiz(botany, zone="EST", **NEXT_WEEK)
    assert "Opens Mon 11 Jan 2027, 09:00 · due Fri 15 Jan 2027, 16:00" in page.words
    assert (Course.objects.get().time_zone, Quiz.objects.get().opens_at.hour) == (
        "America/New_York",
        14,
    )
    assert "zone" not in form(botany, "Set the quiz", botany.url("new_quiz")).fields


def test_a_class_without_a_zone_takes_that_of_the_class_it_shares_a_quiz_with(botany):
    art = courses.create(botany.teacher.person, "Art").course
    set_quiz(botany, zone="Delhi", course=[botany.course.id, art.id], **NEXT_WEEK)
    assert {each.time_zone for each in Course.objects.all()} == {"Asia/Kolkata"}


def test_a_new_course_takes_the_zone_from_a_list(botany):
    page = botany.teacher.read(reverse("courses"))
    assert "Delhi" in page.select_one("datalist [value='Asia/Kolkata']")["label"]
    assert "several" in botany.teacher.submit(reverse("courses"), name="Art", zone="USA").words
    botany.teacher.submit(reverse("courses"), name="Art", zone="Asia/Calcutta")
    assert Course.objects.get(name="Art").time_zone == "Asia/Kolkata"


def test_a_change_of_zone_moves_no_quiz_and_no_open_form_unseen(botany):
    set_quiz(botany, zone="London", **NEXT_WEEK)
    quiz = Quiz.objects.get()
    open_form = form(botany, "Save the quiz", botany.url("edit_quiz", quiz.id))
    page = send(botany, form(botany, "Save", botany.url("settings")).but(zone="Tokyo"))
    assert "Leaves: opens Mon 11 Jan, 18:00" in page.words
    assert "has become Tokyo" in send(botany, open_form).words
    assert Quiz.objects.get().opens_at == quiz.opens_at


def test_a_stale_edit_is_refused_beside_the_newer_quiz_and_can_be_sent_again(botany):
    set_quiz(botany, **NEXT_WEEK)
    url, second = botany.url("edit_quiz", Quiz.objects.get().id), write(botany, "Two?")
    mine, theirs = (form(botany, "Save the quiz", url) for _ in range(2))
    send(botany, theirs.but(title="Theirs", attempts=5))
    page = send(botany, mine.but(title="Mine", question=[second, botany.question.id]))
    assert page.status >= 400
    assert "As it is now: Theirs" in page.words
    assert Quiz.objects.get().title == "Theirs"
    send(botany, form_with("Save the quiz", str(page), url))
    quiz = Quiz.objects.get()
    assert (quiz.title, f"{quiz.closes_at:%d %H}") == ("Mine", "15 16")
    assert [item.version.question_id for item in quiz.counted_items] == [second, botany.question.id]


@pytest.mark.parametrize("change", [{"posted_at": FRIDAY}, None])
def test_an_edit_of_a_quiz_that_opened_or_went_is_kept_as_a_new_one(botany, change):
    set_quiz(botany, **NEXT_WEEK)
    mine = form(botany, "Save the quiz", botany.url("edit_quiz", Quiz.objects.get().id))
    Quiz.objects.update(**change) if change else Quiz.objects.all().delete()
    page = send(botany, mine.but(title="Mine"))
    assert not Quiz.objects.filter(title="Mine").exists()
    send(botany, form_with("Set the quiz", str(page), mine.page))
    assert Quiz.objects.filter(title="Mine").count() == 1


def test_an_archived_course_s_quiz_is_set_again_in_a_running_one(botany):
    set_quiz(botany, attempts=3)
    old, spring = Quiz.objects.get(), courses.create(botany.teacher.person, "Spring").course
    courses.set_archived(botany.teacher.person, botany.course.id, archived=True)
    page = botany.teacher.read(botany.url("quiz", old.id))
    link = page.find("a", string="Set it again in Spring")["href"]
    send(botany, form(botany, "Set the quiz", link))
    new = spring.quizzes.get()
    assert (new.title, new.attempts, new.closes_at, new.items.count()) == ("Leaves", 3, None, 1)


def test_nobody_copies_another_teacher_s_quiz(botany, browser):
    set_quiz(botany)
    other = browser().become_instructor("other")
    url = reverse("new_quiz", args=[courses.create(other.person, "Zoology").course_id])
    assert other.read(url, copy=Quiz.objects.get().id).status == 404


def test_a_copied_course_s_draft_waits_until_it_is_set(botany):
    set_quiz(botany, **NEXT_WEEK)
    assert "already has" in botany.teacher.submit(botany.url("copy_course"), name="botany").words
    page = botany.teacher.submit(botany.url("copy_course"), name="Spring")
    draft = form(botany, "Set the quiz", page.find("a", string="Set it")["href"])
    assert (draft.fields["opens_at"], draft.fields["closes_at"]) == ([""], [""])
    send(botany, draft.but(opens_at="2027-04-12T09:00"))
    quiz = Quiz.objects.get(course__name="Spring")
    assert (quiz.is_draft, quiz.opens_at.month, quiz.posted_at) == (False, 4, None)


def test_what_one_student_was_given_is_on_the_quiz_s_page_and_can_be_taken_back(botany, browser):
    place = botany.place_of(browser().join(botany.course, "Ada"))
    set_quiz(botany, zone="UTC", closes_at=NEXT_WEEK["closes_at"])
    quiz = Quiz.objects.get()
    theirs, whole = f"{botany.url('member', place.id)}?quiz={quiz.id}", botany.url("quiz", quiz.id)
    send(botany, form(botany, "Give them until then", theirs).but(until="2027-01-20T09:00"))
    for again in [form(botany, "Allow one more attempt", theirs) for _ in range(2)]:
        send(botany, again)
    page = send(botany, form(botany, "Excuse them", theirs))
    assert "Ada Extended to Wed 20 Jan 2027, 09:00 · 1 extra attempt · excused" in page.words
    for button in ("Take back the extension", "Take back an attempt", "Count it again"):
        page = send(botany, form(botany, button, whole))
    assert "Extensions and excuses" not in page.words


def test_a_stale_deadline_shows_the_newer_one_and_keeps_the_time_typed(botany):
    set_quiz(botany)
    url = botany.url("quiz", Quiz.objects.get().id)
    mine, theirs = (form(botany, "Set the deadline", url) for _ in range(2))
    closing = form(botany, "Close it now", url)
    send(botany, theirs.but(until="2027-01-20T09:00"))
    assert "nothing was saved" in send(botany, closing).words
    page = send(botany, mine.but(until="2027-01-12T09:00"))
    assert "The deadline is Wed 20 Jan 2027" in page.words
    send(botany, form_with("Set the deadline", str(page), mine.action))
    assert Quiz.objects.get().closes_at.day == 12
