"""Which of a teacher's replies to wrong ideas a student is given with their mark."""

import grading
from classroom.marks import findings
from classroom.models import Submission
from classroom.studying import visibility
from classroom.studying.visibility import Sight
from grading.key import teaching


def to(submission: Submission) -> list[str]:
    """The replies that the findings behind the mark do not already give, as they read now."""
    exercise, grade = submission.exercise, submission.grade.result if submission.grade else None
    if grade is None or submission.is_surely_right or not (grade.replies or grade.wrong):
        return []
    held = grade.replies
    if submission.source == Submission.Source.PRECEDENT:
        # A teacher's mark for the same answer may have taken the place of the findings.
        shown = submission.explanation
        held += () if shown and shown.wrong else grade.wrong
    question = exercise.version.content
    named = {(idea.id, idea.text) for idea in held}
    said = (idea.feedback for idea in teaching.ideas(question) if (idea.id, idea.text) in named)
    if not (texts := [text for text in dict.fromkeys(said) if text]):
        return []
    sight = visibility.of(exercise)
    return [text for text in texts if may_be_told(question, text, submission.explanation, sight)]


def may_be_told(
    question: grading.Question, reply: str, grade: grading.Grade | None, sight: Sight
) -> bool:
    """Whether they may see the answer, or the reply has no more of it than they surely have."""
    made = [] if grade and grade.provisional else findings.ticks_in(question, grade)
    return sight.answer or (sight.question and not teaching.gives_away(question, reply, made))
