"""A class that has answered a quiz, with browsers to look at it through."""

import re
from dataclasses import dataclass
from datetime import timedelta

import pytest
from bs4 import BeautifulSoup
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classroom.assigning import posting, quizzes
from classroom.enrolment import courses, invitations
from classroom.library import questions
from classroom.models import Course, Identity, Membership, Person, Question, Quiz
from classroom.studying import answering
from grading.records import build_question
from tests.conversation.conftest import school  # noqa: F401

PASSWORD = "correct horse battery"
QUESTION = {
    "id": "plants",
    "question": "What does a plant make?",
    "marks": 2,
    "points": ["glucose", "oxygen"],
}
ANSWERS = ["glucose and oxygen", "only oxygen", "Only oxygen.", "it makes food", "=1+1 <b>x</b>"]


class Browser(Client):
    def __init__(self, school, **options):  # noqa: F811
        super().__init__(**options)
        self.school = school

    def read(self, url, **query):
        """A page as it stands once the workers have filled it in."""
        return self.filled(self.get(url, query, follow=True))

    def submit(self, url, **fields):
        return self.filled(self.post(url, fields, follow=True))

    def filled(self, response):
        page = BeautifulSoup(response.content, "lxml")
        page.status = response.status_code
        self.school.settle(None)
        for waiting in page.select(".waiting"):
            waiting.replace_with(BeautifulSoup(self.get(waiting["hx-get"]).content, "html.parser"))
        page.words = " ".join(page.get_text(" ").split())
        return page

    def become_instructor(self, username):
        url = reverse("invitation", args=[invitations.invite_instructor()])
        self.post(url, {"name": username.title(), "username": username, "password": PASSWORD})
        return self

    def join(self, course, name):
        page = self.submit(reverse("join", args=[course.join_code]), name=name)
        self.code = re.search(r"\w{4}-\w{4}-\w{4}", page.words)[0]
        return self

    @property
    def person(self):
        return Person.objects.get(id=self.session["person"])

    @property
    def is_signed_in(self):
        return self.get(reverse("work")).status_code == 200


@dataclass
class Class:
    teacher: Browser
    students: list[Browser]
    course: Course
    question: Question
    quiz: Quiz

    def url(self, name, *ids):
        return reverse(name, args=[self.course.id, *ids])

    def place_of(self, student):
        return Membership.objects.get(course=self.course, person=student.person)

    def answer(self, person, text, quiz=None):
        exercise = quizzes.enter(person, (quiz or self.quiz).id)[1][0]
        identity = Identity.objects.filter(person=person).first()
        submission = answering.submit(identity, exercise, text, timezone.now())
        self.teacher.school.settle(None)
        submission.refresh_from_db()
        return submission

    def set_quiz(self, title, days=3):
        closes_at = timezone.now() + timedelta(days=days)
        plan = posting.Plan(
            questions=[self.question.id], title=title, direct=[self.course.id], closes_at=closes_at
        )
        return posting.post(self.teacher.person, plan)[0]


@pytest.fixture
def browser(school):  # noqa: F811
    return lambda **options: Browser(school, **options)


@pytest.fixture
def taught(browser):
    teacher = browser().become_instructor("teacher")
    course = courses.create(teacher.person, "Botany").course
    question = questions.write(teacher.person, course.id, build_question(QUESTION))
    students = [browser().join(course, f"Pupil {n}") for n in range(len(ANSWERS))]
    group = Class(teacher, students, course, question, None)
    group.quiz = group.set_quiz("Leaves")
    group.answers = [group.answer(s.person, t) for s, t in zip(students, ANSWERS, strict=True)]
    return group
