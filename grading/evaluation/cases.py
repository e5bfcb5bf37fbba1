"""An answer with both its marks: the people's and the grader's."""

from dataclasses import dataclass

from grading.files import Answer
from grading.question import Question
from grading.result import Grade, Verdict

# Our own verdicts, and the labels of SemEval 2013's task 7.
_LABELS = {verdict.value: verdict for verdict in Verdict} | {
    "partially_correct_incomplete": Verdict.PARTIAL,
    "irrelevant": Verdict.INCORRECT,
    "non_domain": Verdict.INCORRECT,
}


@dataclass(frozen=True)
class Marking:
    """What people made of an answer."""

    marks: float
    label: Verdict | None = None
    graders: tuple[float, float] | None = None


@dataclass(frozen=True)
class Case:
    question: Question
    answer: Answer
    marking: Marking
    grade: Grade

    @property
    def share(self) -> float:
        """The person's mark, from 0 to 1."""
        return self.marking.marks / self.question.marks


def read_marking(question: Question, answer: Answer) -> Marking | None:
    """People's marks and label for the answer, or None if nobody has marked it."""
    if (marks := answer.mark("marks", question.marks)) is None:
        return None
    first, second = (answer.mark(name, question.marks) for name in ("grader1", "grader2"))
    return Marking(
        marks, _label(answer), None if first is None or second is None else (first, second)
    )


def _label(answer: Answer) -> Verdict | None:
    label = answer.cells.get("label", "").strip()
    name = label.lower().replace(" ", "_").replace("-", "_")
    if label and name not in _LABELS:
        raise answer.place.error(f"label should be one of {', '.join(_LABELS)}, not {label[:40]!r}")
    return _LABELS.get(name)
