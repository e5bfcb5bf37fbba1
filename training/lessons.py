"""Turns marked answers into the lessons that the network learns from."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from grading import Question
from grading.result import Span
from training.corpus import Marked

Outcomes = tuple[str, ...]
"""The outcomes that a label allows, the likeliest first."""

MADE, NOT_MADE, INCOMPLETE = ("correct", "main"), ("wrong", "partial"), ("main", "partial")
_POINT_OUTCOMES = {"+": MADE, "-": NOT_MADE, "x": ("contradictory",)}
_POINT_STATUSES = {"+": "matched", "-": "missed", "x": "contradicted"}
# What a label still tells, once the key is another student's right answer.
_AGAINST_ANOTHER_KEY = {
    "correct": MADE,
    "main": ("main", "correct"),
    "partial": ("partial", "wrong"),
    "wrong": ("wrong", "partial", "contradictory"),
    "contradictory": ("contradictory", "wrong"),
}
_ANOTHER_KEY_SHARES = {"scientsbank": 0.25, "school": 0.1, "languages": 0.15}
_LEAST_WORDS_IN_A_KEY = 7
_WORD = re.compile(r"[\w'-]+")
_SHORT_WORD = 3
_DENIAL = re.compile(r"\b(not|no|never|cannot|separated?)\b|n't", re.IGNORECASE)


@dataclass(frozen=True)
class Claim:
    text: str
    outcomes: Outcomes
    parts: tuple[tuple[Span, str], ...] = ()
    """The status of each stretch of the claim, where that is known."""


@dataclass(frozen=True)
class Lesson:
    question: str
    answer: str
    claims: tuple[Claim, ...]


def lessons_from(rows: Sequence[Marked], rng: random.Random) -> Iterator[Lesson]:
    for question, marked in _by_question(rows).items():
        for row in marked:
            answer = _retyped(row.answer, rng) if row.kind else row.answer
            if row.points:
                for claims in _scheme_claims(row, rng):
                    yield Lesson(question.question, answer, claims)
            else:
                yield Lesson(question.question, answer, (_whole_claim(row, marked, rng),))


def perturbed_lessons(rows: Sequence[Marked], rng: random.Random) -> Iterator[Lesson]:
    """Ways of gaming a grader, and their honest look-alikes, made from each question's answers."""
    orders = [row.answer for row in rows if row.kind == "instruction"]
    for question, marked in _by_question(rows).items():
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
        stranger = rng.choice(rows)
        if stranger.question != question:
            cases.append((stranger.answer, "wrong"))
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
            yield Lesson(question.question, answer, (Claim(reference, (outcome,)),))


def _by_question(rows: Sequence[Marked]) -> dict[Question, list[Marked]]:
    by_question = defaultdict(list)
    for row in rows:
        by_question[row.question].append(row)
    return by_question


def _retyped(answer: str, rng: random.Random) -> str:
    """The answer, at times with a slip or a capital, so that neither tells its label."""
    long_words = list(re.finditer(r"[a-z]{6,}", answer))
    if long_words and rng.random() < 0.15:
        word = rng.choice(long_words)
        at = rng.randrange(word.start() + 2, word.end() - 1)
        first, second = answer[at : at + 2]
        slip = rng.choice([second, first * 2 + second, second + first])
        answer = answer[:at] + slip + answer[at + 2 :]
    if rng.random() < 0.3:
        answer = answer[0].upper() + answer[1:].rstrip(".") + rng.choice(["", "."])
    return answer


def _whole_claim(row: Marked, marked: Sequence[Marked], rng: random.Random) -> Claim:
    """The key, or now and then a right answer in its place, so that no key is learned by heart."""
    if row.outcome == "incomplete":
        return Claim(_closest_reference(row, rng), INCOMPLETE)
    keys = [
        other.answer
        for other in marked
        if other is not row
        and other.outcome == "correct"
        and len(other.answer.split()) >= _LEAST_WORDS_IN_A_KEY
    ]
    if keys and rng.random() < _ANOTHER_KEY_SHARES.get(row.source, 0):
        return Claim(rng.choice(keys), _AGAINST_ANOTHER_KEY[row.outcome])
    return Claim(_closest_reference(row, rng), (row.outcome,))


def _scheme_claims(row: Marked, rng: random.Random) -> Iterator[tuple[Claim, ...]]:
    """The points read together, and at times a few of them as a many-part model answer."""
    marked = list(zip(row.question.points, row.points, strict=True))
    claims = [
        Claim(text, _POINT_OUTCOMES[mark])
        for point, mark in marked
        for text in rng.sample(point.wordings, min(len(point.wordings), rng.choice([1, 1, 2])))
    ]
    yield tuple(
        rng.sample(claims, len(claims) if rng.random() < 0.7 else rng.randint(1, len(claims)))
    )
    if rng.random() < 0.35:
        chosen = rng.sample(marked, min(len(marked), rng.choice([2, 2, 3])))
        yield (_joined([(rng.choice(point.wordings), mark) for point, mark in chosen], rng),)


def _joined(points: Sequence[tuple[str, str]], rng: random.Random) -> Claim:
    claim, parts = "", []
    for text, mark in points:
        claim += rng.choice([", and ", " and ", ". ", "; "]) if claim else ""
        parts.append(((len(claim), len(claim) + len(text)), _POINT_STATUSES[mark]))
        claim += text
    marks = {mark for _, mark in points}
    mixed = _POINT_OUTCOMES["x"] if "x" in marks else INCOMPLETE
    outcomes = _POINT_OUTCOMES[marks.pop()] if len(marks) == 1 else mixed
    return Claim(f"{claim}.", outcomes, tuple(parts))


def _closest_reference(row: Marked, rng: random.Random) -> str:
    """The reference answer that is closest to this one, since its label names none."""
    said = set(_WORD.findall(row.answer.lower()))

    def closeness(reference: str) -> float:
        words = set(_WORD.findall(reference.lower()))
        same_sign = bool(_DENIAL.search(reference)) == bool(_DENIAL.search(row.answer))
        overlap = len(words & said) / len(words | said)
        return overlap + (0.15 * same_sign if row.outcome == "correct" else 0.2 * rng.random())

    return max(row.question.answers, key=closeness)
