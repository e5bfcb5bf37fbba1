"""What should be so after a term's acts, worked out with none of the product's code."""

from dataclasses import dataclass, field
from datetime import datetime

ATTEMPTS = 2


@dataclass(frozen=True)
class Subject:
    """What a question is about, whatever its version, course or copy."""

    question: str
    # A point that students know and type, and one that they can learn only from the key.
    known: str
    secret: str


SUBJECTS = [
    Subject("What does a leaf make?", "glucose", "zorblax"),
    Subject("Name the parts of a cell.", "nucleus", "quimbly"),
    Subject("Which forces act on a kite?", "gravity", "vextrum"),
    Subject("What is in a simple circuit?", "battery", "plunkor"),
    Subject("List the pigments of a fresco.", "ochre", "jarnwick"),
    Subject("Which tools shape a clay pot?", "wheel", "drofsnup"),
]
# Every sheet numbers its rows from 1.
SHEETS = {"biology.csv": SUBJECTS[:2], "physics.csv": SUBJECTS[2:4], "art.csv": SUBJECTS[4:]}


def subjects_in(text):
    return {each for each in SUBJECTS if each.secret in text.lower()}


@dataclass(eq=False)
class Pupil:
    """One human, who has several accounts after a reset code."""

    name: str
    # The ids of the courses that they study.
    courses: set
    # A chat for each way in that they have had.
    chats: list
    # What they were shown while that was allowed, and so is in the copy of their messages.
    shown: set = field(default_factory=set)


@dataclass(eq=False)
class SetQuiz:
    id: int
    course: int
    subjects: set
    reveal: str
    opens_at: datetime
    closes_at: datetime
    withdrawn: set = field(default_factory=set)
    extensions: dict = field(default_factory=dict)
    is_posted: bool = False
    # It came to its opening with nothing to ask.
    is_draft: bool = False

    def is_open_to(self, pupil, now):
        return self.is_posted and now < max(self.closes_at, self.extensions.get(pupil, now))

    def is_running(self, now):
        """Whether anyone can answer it, now or later."""
        return not self.is_draft and now < max([self.closes_at, *self.extensions.values()])


@dataclass
class Answer:
    id: int
    pupil: Pupil
    text: str
    subject: Subject
    # None for practice.
    quiz: SetQuiz | None
    # Each mark and comment that a teacher gave it, and the student's note with an appeal.
    marks: list = field(default_factory=list)
    note: str = ""


class Model:
    def __init__(self):
        self.pupils, self.quizzes, self.answers = [], [], []
        # Each edit that a teacher saved has a hint of its own.
        self.hints = set()
        # By course: the subjects that it was given and has not asked to lose.
        self.banks = {}
        # By pupil: the questions in their private sets.
        self.own_questions = {}

    def open_due(self, now):
        for quiz in self.quizzes:
            if not (quiz.is_posted or quiz.is_draft) and quiz.opens_at <= now:
                quiz.is_posted = bool(quiz.subjects - quiz.withdrawn)
                quiz.is_draft = not quiz.is_posted

    def hidden_from(self, pupil, now):
        """The subjects whose key that pupil may not see. With no pupil, a whole class."""
        hidden = set()
        for quiz in self.quizzes:
            if quiz.reveal == "never" and quiz.is_posted:
                hidden |= quiz.subjects
            elif quiz.is_running(now):
                tried = {a.subject for a in self.answers if a.quiz is quiz and a.pupil is pupil}
                finished = tried if quiz.reveal == "when_finished" else set()
                hidden |= quiz.subjects - quiz.withdrawn - finished
        return hidden

    def attempts_that_count(self, pupil, quiz, subject):
        """The earliest, however many accounts they came from."""
        theirs = (a for a in self.answers if a.pupil is pupil and a.quiz is quiz)
        return [each.id for each in theirs if each.subject is subject][:ATTEMPTS]

    def merge(self, kept, other):
        kept.courses |= other.courses
        kept.chats += other.chats
        kept.shown |= other.shown
        for answer in self.answers:
            answer.pupil = kept if answer.pupil is other else answer.pupil
        for quiz in self.quizzes:
            if until := quiz.extensions.pop(other, None):
                quiz.extensions[kept] = max(until, quiz.extensions.get(kept, until))
        self.own_questions[kept] += self.own_questions.pop(other)
        self.pupils.remove(other)

    def erase(self, pupil):
        self.answers = [each for each in self.answers if each.pupil is not pupil]
        for quiz in self.quizzes:
            quiz.extensions.pop(pupil, None)
        del self.own_questions[pupil]
        self.pupils.remove(pupil)
