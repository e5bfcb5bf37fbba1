"""Checks an answer against a key of one point."""

from grading.checkers.finding import Task
from grading.checkers.kinds import CHECKERS
from grading.key.key import KeyPoint
from grading.result import Status


def task_for(kind, question, *keys, marks=1):
    """Each key is a point. ` | ` parts its wordings."""
    points = []
    for number, key in enumerate(keys):
        text, *also = key.split(" | ")
        points.append(KeyPoint(id=str(number), text=text, also=also, weight=marks, kind=kind))
    return Task(question, tuple(points), CHECKERS[kind].demands(question, points[0].text))


def findings(kind, question, keys, answer, marks=1):
    found = CHECKERS[kind].check(task_for(kind, question, *keys, marks=marks), answer)
    for finding in filter(None, found):
        assert bool(finding.evidence) == (finding.status is not Status.MISSED)
        assert all(0 <= start < end <= len(answer) for start, end in finding.evidence)
    return found


def outcome(finding):
    """`right` or `wrong`, with a question mark where a person is asked to look."""
    if finding is None:
        return "meaning"
    return ("right" if finding.earned == 1 else "wrong") + "?" * finding.is_unsure


def cases(*groups):
    """(question, key, {result: answers}) as one row for each answer."""
    return [
        (question, key, answer, result)
        for question, key, results in groups
        for result, answers in results.items()
        for answer in answers
    ]


def assert_result(finding, result):
    """The result is an outcome, or else words from the reason why the answer is surely wrong."""
    if result.rstrip("?") in ("right", "wrong", "meaning"):
        assert outcome(finding) == result, finding
    else:
        assert outcome(finding) == "wrong", finding
        assert result in (finding.reason or ""), finding
