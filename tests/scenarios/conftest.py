"""A class with two teachers, on PostgreSQL, where row locks are real."""

import pytest

from classroom.assigning import arranging, posting
from classroom.enrolment import invitations
from classroom.library import questions
from classroom.models import Submission
from grading.records import build_question
from tests.scenarios.drivers import Chat, Dashboard
from tests.support import races
from tests.support.chat import open_school
from tests.support.databases import connected_to


def one_after_the_other(first, second):
    """Both had their screens open before either sent anything."""
    return first(), second()


# One process handles every chat in turn, so two chats never race.
MEETINGS = [
    (Chat, Chat, one_after_the_other),
    (Dashboard, Dashboard, one_after_the_other),
    (Chat, Dashboard, races.before_commit),
    (Dashboard, Chat, races.before_commit),
    (Dashboard, Dashboard, races.in_step),
]


def named(values):
    return "-".join(each.__name__ for each in values)


each_meeting = pytest.mark.parametrize(
    ("one", "other", "meet"), MEETINGS, ids=list(map(named, MEETINGS))
)
each_front_end = pytest.mark.parametrize("front_end", [Chat, Dashboard])


class Lesson:
    """Ms Ahmed and Mr Brown teach one class, and have set it one question."""

    def __init__(self, school):
        self.school, self.ahmed = school, school.student("Ms Ahmed")
        self.ahmed.say(f"/start {invitations.invite_instructor()}")
        self.ahmed.say("Science")
        self.course = self.ahmed.person.memberships.get().course
        self.brown = school.student("Mr Brown")
        self.brown.say(f"/start {invitations.invite_colleague(self.ahmed.person, self.course.id)}")
        self.question = self.write("What does a plant make?", marks=2, points=["glucose", "oxygen"])
        self.quiz = self.set(self.question)

    def write(self, question, **key):
        content = build_question({"id": question, "question": question, **key})
        return questions.write(self.ahmed.person, self.course.id, content)

    def set(self, *asked, **terms):
        plan = posting.Plan(questions=[each.id for each in asked], title="Plants").but(**terms)
        [quiz] = posting.post(self.ahmed.person, plan.to([self.course.id]))
        self.school.settle(None)
        return quiz

    def close(self, quiz):
        quiz.refresh_from_db()
        arranging.close(self.ahmed.person, quiz.id, quiz.revision)
        self.school.settle(None)

    def enrol(self, name):
        student = self.school.student(name)
        student.say(f"/start {self.course.join_code}")
        return student

    def answered(self, student, text, quiz=None):
        Chat(student, self.course).answer(quiz or self.quiz, text).make()
        return Submission.objects.latest("id")

    def teachers(self, one, other):
        return one(self.ahmed, self.course), other(self.brown, self.course)


@pytest.fixture
def lesson(postgres, migrated, django_db_blocker):
    url = postgres.new_database(copy_of=migrated)
    with django_db_blocker.unblock(), connected_to(url), open_school() as school:
        yield Lesson(school)
