"""The matcher agrees with a regular expression, and its work is bounded by the pattern's size."""

import random
import re

import pytest

from grading.language.spelling import Speller
from grading.patterns import PatternError
from grading.patterns.classes import Classes
from grading.patterns.matcher import Matcher
from grading.patterns.text import read

WORDS = ["cat", "dog", "fish"]
ANY = r"(?:\w+ )"


def regular(dice, depth):
    """A pattern, and a regular expression that means the same."""
    if depth == 0 or dice.random() < 0.2:
        word = dice.choice(WORDS)
        return word, f"{word} "
    (a, x), (b, y) = regular(dice, depth - 1), regular(dice, depth - 1)
    pattern, expression = dice.choice(
        [
            (f"{a} {b}", x + y),
            (f"{a} | {b}", f"{x}|{y}"),
            (f"{a} [{b}]", f"{x}(?:{y})?"),
            (f"{a} ... {b}", f"{x}{ANY}*{y}"),
            (f"{a} ..2 {b}", f"{x}{ANY}{{0,2}}{y}"),
            (f"{{{a}, {b}}}", f"{x}{ANY}*{y}|{y}{ANY}*{x}"),
            (f"{a} NOT({b})", f"{x}(?!{y})"),
        ]
    )
    return f"({pattern})", f"(?:{expression})"


@pytest.mark.parametrize("seed", range(4))
def test_it_finds_what_a_regular_expression_finds(seed):
    dice = random.Random(seed)
    for _ in range(100):
        pattern, expression = regular(dice, 3)
        answer = "".join(f"{word} " for word in dice.choices(WORDS, k=dice.randint(1, 9)))
        text = read(answer, Speller([]))
        found = Matcher(text).find(Classes([]).parse(pattern))
        assert (found is not None) is bool(re.search(expression, answer)), (pattern, answer)
        for start, end in text.spans(found or []):
            rest = re.escape(answer[end + 1 :])
            assert re.fullmatch(f"{expression}{rest}", answer[start:]), (pattern, answer)


class Counting(Matcher):
    steps = 0

    def _after(self, node, places):
        self.steps += 1
        return super()._after(node, places)


def tangled(dice, depth):
    if depth == 0:
        return dice.choice(["cat", "*", "[cat] cat", "cat ... cat"])
    shapes = "A ... B;(A | B);[A] B;{A, B};NP(A);VG(A) B;A NOT(B);NOT(A) B;NP(A & NOT(B))"
    return re.sub("[AB]", lambda _: f"({tangled(dice, depth - 1)})", dice.choice(shapes.split(";")))


@pytest.mark.parametrize("length", [8, 64])
def test_steps_grow_no_faster_than_size_times_length(length):
    dice = random.Random(length)
    text = read("cat " * length, Speller([]))
    patterns = ["cat ... " * 200 + "dog", "[cat] " * 200 + "dog", "{cat, cat, cat, cat, cat, dog}"]
    tried = 0
    for pattern in patterns + [tangled(dice, 4) for _ in range(60)]:
        try:
            node = Classes([]).parse(pattern)
        except PatternError:
            continue
        matcher = Counting(text)
        matcher.find(node)
        assert matcher.steps <= 12 * node.size * length, pattern
        tried += 1
    assert tried > 30
