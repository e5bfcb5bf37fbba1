"""What the grader learns from instructors' marks, in every course that uses a question."""

from collections.abc import Sequence

from django.db.models import QuerySet

from classroom.library import questions
from classroom.marks import findings
from classroom.models import Mark, QuestionVersion
from grading import MarkedAnswer, Question
from grading.learning.sameness import same_answer

# The newest marks are kept, so that grading does not slow down as the years pass.
MAX_EXAMPLES = 300


def lessons(question_id: int) -> QuerySet[Mark]:
    """The marks that teach, newest first. One for a photo says nothing sure about its caption."""
    marks = Mark.objects.filter(question=question_id, teaches=True, submission__has_files=False)
    return marks.order_by("-id")


def marked_answers(version: QuestionVersion) -> list[MarkedAnswer]:
    """The latest mark for each distinct answer, oldest first, as far as it fits this version.

    Under the same key every mark carries over. Under a changed one, only a mark that was raised
    to full does: any other rested on the old key, which may have been wrong.
    Nothing carries over to a reworded question, unless its answers were regraded to it.
    """
    marks = lessons(version.question_id)
    fields = ("submission__text", "marks", "ticks", "replaced")
    rows = list(
        marks.values_list(*fields, "version", "submission__exercise__version")[:MAX_EXAMPLES]
    )
    now = version.content
    if not rows or findings.is_open(now):
        return []
    versions = QuestionVersion.objects.in_bulk({id for row in rows for id in row[-2:]})
    alike = {id for id, each in versions.items() if questions.marks_alike(each.content, now)}
    asks_the_same = {id for id, each in versions.items() if _asked(each.content) == _asked(now)}
    latest: dict[str, MarkedAnswer | None] = {}
    for text, given, ticks, replaced, marked_under, answered_under in rows:
        lesson = None
        was_raised_to_full = replaced != given == versions[marked_under].content.marks
        if marked_under in alike:
            lesson = MarkedAnswer(text, given, points=None if ticks is None else tuple(ticks))
        elif was_raised_to_full and answered_under in asks_the_same:
            lesson = MarkedAnswer(text, now.marks)
        latest.setdefault(same_answer(now, text), lesson)
    return [lesson for lesson in reversed(latest.values()) if lesson]


def precedent(question: Question, text: str, marked: Sequence[MarkedAnswer]) -> MarkedAnswer | None:
    """An instructor's mark for the same answer, which holds whatever the method."""
    if not marked:
        return None
    wanted = same_answer(question, text)
    return next((each for each in marked if same_answer(question, each.text) == wanted), None)


def _asked(question: Question) -> tuple[list[str], tuple[str, ...]]:
    """What a student is asked, with its options, since "B" means nothing without them."""
    return question.question.split(), question.key.choices
