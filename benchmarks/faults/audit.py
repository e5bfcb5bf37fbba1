"""What students sent and saw, held against what the database and the LMS have."""

from collections import defaultdict
from dataclasses import dataclass


@dataclass(frozen=True)
class Given:
    """An answer as its student knows it."""

    # The student's identity and the message's id.
    key: tuple[int, str]
    text: str
    # What the grader gives it when nothing is wrong, and what the student was told.
    deserved: float
    told: float | None


@dataclass(frozen=True)
class Stored:
    key: tuple[int, str]
    text: str
    marks: float | None
    grades: tuple[float, ...]
    # How many times its mark was put into the outbox. Each may be sent more than once.
    announced: int


def check_answers(given, stored):
    """Yields whatever is wrong."""
    found = defaultdict(list)
    for row in stored:
        found[row.key].append(row)
    for answer in given:
        rows, mark = found.pop(answer.key, []), answer.deserved
        if rows != [Stored(answer.key, answer.text, mark, grades=(mark,), announced=1)]:
            yield f"{answer} is stored as {rows}"
        if answer.told != mark:
            yield f"{answer} had no reply with its mark"
    yield from (f"Nobody sent {rows}" for rows in found.values())


def check_lms(given, totals):
    """`totals` has the mark that the LMS holds, by the student's identity."""
    deserved = defaultdict(float)
    for answer in given:
        deserved[answer.key[0]] += answer.deserved
    for student, total in deserved.items():
        if totals.get(student) != total:
            yield f"The LMS has {totals.get(student)} for identity {student}, and not {total}"
