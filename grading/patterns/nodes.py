"""A parsed pattern. Nodes compare by identity, and the uses of a class share its node."""

from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property


class Reach(Enum):
    """How far a word in the answer may stray from the one in the pattern."""

    EXACT = auto()
    INFLECTIONS = auto()
    FAMILY = auto()


class Kind(Enum):
    NP = auto()
    VG = auto()
    SENTENCE = auto()


@dataclass(frozen=True, eq=False)
class Node:
    parts: tuple["Node", ...] = field(default=(), kw_only=True)

    @cached_property
    def size(self) -> int:
        """How many passes over an answer matching it can take, with classes written out."""
        inner = sum(part.size for part in self.parts)
        match self:
            case AnyOrder():
                return (inner + len(self.parts)) << (len(self.parts) - 1)
            case Gap(most=int(most)):
                return max(most, 1)
        return 1 + inner

    @cached_property
    def is_condition(self) -> bool:
        """Whether it holds of a whole answer, and so has no place in a row of words."""
        match self:
            case AtLeast() | Absent() | Chunk(kind=Kind.SENTENCE):
                return True
            case Choice():
                return any(part.is_condition for part in self.parts)
        return False

    @cached_property
    def needs_no_word(self) -> bool:
        match self:
            case Gap() | SmallWords() | NotBeside():
                return True
            case Row():
                return all(part.needs_no_word for part in self.parts)
            case Choice():
                return any(part.needs_no_word for part in self.parts)
        return False

    @cached_property
    def forms(self) -> frozenset[str]:
        """The words that it spells out."""
        own = [self.form] if isinstance(self, Word) else []
        return frozenset(own).union(*(part.forms for part in self.parts))


@dataclass(frozen=True, eq=False)
class Word(Node):
    form: str
    reach: Reach


@dataclass(frozen=True, eq=False)
class Wildcard(Node):
    shape: str


@dataclass(frozen=True, eq=False)
class Number(Node):
    value: Fraction


@dataclass(frozen=True, eq=False)
class Tagged(Node):
    """Its one part, where that is a word with one of these tags."""

    tags: frozenset[str]


@dataclass(frozen=True, eq=False)
class Gap(Node):
    most: int | None


class SmallWords(Node):
    """The gap between neighbours in a row, which takes only articles, auxiliaries and the like."""


class Row(Node):
    """Its parts, one after another."""


class Choice(Node):
    """Any one of its parts."""


class AnyOrder(Node):
    """All its parts in one sentence, with any words between them."""


@dataclass(frozen=True, eq=False)
class Chunk(Node):
    """A phrase or sentence in which its one part is found."""

    kind: Kind


@dataclass(frozen=True, eq=False)
class NotBeside(Node):
    """A place where its one part does not come next or, looking behind, has not just come."""

    behind: bool


class Absent(Node):
    """Its one part is found nowhere."""


@dataclass(frozen=True, eq=False)
class AtLeast(Node):
    """So many of its parts are found, each anywhere."""

    count: int
