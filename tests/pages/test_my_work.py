"""A student's own pages: what is open, every mark, and each answer."""

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from classroom.assigning import arranging, posting
from classroom.enrolment import courses
from classroom.library import questions
from classroom.models import Exercise
from classroom.studying import appeals
from grading.records import build_question
from tests.support import marking

WORK = "/work"


def close(taught, quiz):
    quiz.refresh_from_db()
    arranging.close(taught.teacher.person, quiz.id, quiz.revision)


def test_work_is_open_while_a_retry_could_earn_more(taught):
    perfect, partial = taught.students[:2]
    assert "Nothing is due" in perfect.read(WORK).words
    page = partial.read(WORK)
    assert "Nothing is due" not in page.words
    assert page.select_one("button[name=quiz]").text == "Try again"
    taught.answer(partial.person, "roots")
    assert "Nothing is due" in partial.read(WORK).words


def test_every_quiz_can_be_reached_by_links_and_after_the_course_has_ended(taught):
    for week in range(30):
        taught.set_quiz(f"Week {week}")
    courses.set_archived(taught.teacher.person, taught.course.id, archived=True)
    student = taught.students[1]
    page = student.read(WORK)
    assert "Botany Ended" in page.words
    marks = page.find("a", string="All my marks in Botany")["href"]
    page = student.read(reverse("my_marks") + student.read(marks).find("a", string="Next")["href"])
    page = student.read(page.find("a", string="Leaves")["href"])
    assert "only oxygen 1/2" in page.words
    assert "Missed: glucose" in page.words
    assert not page.select("main button")


def test_a_quiz_s_page_hides_what_the_chat_hides_and_notes_what_it_shows(taught):
    student, url = taught.students[4], reverse("my_quiz", args=[taught.quiz.id])
    page = student.read(url)
    assert page.select_one("blockquote").text == "=1+1 <b>x</b>"
    assert "glucose" not in page.words
    assert "hidden until the quiz closes" in page.words
    assert not Exercise.objects.exclude(revealed_at=None).exists()

    button = page.select_one("button[name=exercise]")
    student.submit(reverse("begin"), exercise=button["value"])
    assert "Type your whole answer again" in student.get("/chat/messages?said=0&heard=0").text

    close(taught, taught.quiz)
    assert "glucose" in student.read(url).words
    assert student.person.exercises.get().revealed_at


def test_appeals_and_private_sets_are_listed(taught):
    student, answer = taught.students[1], taught.answers[1]
    courses.create_private_set(student.person, "Spanish verbs")
    appeals.appeal(student.person, answer.id)
    appeals.explain_appeal(student.person, answer.id, "Sugar is implied.")
    words = student.read(WORK).words
    assert "Spanish verbs" in words
    assert "Your note: Sugar is implied. Waiting" in words
    marking.give(taught.teacher.person, [answer.id], 2, "Fair enough.")
    assert "Fair enough. Decided: 2/2" in student.read(WORK).words
    assert "Spanish" not in taught.students[0].read(WORK).words


def test_a_set_that_was_put_away_can_be_restored(taught):
    student = taught.students[0]
    own = courses.create_private_set(student.person, "Spanish verbs").course
    courses.set_archived(student.person, own.id, archived=True)
    button = student.read(WORK).select_one("[name=restore]")
    student.submit(reverse("begin"), restore=button["value"])
    assert student.read(WORK).select_one("[name=set]").text == "Spanish verbs"


def test_a_quiz_s_page_makes_no_more_queries_as_it_grows(taught):
    teacher, student = taught.teacher.person, taught.students[0]

    def queries_for(size):
        records = [{"id": "q", "question": f"{size} + {n}?", "answers": ["1"]} for n in range(size)]
        ids = [questions.write(teacher, taught.course.id, build_question(r)).id for r in records]
        [quiz] = posting.post(teacher, posting.Plan(questions=ids, direct=[taught.course.id]))
        taught.answer(student.person, "2", quiz)
        close(taught, quiz)
        url = reverse("my_quiz", args=[quiz.id])
        student.get(url)
        with CaptureQueriesContext(connection) as queries:
            student.get(url)
        return len(queries)

    assert queries_for(2) == queries_for(6)
