"""The grading methods, by name. Each is imported on use, so front ends stay light."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Protocol

from grading.errors import InputError
from grading.learning.marked import MarkedAnswer
from grading.options import checked_options, join_options, options_of, split_options
from grading.question import Question
from grading.result import Grade

DEFAULT_METHOD = "default"
METHODS = {
    "default": "grading.grader:DefaultGrader",
    "similarity": "grading.similarity:SimilarityGrader",
    "patterns": "grading.patterns.grader:PatternGrader",
    "neighbours": "grading.learners.classifiers:NeighboursGrader",
    "bayes": "grading.learners.classifiers:BayesGrader",
    "complement-bayes": "grading.learners.classifiers:ComplementBayesGrader",
    "tree": "grading.learners.classifiers:TreeGrader",
    "rules": "grading.learners.rules:RulesGrader",
}


class Grader(Protocol):
    """A grading method. Safe to share between threads. Create one after a fork, not before."""

    signature: str

    @classmethod
    def prepare(cls) -> None:
        """Fetch and build whatever the method needs on disk."""

    def grade(self, question: Question, answer: str, marked: Sequence[MarkedAnswer] = ()) -> Grade:
        """Marks one answer.

        `marked` holds answers to this question, oldest first. Some methods learn from them.
        """


def prepare_grader(method: str = DEFAULT_METHOD, **options: object) -> None:
    """Check a method's options and do its slow first-use work. Call it before forking workers."""
    grader, _ = _resolve(method, options)
    grader.prepare()


def load_grader(method: str = DEFAULT_METHOD, **options: object) -> Grader:
    """Makes a grader. Options may also follow the name: `bayes:stem=off,target=pass-fail`."""
    grader, checked = _resolve(method, options)
    return grader(**checked)


def needs_marked(method: str) -> bool:
    """Whether marked answers are all that the method has to go on."""
    grader, _ = _resolve(method, {})
    return getattr(grader, "needs_marked", False)


def ignores_marked(method: str) -> bool:
    grader, _ = _resolve(method, {})
    return getattr(grader, "ignores_marked", False)


def with_defaults(method: str, **defaults: str) -> str:
    """The method, with those of these options that it takes and does not already set."""
    name, options = split_options(method)
    taken = options_of(_grader_class(name))
    return join_options(name, {o: v for o, v in defaults.items() if o in taken} | options)


def _resolve(method: str, options: Mapping[str, object]) -> tuple[type[Grader], dict[str, object]]:
    name, written = split_options(method)
    grader = _grader_class(name)
    return grader, checked_options(name, grader, {**written, **options})


def _grader_class(method: str) -> type[Grader]:
    if method not in METHODS:
        raise InputError(f"unknown method {method!r}: choose from {', '.join(METHODS)}")
    module, name = METHODS[method].split(":")
    grader: type[Grader] = getattr(import_module(module), name)
    return grader
