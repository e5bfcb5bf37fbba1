"""Runs the number checker on keys that are given point by point."""

from grading.checkers import number
from grading.checkers.finding import Task
from grading.key.key import KeyPoint, Kind
from grading.result import Status


def task(question, *keys, steps=(), marks=1, **fields):
    texts = [*((text, True) for text in steps), *((text, False) for text in keys)]
    points = [
        KeyPoint(id=str(n), text=text, kind=Kind.NUMBER, is_step=is_step, weight=marks)
        for n, (text, is_step) in enumerate(texts)
    ]
    return Task(question, tuple(points), number.demands(question, keys[-1]), **fields)


def findings(asked, answer):
    found = number.check(asked, answer)
    for finding in found:
        assert bool(finding.evidence) == (finding.status is not Status.MISSED)
        assert all(0 <= start < end <= len(answer) for start, end in finding.evidence)
    return found


def finding(question, key, answer, **fields):
    return findings(task(question, key, **fields), answer)[0]


def misjudged(question, key, right, wrong):
    """The answers, parted by " | ", that are not surely right or not wrong as listed."""
    assert number.recognises(key, question)
    found = {
        answer: finding(question, key, answer)
        for answer in filter(None, f"{right} | {wrong}".split(" | "))
    }
    rights = [key, *filter(None, right.split(" | "))]
    found[key] = finding(question, key, key)
    return {
        answer: (each.status.value, each.reason, each.is_unsure)
        for answer, each in found.items()
        if (not each.earned or each.is_unsure if answer in rights else each.earned)
    }
