"""Marked answers as a learner sees them: words, and a share of the marks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import median_low

from grading.errors import InputError
from grading.language.stopwords import word_set
from grading.language.words import stem
from grading.learning.marked import MarkedAnswer
from grading.patterns.symbols import forms_in
from grading.question import Question
from grading.total import marks_for_share

Words = tuple[str, ...]

_FILLERS = word_set("""
    a an the this that these those it its is are was were be been has have had do does did will
    would 's i we you they there of to and or as so that which because
""")
FILLERS = _FILLERS | {stem(word) for word in _FILLERS}
"""Words that may go with a mark by chance, but are never the reason for it."""


@dataclass(frozen=True)
class Example:
    words: Words
    share: float


def words_of(text: str, stemmed: bool) -> Words:
    """The text's words as patterns cut them, so that what is learned can be written as one."""
    forms = forms_in(text)
    return tuple(map(stem, forms) if stemmed else forms)


def shown_marks(question: Question, marks: float) -> float:
    """The mark to learn from: in half marks, unless the scheme has finer weights."""
    if not 0 <= marks <= question.marks:
        raise InputError(
            f"question {question.id!r}: a mark should be from 0 to {question.marks:g}, not {marks}"
        )
    if any(point.weight % 0.5 for point in question.key.listed):
        return marks
    return marks_for_share(marks / question.marks, question.marks)


def highlight_worth(marked: Sequence[MarkedAnswer]) -> float | None:
    """What a highlight usually earns. None unless most answers that earned marks have them."""
    passes = [answer for answer in marked if answer.marks]
    worths = [answer.marks / len(answer.highlights) for answer in passes if answer.highlights]
    return median_low(worths) if len(worths) > len(passes) / 2 else None


def highlighted_parts(marked: Sequence[MarkedAnswer]) -> Iterator[tuple[str, bool]]:
    """Yields texts with whether they pass: a highlight does, and an answer with no marks fails."""
    for answer in marked:
        for text in answer.highlights if answer.marks and answer.highlights else [answer.text]:
            yield text, answer.marks > 0
