"""Sheets imported straight into a course, as the command does it."""

import pytest

from classroom.enrolment import courses
from classroom.library import importing, questions, versions
from classroom.models import Person, Question
from grading.files import Upload, load_bank
from grading.key.editing import revised

HEADER = "id,question,answer"
CELLS = [
    "1,What does the nucleus hold?,The genetic material",
    "2,Where does respiration happen?,mitochondria",
    "3,What causes day and night?,The Earth spins",
    "4,How many legs does a spider have?,8",
    "5,Define osmosis,Movement of water through a membrane",
]


def sheet(rows, header=HEADER):
    return "\n".join([header, *rows]).encode()


def without_ids(rows):
    return [row.partition(",")[2] for row in rows]


def instead(rows, place, row):
    return [*rows[:place], row, *rows[place + 1 :]]


class Library:
    def __init__(self, person, name):
        self.person, self.course = person, courses.create_vouched(person, name).course

    def load(self, data, name, **options):
        """Returns how many were added, changed and unchanged."""
        bank = load_bank(Upload(name, data))
        self.plan = importing.import_questions(
            self.course, bank, **{"author": self.person} | options
        )
        return tuple(len(self.plan.of(change)) for change in importing.Change)

    def bring(self, rows, name="questions.csv", header=HEADER, **options):
        return self.load(sheet(rows, header), name, **options)

    @property
    def latest(self):
        listed = Question.objects.filter(course_questions__course=self.course, retired_at=None)
        return list(questions.latest_versions(listed))

    @property
    def texts(self):
        return [version.content.question for version in self.latest]

    def find(self, words):
        [found] = [each for each in self.latest if words in each.content.question]
        return found

    def edit(self, words, **changes):
        seen = self.find(words)
        content = revised(seen.content, **changes)
        return versions.edit(self.person, seen.question_id, seen.id, content, course=self.course)


@pytest.fixture
def library(db):
    return Library(Person.objects.create(name="Ana"), "Biology")
