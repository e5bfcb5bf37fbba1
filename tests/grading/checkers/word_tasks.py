"""Tasks for the checkers of words, and their findings as one letter each."""

from grading.checkers.finding import Task
from grading.key.key import KeyPoint
from grading.result import Status


def task_of(kind, question, *points, **fields):
    """A point's wordings are parted by ` | `."""
    listed = [point.split(" | ") for point in points]
    made = [
        KeyPoint(id=f"p{number}", text=text, also=also, kind=kind)
        for number, (text, *also) in enumerate(listed)
    ]
    return Task(question, tuple(made), **fields)


def outcome(checker, task, answer):
    """For each point: + earned, - not, ~ and ? the same with doubt, > left to the model."""
    findings = checker.check(task, answer)
    assert len(findings) == len(task.points)
    return "".join(_sign(finding, answer) for finding in findings)


def _sign(finding, answer):
    if finding is None:
        return ">"
    assert finding.evidence or finding.status is Status.MISSED
    assert all(0 <= start < end <= len(answer) for start, end in finding.evidence)
    return ("?~" if finding.is_unsure else "-+")[finding.earned == 1]
