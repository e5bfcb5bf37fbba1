"""What a keyboard changes never matters, and one changed letter, digit or sign always does."""

import random
import re
import unicodedata

import pytest

from grading.key.key import Kind
from tests.grading.checkers.one_point import findings, outcome

WORDS = [
    ("Spell it.", "accommodation"),
    ("Give the past tense of think.", "thought"),
    ("Translate into French: it", "j'habite près de l'église"),
    ("Translate into Spanish: it", "mañana voy al colegio"),
    ("Rewrite in the past tense: it", "they didn't run twenty-one laps"),
]
CODE = [
    ("Write a Python statement.", 'total = price * 12 - len("ab")'),
    ("Write an SQL query.", "SELECT age FROM pupils WHERE age >= 16"),
    ("What is printed?", "[10, -2, 3.5]"),
]


def result(question, key, answer):
    return outcome(findings(Kind.EXACT, question, [key], answer)[0])


@pytest.mark.parametrize(("question", "key"), WORDS)
def test_a_keyboard_never_spoils_words(question, key):
    rng = random.Random(key)
    changes = [
        lambda text: text.replace("'", "’").replace("-", "–"),
        lambda text: text[0].upper() + text[1:],
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace(" ", "\u00a0 "),
        lambda text: f"{text}. ",
    ]
    for _ in range(20):
        answer = key
        for change in rng.sample(changes, rng.randint(1, len(changes))):
            answer = change(answer)
        assert result(question, key, answer) == "right", answer


@pytest.mark.parametrize(("question", "key"), WORDS)
def test_any_letter_changed_dropped_or_doubled_fails(question, key):
    for letter in re.finditer(r"\w", key):
        for new in ("", "x", letter[0] * 2):
            answer = key[: letter.start()] + new + key[letter.end() :]
            assert result(question, key, answer).startswith("wrong"), answer


@pytest.mark.parametrize(("question", "key"), CODE)
def test_spacing_never_spoils_code(question, key):
    rng = random.Random(key)
    for _ in range(20):
        answer = re.sub(r" ?(>=|[-=*,()\[\]]) ?", lambda m: m[1].center(rng.randint(1, 5)), key)
        assert result(question, key, answer) == "right", answer


@pytest.mark.parametrize(("question", "key"), CODE)
def test_any_digit_or_sign_changed_fails_code(question, key):
    for found in re.finditer(r"[\d*=>-]", key):
        for new in ("", "7", "+"):
            answer = key[: found.start()] + new + key[found.end() :]
            assert result(question, key, answer).startswith("wrong"), answer
