"""Finds the wrong ideas that a question only replies to.

They are looked for once the mark is known, so a teacher can add one in the middle of a quiz.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from grading.checkers.checking import grade_by_checkers
from grading.key.key import Kind, Mistake
from grading.key.points import Reply
from grading.language.wording import wording
from grading.learning.marked import MarkedAnswer
from grading.learning.sameness import same_answer
from grading.methods import Grader
from grading.question import Question
from grading.result import Grade, WrongIdeaResult

_MOST_SAID = 2
# With full marks and this confidence, only an idea's own words call for another reading.
_SURE = 0.95


def grade_and_reply(
    grader: Grader, question: Question, answer: str, marked: Sequence[MarkedAnswer] = ()
) -> Grade:
    """The grader's grade, with the question's replies to the wrong ideas that the answer holds."""
    grade = grader.grade(question, answer, marked)
    is_full = grade.marks == grade.max_marks
    is_settled = grade.by_teacher or question.key.kind is not Kind.PROSE
    if not question.replies or (is_full and (is_settled or _is_clear(question, answer, grade))):
        return grade
    held = _said_outright(question, answer) or _found(grader, question, answer, is_full=is_full)
    replies = tuple(WrongIdeaResult(i.id, i.text, (), i.feedback, 0) for i in held[:_MOST_SAID])
    if held and (is_full or (not is_settled and _earns_by(grader, question, held, answer, grade))):
        # The mark stands, but a known wrong idea is never called correct.
        grade = replace(grade, provisional=True, confidence=min(grade.confidence, 0.5))
    return replace(grade, replies=replies)


def _is_clear(question: Question, answer: str, grade: Grade) -> bool:
    """Whether it is surely right, and has no word that sets any wrong idea apart from the key."""
    if grade.confidence < _SURE or any(idea.patterns for idea in question.replies):
        return False
    said, known = wording(answer), [wording(question.question), wording(question.model_answer)]
    own = (wording(text).without(*known) for idea in question.replies for text in idea.wordings)
    # An idea with no words of its own denies the key, or turns it round.
    return all(words and not any(map(said.credit, words)) for words in own)


def _earns_by(
    grader: Grader, question: Question, held: Sequence[Reply], answer: str, grade: Grade
) -> bool:
    """Whether a wrong idea passed for a point. One with the point's own words is half right."""
    asked = wording(question.question)
    return any(
        point.is_made
        and wording(point.text).without(asked, wording(answer), wording(idea.text))
        and point.id in _made(_grade(grader, question, idea.text))
        for idea in held
        for point in grade.points
    )


def _said_outright(question: Question, answer: str) -> list[Reply]:
    said = same_answer(question, answer)
    return [
        idea
        for idea in question.replies
        if any(same_answer(question, text) == said for text in idea.wordings)
    ]


def _found(grader: Grader, question: Question, answer: str, *, is_full: bool) -> list[Reply]:
    """The ideas that would be found in the answer if they counted against it."""
    strict = _grade(grader, _with_replies_counting(question), answer)
    if is_full and strict.marks == strict.max_marks:
        return []
    ids = {each.id for each in strict.wrong}

    def goes_no_further(idea: Reply) -> bool:
        # An idea may be half of the right answer, which every fuller answer holds too.
        own = _made(_grade(grader, question, idea.text))
        return not own or own == _made(_grade(grader, question, answer))

    return [idea for idea in question.replies if idea.id in ids and goes_no_further(idea)]


@lru_cache(maxsize=256)
def _with_replies_counting(question: Question) -> Question:
    mistakes = (*question.key.mistakes, *(Mistake(**dict(idea)) for idea in question.replies))
    key = question.key.model_copy(update={"mistakes": mistakes})
    return question.model_copy(update={"key": key})


def _grade(grader: Grader, question: Question, answer: str) -> Grade:
    """A grade by the key alone. Only prose needs the method, and a learner knows no key."""
    if question.key.kind is Kind.PROSE and not getattr(grader, "needs_marked", False):
        return grader.grade(question, answer, ())
    return grade_by_checkers(question, answer, "")


def _made(grade: Grade) -> set[str]:
    return {point.id for point in grade.points if point.is_made}
