"""The tables. The rules that govern them are in the modules of `classroom`."""

from classroom.models.answers import Exercise, Grade, Submission
from classroom.models.courses import Course, Group, Invitation, Membership, Role
from classroom.models.mail import Address, InboxMessage, OutboxEvent
from classroom.models.people import Identity, Person
from classroom.models.questions import Listing, Question, QuestionVersion
from classroom.models.quizzes import Quiz, QuizItem

__all__ = [
    "Address",
    "Course",
    "Exercise",
    "Grade",
    "Group",
    "Identity",
    "InboxMessage",
    "Invitation",
    "Listing",
    "Membership",
    "OutboxEvent",
    "Person",
    "Question",
    "QuestionVersion",
    "Quiz",
    "QuizItem",
    "Role",
    "Submission",
]
