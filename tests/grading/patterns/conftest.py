import pytest

from grading import Question
from grading.patterns import find


@pytest.fixture
def quoted():
    """What a pattern quotes from an answer, or None where it does not match."""

    def quoted(pattern, answer, *, model="Something else.", **classes):
        question = Question(id="q", question="Why?", answers=[model], classes=classes)
        spans = find(question, [pattern], answer)
        return None if spans is None else " … ".join(answer[start:end] for start, end in spans)

    return quoted
