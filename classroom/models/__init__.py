"""The tables. The rules that govern them are in the modules of `classroom`."""

from classroom.models.answers import Exercise, Grade, Memory, Submission
from classroom.models.courses import Course, Group, Invitation, Membership, Role, RosterEntry
from classroom.models.jobs import Attachment, Errand
from classroom.models.messages import Address, InboxMessage, OutboxEvent, Parcel
from classroom.models.people import Identity, Person, Ticket
from classroom.models.questions import Listing, Picture, Question, QuestionVersion
from classroom.models.quizzes import Arrangement, LiveCount, Quiz, QuizItem, Reveal
from classroom.models.reviews import Mark, Review

__all__ = [
    "Address",
    "Arrangement",
    "Attachment",
    "Course",
    "Errand",
    "Exercise",
    "Grade",
    "Group",
    "Identity",
    "InboxMessage",
    "Invitation",
    "Listing",
    "LiveCount",
    "Mark",
    "Membership",
    "Memory",
    "OutboxEvent",
    "Parcel",
    "Person",
    "Picture",
    "Question",
    "QuestionVersion",
    "Quiz",
    "QuizItem",
    "Reveal",
    "Review",
    "Role",
    "RosterEntry",
    "Submission",
    "Ticket",
]
