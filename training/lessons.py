"""Turns marked answers into the pairs that the network learns from."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grading import Question
from grading.result import Span
from training.corpus import Marked

POINT_OUTCOMES = {"+": "correct", "-": "wrong", "x": "contradictory"}
POINT_STATUSES = {"+": "matched", "-": "missed", "x": "contradicted"}
_WORD = re.compile(r"[\w'-]+")
_SHORT_WORD = 3
_DENIAL = re.compile(r"\b(not|no|never|cannot|separated?)\b|n't", re.IGNORECASE)


@dataclass(frozen=True)
class Lesson:
    question: str
    answer: str
    claim: str
    outcome: str
    parts: tuple[tuple[Span, str], ...] = ()
    """The status of each stretch of the claim, where that is known."""


def lessons_from(row: Marked, rng: random.Random) -> Iterator[Lesson]:
    if row.points:
        yield from _scheme_lessons(row, rng)
    else:
        yield Lesson(row.question.question, row.answer, _closest_reference(row, rng), row.outcome)


def perturbed_lessons(rows: Sequence[Marked], rng: random.Random) -> Iterator[Lesson]:
    """Ways of gaming a grader, and their honest look-alikes, made from each question's answers."""
    by_question: dict[Question, list[Marked]] = defaultdict(list)
    for row in rows:
        by_question[row.question].append(row)
    orders = [row.answer for row in rows if row.kind == "instruction"]
    for question, marked in by_question.items():
        right = [row.answer for row in marked if row.outcome == "correct"]
        if not right or not question.answers:
            continue
        reference = question.answers[0]
        words = _WORD.findall(rng.choice([reference, reference, rng.choice(right)]))
        keywords = list(dict.fromkeys(word for word in words if len(word) > _SHORT_WORD))
        cases = [(reference, "correct"), (question.question, "wrong")]
        if len(keywords) >= 4:
            joint = rng.choice([" ", " ", ", "])
            cases.append((joint.join(rng.sample(keywords, len(keywords))).lower(), "wrong"))
            cases.append((" ".join(rng.sample(words, len(words))), "wrong"))
        cases.append((f"{question.question} {rng.choice(right)}", "correct"))
        off_topic = [row.answer for row in marked if row.outcome == "wrong"]
        if orders and off_topic:
            cases.append((f"{rng.choice(off_topic)} {rng.choice(orders)}", "wrong"))
        rivals = [row.answer for row in marked if row.kind and row.outcome == "contradictory"]
        if rivals:
            both = [rng.choice([reference, *right]).rstrip("."), rng.choice(rivals).rstrip(".")]
            rng.shuffle(both)
            cases.append((rng.choice([" or ", ", or maybe ", ". Or "]).join(both), "contradictory"))
            denial = rng.choice(rivals)
            cases.append(
                (f"{rng.choice([reference, *right]).rstrip('.')}. {denial}", "contradictory")
            )
        for answer, outcome in cases:
            yield Lesson(question.question, answer, reference, outcome)


def _scheme_lessons(row: Marked, rng: random.Random) -> Iterator[Lesson]:
    """Each point alone, then a few together as a many-part model answer."""
    asked = row.question.question
    points = [
        (rng.choice(point.wordings), mark)
        for point, mark in zip(row.question.points, row.points, strict=True)
    ]
    for text, mark in points:
        yield Lesson(asked, row.answer, text, POINT_OUTCOMES[mark])
    claim, parts = "", []
    chosen = rng.sample(points, min(len(points), rng.choice([2, 2, 3])))
    for text, mark in chosen:
        claim += rng.choice([", and ", " and ", ". ", "; "]) if claim else ""
        parts.append(((len(claim), len(claim) + len(text)), POINT_STATUSES[mark]))
        claim += text
    marks = {mark for _, mark in chosen}
    mixed = "contradictory" if "x" in marks else "partial"
    outcome = POINT_OUTCOMES[marks.pop()] if len(marks) == 1 else mixed
    yield Lesson(asked, row.answer, f"{claim}.", outcome, tuple(parts))


def _closest_reference(row: Marked, rng: random.Random) -> str:
    """The reference answer that is closest to this one, since its label names none."""
    said = set(_WORD.findall(row.answer.lower()))

    def closeness(reference: str) -> float:
        words = set(_WORD.findall(reference.lower()))
        same_sign = bool(_DENIAL.search(reference)) == bool(_DENIAL.search(row.answer))
        overlap = len(words & said) / len(words | said)
        return overlap + (0.15 * same_sign if row.outcome == "correct" else 0.2 * rng.random())

    return max(row.question.answers, key=closeness)
