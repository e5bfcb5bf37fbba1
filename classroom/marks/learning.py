"""What the grader learns from instructors' marks, in every course that uses a question."""

import unicodedata
from collections.abc import Sequence

from classroom.library import questions
from classroom.models import Mark, QuestionVersion
from grading import MarkedAnswer

# The newest marks are kept, so that grading does not slow down as the years pass.
MAX_EXAMPLES = 300


def marked_answers(version: QuestionVersion) -> list[MarkedAnswer]:
    """The latest mark for each distinct answer, oldest first, as far as it fits this version.

    Under the same scheme every mark carries over. Under a changed one only full marks do: part
    marks belonged to the old points, and the change may be meant to accept what was refused.
    Nothing carries over to a reworded question, unless its answers were regraded to it.
    """
    marks = Mark.objects.filter(question=version.question_id).order_by("-id")
    rows = list(
        marks.values_list("submission__text", "marks", "version", "submission__exercise__version")[
            :MAX_EXAMPLES
        ]
    )
    if not rows:
        return []
    now = version.content
    versions = QuestionVersion.objects.in_bulk({id for row in rows for id in row[2:]})
    alike = {id for id, each in versions.items() if questions.marks_alike(each.content, now)}
    latest: dict[str, MarkedAnswer | None] = {}
    for text, given, marked_under, answered_under in rows:
        lesson = None
        if marked_under in alike:
            lesson = MarkedAnswer(text, given)
        elif given == versions[marked_under].content.marks and (
            sameness(versions[answered_under].content.question) == sameness(now.question)
        ):
            lesson = MarkedAnswer(text, now.marks)
        latest.setdefault(sameness(text), lesson)
    return [lesson for lesson in reversed(latest.values()) if lesson]


def precedent(text: str, marked: Sequence[MarkedAnswer]) -> float | None:
    """An instructor's mark for the same words, which holds whatever the method."""
    wanted = sameness(text)
    return next((each.marks for each in marked if sameness(each.text) == wanted), None)


def sameness(text: str) -> str:
    """Equal for texts that differ only in spacing, a last full stop, or an opening capital.

    Other capitals and signs are kept, because CO is not Co and -1 is not 1.
    """
    words = unicodedata.normalize("NFC", text).strip().removesuffix(".").split()
    if words and words[0].istitle() and (len(words) > 2 or len(words[0]) > 2):
        words[0] = words[0].lower()
    return " ".join(words)
