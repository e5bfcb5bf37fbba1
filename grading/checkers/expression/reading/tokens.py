"""Tokens, and what must be known of the key to read an answer."""

from dataclasses import dataclass
from enum import Enum, auto

from grading.result import Span


class Guess(Enum):
    """Typing that has a second reading, which is tried if the usual one is wrong."""

    DIVISOR = auto()
    """1/2x is half of x, and a/2x is a over 2x."""
    EXPONENT = auto()
    """x^2y ends its power at the 2, x^1/2 at the 1, and e^2x at the x."""
    ROOT = auto()
    """√2x is x times the root of 2."""
    LOGARITHM = auto()
    """log is to base 10."""
    COMMA = auto()
    """2,5 is two numbers, and so are 30,150 and 30 150."""
    TRAILING_DIGIT = auto()
    """x2 is x times 2, unless the key has a subscript."""
    EXCLAMATION = auto()
    """5! is a factorial."""


@dataclass(frozen=True)
class Context:
    letters: frozenset[str] | None = None
    """The key's symbols. None while reading a key or a question."""
    has_inequality: bool = True
    has_unit: bool = False
    is_in_words: bool = False
    """The key names its quantities: "speed = distance / time"."""
    other_reading: Guess | None = None

    def known(self, name: str) -> str | None:
        """The key's symbol of this name. Case counts only where the key has both cases."""
        letters = self.letters or frozenset()
        alike = (letter for letter in sorted(letters) if letter.lower() == name.lower())
        return name if name in letters else next(alike, None)


class Type(Enum):
    NUMBER = auto()
    SYMBOL = auto()
    FUNCTION = auto()
    SIGN = auto()
    UNIT = auto()
    WORD = auto()


@dataclass(frozen=True)
class Token:
    type: Type
    text: str
    span: Span
    is_spaced: bool = False
    """White space comes before it."""

    @property
    def ends_value(self) -> bool:
        return self.type in (Type.NUMBER, Type.SYMBOL) or self.text in set(")]}⌋⌉°!")
