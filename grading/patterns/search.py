"""Patterns made ready for a question's answers."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from grading.language.spelling import Speller
from grading.patterns.classes import Classes
from grading.patterns.inflection import inflections
from grading.patterns.matcher import Matcher
from grading.patterns.symbols import words_in
from grading.patterns.text import Text, read
from grading.question import Question
from grading.result import Span


class Search:
    def __init__(self, question: Question, patterns: Sequence[str]) -> None:
        classes = Classes((named.name, named.patterns) for named in question.classes)
        self._nodes = [classes.parse(pattern) for pattern in patterns]
        self._speller = Speller(_vocabulary(question, patterns))

    def read(self, answer: str) -> Text:
        return read(answer, self._speller)

    def find(self, answer: str) -> tuple[Span, ...] | None:
        text = self.read(answer)
        matcher = Matcher(text)
        for node in self._nodes:
            if (found := matcher.find(node)) is not None:
                return text.spans(found)
        return None


@lru_cache(maxsize=1024)
def search_for(question: Question, patterns: tuple[str, ...]) -> Search:
    return Search(question, patterns)


def _vocabulary(question: Question, patterns: Sequence[str]) -> Iterator[str]:
    """What a slip may be corrected to. The question's other terms are never taken for slips."""
    named = [pattern for named in question.classes for pattern in named.patterns]
    own = [word for pattern in (*patterns, *named) for word in words_in(pattern)]
    yield from own
    others = [word for _, pattern in question.located_patterns() for word in words_in(pattern)]
    key = question.key
    wordings = (text for idea in (*key.listed, *key.mistakes) for text in idea.wordings)
    for text in (question.question, *key.models, *wordings):
        others += text.split()
    # The speller would join "blood stream" into a known "bloodstream", which the pattern lacks.
    joined = {(first + second).lower() for first, second in pairwise(own)}
    yield from (word for word in others if word.lower().strip(".,;:!?()") not in joined)
    for word in dict.fromkeys(own):
        yield from inflections(word) if word[1:].islower() else ()
