"""What a checker makes hints from, what it gives back, and the parts that kinds share."""

import re
import zlib
from dataclasses import dataclass
from enum import IntEnum

from grading.checkers.finding import Task
from grading.key.key import KeyPoint
from grading.language.plain_words import bare_words, forms_of
from grading.result import Span

BLANK = "___"
NUMBER = re.compile(r"\d{1,15}(?:\.\d{1,15})?")

_SENTENCE = re.compile(r"(?<=[.!?;])\s+|\n")
_ASKS_FOR_EXAMPLES = re.compile(
    r"(?i)\b(?:(?:name|give|state|list|suggest|identify) (?:an?|any|some|one|two|three|four|\d)"
    r"|examples?)\b"
)
# What a phone shows of a button that shares its row.
_LONGEST_LABEL = 16
_PIECE = re.compile(r"[^\W_]+(?:\.\d+)?")


class Rung(IntEnum):
    CUE = 1
    """Points to what is missing."""
    GAP = 2
    """Shows its outline, or the next step."""
    OPTIONS = 3
    """Holds the answer among wrong ones."""


@dataclass(frozen=True)
class Need:
    """A point that a student has yet to make."""

    task: Task
    point: KeyPoint
    is_guarded: bool
    """The answer is hidden from them, so no hint may come close to it."""
    wrong: tuple[str, ...] = ()
    """The question's known wrong ideas."""
    explanation: str = ""
    """Empty if it is guarded."""

    @property
    def is_in_question(self) -> bool:
        """Whether the question offers it, as in "acid or base?", so that any outline names it."""
        return holds(self.task.question, self.point.text)

    @property
    def explained(self) -> list[str]:
        """The explanation's sentences."""
        return _SENTENCE.split(self.explanation)

    def asks_for(self, *codes: str) -> bool:
        return any(demand.code in codes for demand in self.task.form)


@dataclass(frozen=True)
class Hint:
    rung: Rung
    text: str
    hides: tuple[str, ...] = ()
    """The words that it leaves to the student. While they are guarded, no other hint has them."""
    right: str = ""
    """The right option."""
    rivals: tuple[str, ...] = ()
    """Wrong options, the best first."""
    is_name: bool = False
    """Whether the right option is a noun, so that other questions can lend theirs as wrong ones."""
    is_part: bool = False
    """Whether the right option only fills a gap in the answer."""

    @property
    def id(self) -> int:
        return id_of(self.text + self.right)

    @property
    def options(self) -> list[str]:
        """In an order that says nothing of which is right."""
        offered = [self.right, *self.rivals] if self.right else []
        return sorted(offered, key=lambda option: id_of(option + self.text))

    @property
    def is_lettered(self) -> bool:
        """Whether its options are too long for buttons, and so are picked by letter."""
        return any(len(option) > _LONGEST_LABEL for option in self.options)


def id_of(text: str) -> int:
    """A number for a text, short enough for a button to carry."""
    return zlib.crc32(text.encode(errors="replace"))


def cue(*sentences: str) -> Hint:
    return Hint(Rung.CUE, " ".join(filter(None, sentences)))


def gap(outline: str, *hides: str) -> Hint:
    return Hint(Rung.GAP, f"Fill in what is missing: {outline}", hides)


def options(need: Need, *rivals: str, right: str = "", is_name: bool = False) -> Hint:
    """The point among the question's wrong ideas and those rivals."""
    is_only = len(need.task.points) == 1 and need.task.is_whole
    wrong = list(need.wrong)
    if not is_only:
        # Beside one item of several, a whole wrong list would stand out.
        lists = [each.split(",") for each in wrong]
        wrong = [item.strip() for each in lists for item in each if is_name or len(each) == 1]
    return Hint(
        Rung.OPTIONS,
        "Which of these is right?" if is_only else "Which of these belongs in the answer?",
        right=right or need.point.text,
        rivals=(*filter(None, wrong), *rivals),
        is_name=is_name,
    )


def asks_for_examples(question: str) -> bool:
    """Whether, as in "name a metal", whatever is like the key's answer may be right too."""
    return _ASKS_FOR_EXAMPLES.search(question) is not None


def holds(text: str, words: str) -> bool:
    """Whether the text has those words in a row, whatever their case and punctuation."""
    if len(words) > 2 * len(text):
        return False
    whole, part = (" ".join(forms_of(bare_words(each))) for each in (text, words))
    return f" {part} " in f" {whole} " if part else words in text


def filled(text: str, filling: str, *spans: Span) -> str:
    for start, end in sorted(set(spans), reverse=True):
        text = text[:start] + filling + text[end:]
    return text


def last_piece_out(text: str) -> list[Hint]:
    """A gap for a notation, unless too little of it would be left."""
    pieces = [each.span() for each in _PIECE.finditer(text)]
    return [gap(filled(text, BLANK, pieces[-1]))] if len(pieces) > 2 else []


def miscounted(text: str) -> list[str]:
    """The text with one of its whole numbers changed."""
    whole = [each for each in NUMBER.finditer(text) if each[0].isdecimal()]
    return [
        filled(text, str(int(each[0]) + more), each.span())
        for more in (1, 2)
        for each in (*whole[-1:], *whole[:1])
    ]
