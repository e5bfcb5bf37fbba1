"""A class in the chat, set up through the classroom's rules."""

from datetime import timedelta
from itertools import count

from django.utils import timezone

from bot.runtime.incoming import Act
from classroom.assigning import arranging, posting
from classroom.enrolment import roster
from classroom.library import questions, versions
from classroom.models import Role
from grading.records import build_question

_ids = count(1)


class Class:
    """An instructor, their course and one student."""

    def __init__(self, school, name):
        self.school, self.teacher = school, school.instructor(name)
        self.course, self.person = self.teacher.course, self.teacher.person
        self.student = self.enrol(f"Student of {name}")

    def enrol(self, name):
        student = self.school.student(name)
        student.say(f"/start {self.course.join_code}")
        return student

    def place_of(self, student):
        return self.course.memberships.get(person=student.person).id

    def remove(self, student):
        roster.set_role(self.person, self.place_of(student), Role.REMOVED, Role.STUDENT)
        self.school.settle(None)

    def write(self, question, answer, picture=None, **fields):
        """A question that is open for practice."""
        record = {"id": f"q{next(_ids)}", "question": question, "answers": [answer], **fields}
        written = questions.write(self.person, self.course.id, build_question(record), picture)
        questions.set_practice(self.person, self.course.id, [written.id], allowed=True)
        return written

    def edit(self, written, question, answer, **fields):
        record = {"id": written.key, "question": question, "answers": [answer], **fields}
        return versions.edit(self.person, written.id, written.latest.id, build_question(record))

    def set(self, *written, hours=None, **plan):
        closes_at = hours and timezone.now() + timedelta(hours=hours)
        ids = [each.id for each in written]
        plan = posting.Plan(questions=ids, direct=[self.course.id], closes_at=closes_at, **plan)
        [quiz] = posting.post(self.person, plan)
        self.school.settle(None)
        return quiz

    def close(self, quiz):
        quiz.refresh_from_db()
        arranging.close(self.person, quiz.id, quiz.revision)
        self.school.settle(None)

    def withdraw(self, quiz, *, voided=True):
        quiz.refresh_from_db()
        arranging.void(self.person, quiz.items.earliest("id").id, quiz.revision, voided=voided)
        self.school.settle(None)


def press(student, action, *ids):
    """As with a button, however old, at this moment."""
    student.school.settle(None)
    return student.say(":".join([action, *map(str, ids)]), Act.PRESSED, timezone.now())


def answer(student, quiz, text):
    press(student, "open_quiz", quiz.id)
    return student.say(text, at=timezone.now())
