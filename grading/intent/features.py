"""What the heads are told of a message and its question, in training and in use."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from grading.intent.encoder import Floats
from grading.key.key import Kind
from grading.language.stopwords import STOP_WORDS
from grading.question import Question

BUCKETS = 2**15
"""The rows of the table that words and runs of letters are hashed into."""

_MAX_CHARACTERS = 400
_WINDOW_WORDS = 14
_WORD = re.compile(r"[^\s?!.,:;\"()¿¡？。，\U0001f300-\U0001faff]+|\S")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|[\n。！？]+")
_WANTS_A_QUESTION = re.compile(
    r"\b(?:write|make up|think of|suggest|pose|ask)(?: \w+){0,4} questions?\b"
    r"|\bwhat (?:questions? )?(?:would|could|should|might) you ask\b"
)
_FIRST_IDEOGRAPH = "\u2e80"


@dataclass(frozen=True)
class Context:
    """The open question, in `plain` text. Empty if there is none."""

    question: str = ""
    model_answer: str = ""
    wordings: tuple[str, ...] = ()
    """Of its model answers, points and options."""
    is_open: bool = False

    @classmethod
    def of(cls, question: Question | None) -> Self:
        if question is None:
            return cls()
        key = question.key
        # A long question has its point at the end.
        asked = plain(" ".join(question.question.split()[-40:])[-_MAX_CHARACTERS:])
        if key.kind is Kind.OPEN:
            return cls(asked, is_open=True)
        points = (each for point in key.points for each in point.wordings)
        wordings = dict.fromkeys(map(plain, (*key.models, *key.choices, *points)))
        return cls(asked, plain(key.model_answer), tuple(wordings))

    @property
    def wants_a_question(self) -> bool:
        return self.is_open and _WANTS_A_QUESTION.search(self.question) is not None

    @cached_property
    def trigrams(self) -> list[set[str]]:
        """Of the question, and then of each wording."""
        return [_trigrams(text) for text in (self.question, *self.wordings)]

    @cached_property
    def stems(self) -> tuple[set[str], set[str]]:
        """Of the question, and of the key."""
        return _stems(self.question), _stems(" ".join(self.wordings))


def plain(text: str) -> str:
    """The start of a text, without the habits of typing that say nothing of what it is."""
    text = re.sub("['’`]", "", text[:_MAX_CHARACTERS].lower())
    return re.sub(r"(\D)\1{3,}", r"\1\1\1", " ".join(text.split())).removesuffix(".")


def passages(text: str) -> list[str]:
    """The sentences of a message, with long ones cut into overlapping runs of words."""
    found: list[str] = []
    for sentence in _SENTENCE_END.split(text):
        words, step = sentence.split(), _WINDOW_WORDS // 2
        starts = range(0, max(len(words) - step, 1), step)
        found += (plain(" ".join(words[start : start + _WINDOW_WORDS])) for start in starts)
    return [passage for passage in dict.fromkeys(found) if passage]


def hashed_grams(text: str) -> list[int]:
    return [zlib.crc32(gram.encode(errors="ignore")) % BUCKETS for gram in _grams(text)]


def facts(text: str, context: Context) -> Floats:
    """How far a message's letters and words are those of the question and key, and their sizes."""
    trigrams, stems = _trigrams(text), _stems(text)
    asked, *keyed = (
        2 * len(trigrams & t) / (len(trigrams) + len(t) or 1) for t in context.trigrams
    )
    shared = [len(stems & each) / (len(stems) or 1) for each in context.stems]
    sizes = [np.log1p(len(each)) / 4 for each in (text, context.model_answer)]
    flags = [bool(context.question), context.is_open, text.isascii(), context.question.isascii()]
    return np.array([asked, max(keyed, default=0), *shared, *sizes, *flags], dtype=np.float32)


def sentence_vector(states: Floats) -> Floats:
    mean = states.mean(0)
    return np.asarray(mean / np.linalg.norm(mean))


def _grams(text: str) -> Iterator[str]:
    words = _WORD.findall(text)
    yield from map(" ".join, zip(["^", *words], [*words, "$"], strict=True))
    for word in words:
        yield f"={word}"
        # Chinese and Japanese have no spaces, and their words are short.
        for size in (1, 2) if word[0] >= _FIRST_IDEOGRAPH else (4,):
            yield from _runs(f"<{word}>", size)


def _trigrams(text: str) -> set[str]:
    return set(_runs(f" {text} ", 3))


def _runs(text: str, size: int) -> Iterator[str]:
    return (text[start : start + size] for start in range(len(text) - size + 1))


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"\w+", text) if word not in STOP_WORDS}
