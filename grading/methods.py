"""The grading methods, by name. Each is imported on use, so front ends stay light."""

from collections.abc import Sequence
from importlib import import_module
from typing import Protocol

from grading.errors import InputError
from grading.marked import MarkedAnswer
from grading.question import Question
from grading.result import Grade

DEFAULT_METHOD = "similarity"
METHODS = {"similarity": "grading.similarity:SimilarityGrader"}


class Grader(Protocol):
    """Safe to share between threads. Create one after a fork, not before."""

    signature: str

    @classmethod
    def prepare(cls) -> None:
        """Fetch and build whatever the method needs on disk."""

    def grade(self, question: Question, answer: str, marked: Sequence[MarkedAnswer] = ()) -> Grade:
        """`marked` holds answers to this question, oldest first. Some methods learn from them."""


def prepare_grader(method: str = DEFAULT_METHOD) -> None:
    """Do a method's slow first-use work. Call it before forking workers."""
    _grader_class(method).prepare()


def load_grader(method: str = DEFAULT_METHOD) -> Grader:
    return _grader_class(method)()


def _grader_class(method: str) -> type[Grader]:
    if method not in METHODS:
        raise InputError(f"unknown method {method!r}: choose from {', '.join(METHODS)}")
    module, name = METHODS[method].split(":")
    grader: type[Grader] = getattr(import_module(module), name)
    return grader
