"""Text in, marks and evidence out. No database, queue or chat."""

from grading.errors import GraderUnavailableError, GradingError, InputError
from grading.marked import MarkedAnswer
from grading.methods import Grader, load_grader, prepare_grader
from grading.question import Point, Question, WrongIdea
from grading.result import Grade, PointResult, Status, Verdict, WrongIdeaResult

__all__ = [
    "Grade",
    "Grader",
    "GraderUnavailableError",
    "GradingError",
    "InputError",
    "MarkedAnswer",
    "Point",
    "PointResult",
    "Question",
    "Status",
    "Verdict",
    "WrongIdea",
    "WrongIdeaResult",
    "load_grader",
    "prepare_grader",
]
