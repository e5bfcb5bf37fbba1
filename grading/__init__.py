"""Text in, marks and evidence out. No database, queue or chat."""

from grading.background import waiting_at_most
from grading.errors import GraderUnavailableError, GradingError, InputError, NotReadyError
from grading.key.key import Key, Kind
from grading.key.points import Point, WrongIdea
from grading.learning.marked import MarkedAnswer
from grading.methods import Grader, load_grader, prepare_grader
from grading.question import Question
from grading.result import Grade, PointResult, Status, Verdict, WrongIdeaResult

__all__ = [
    "Grade",
    "Grader",
    "GraderUnavailableError",
    "GradingError",
    "InputError",
    "Key",
    "Kind",
    "MarkedAnswer",
    "NotReadyError",
    "Point",
    "PointResult",
    "Question",
    "Status",
    "Verdict",
    "WrongIdea",
    "WrongIdeaResult",
    "load_grader",
    "prepare_grader",
    "waiting_at_most",
]
