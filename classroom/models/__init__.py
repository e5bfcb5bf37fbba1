"""The tables. The rules that govern them are in the modules of `classroom`."""

from classroom.models.answer_files import AnswerFile
from classroom.models.answers import Grade, PracticeCard, Submission
from classroom.models.corrections import Correction
from classroom.models.courses import Course, Group, Invitation, Membership, Role, RosterEntry
from classroom.models.exercises import Exercise
from classroom.models.imports import Import, ImportedRow
from classroom.models.jobs import Attachment, Job
from classroom.models.messages import Address, InboxMessage, OutboxEvent, WebhookUpdate
from classroom.models.notices import ClassMessage, Notice
from classroom.models.people import AccountSplit, Identity, Person, SignInLink
from classroom.models.questions import CourseQuestion, Picture, Question, QuestionVersion
from classroom.models.quizzes import Accommodation, LiveCount, Quiz, QuizItem, Reveal
from classroom.models.reviews import Mark, Review
from classroom.models.screenings import Screening
from classroom.models.second_readings import SecondReaderDay, SecondReading
from classroom.models.threads import Thread, ThreadMessage

__all__ = [
    "Accommodation",
    "AccountSplit",
    "Address",
    "AnswerFile",
    "Attachment",
    "ClassMessage",
    "Correction",
    "Course",
    "CourseQuestion",
    "Exercise",
    "Grade",
    "Group",
    "Identity",
    "Import",
    "ImportedRow",
    "InboxMessage",
    "Invitation",
    "Job",
    "LiveCount",
    "Mark",
    "Membership",
    "Notice",
    "OutboxEvent",
    "Person",
    "Picture",
    "PracticeCard",
    "Question",
    "QuestionVersion",
    "Quiz",
    "QuizItem",
    "Reveal",
    "Review",
    "Role",
    "RosterEntry",
    "Screening",
    "SecondReaderDay",
    "SecondReading",
    "SignInLink",
    "Submission",
    "Thread",
    "ThreadMessage",
    "WebhookUpdate",
]
