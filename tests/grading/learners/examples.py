"""A question, and answers to it whose marks follow a plain rule. Model-written."""

from itertools import combinations, product

from grading import MarkedAnswer
from grading.authoring import parse_question

COLD = parse_question(
    "cold", "How does the body keep warm?", "any two of: shivering; vessels narrow; hairs rise"
)
RIGHT = [
    ("muscles shiver", "you start shivering", "we shiver a lot"),
    ("vessels narrow", "blood vessels get narrow", "the vessels narrowed"),
    ("hairs rise", "your hairs will rise", "tiny hairs are rising"),
]
WRONG = [
    "sweat pours",
    "you sweat more",
    "we eat ice",
    "vessels widen",
    "hairs lie flat",
    "no idea",
]


def _marked():
    for first, second in combinations(RIGHT, 2):
        for parts in list(product(first, second))[::2]:
            yield MarkedAnswer(" and ".join(parts), 2, parts)
    for number, part in enumerate(part for wordings in RIGHT for part in wordings):
        yield MarkedAnswer(part, 1, (part,))
        yield MarkedAnswer(f"{part} and {WRONG[number % len(WRONG)]}", 1, (part,))
    for parts in [*combinations(WRONG, 1), *combinations(WRONG, 2)]:
        yield MarkedAnswer(" and ".join(parts), 0)


HIGHLIGHTED = tuple(_marked())
RAW = tuple(MarkedAnswer(answer.text, answer.marks) for answer in HIGHLIGHTED)
