"""Classes, each with an instructor, an open quiz and students."""

from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count

from benchmarks.deployment.material import Topic
from benchmarks.deployment.students import OnTelegram
from bot.notifications.posts import QUIZ_LINK_PREFIX
from classroom.assigning import posting
from classroom.enrolment import courses, joining
from classroom.library import questions
from classroom.models import Person, Quiz
from grading.intent import IntentKind, read_intent

_numbers = count(1)
_read = cache(read_intent)


@dataclass
class Class:
    teacher: OnTelegram
    quiz: Quiz
    topics: list[Topic]
    students: list = field(default_factory=list)

    @property
    def link(self):
        """What the button under the quiz's post sends."""
        return f"/start {QUIZ_LINK_PREFIX}{self.quiz.code}"

    def admit(self, site, channel=OnTelegram, person=None):
        person = person or Person.objects.create(name=f"Student {next(_numbers)}")
        joining.enrol(person, self.quiz.course)
        self.students.append(channel(site, person))
        return self.students[-1]


def open_class(site, topics):
    number = next(_numbers)
    teacher = Person.objects.create(name=f"Instructor {number}", may_create_courses=True)
    course = courses.create(teacher, f"Class {number}").course
    written = [questions.write(teacher, course.id, topic.question).id for topic in topics]
    (quiz,) = posting.post(teacher, posting.Plan(questions=written, direct=[course.id]))
    return Class(OnTelegram(site, teacher), quiz, [_only_attempts(topic) for topic in topics])


def is_question(reply):
    return "Skip" in reply.buttons


def _only_attempts(topic):
    """An "I don't know" gets a hint, and never reaches the grader."""
    answers = topic.answers.items()
    kept = {
        text: mark
        for text, mark in answers
        if _read(text, topic.question).kind is IntentKind.ATTEMPT
    }
    return replace(topic, answers=kept)
