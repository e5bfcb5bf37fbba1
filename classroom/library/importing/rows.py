"""What an import is given: the rows of a file, each with what the file itself says of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import PurePath

from grading import Question
from grading.files import Bank
from grading.files.banks.naming import is_made_from_text
from grading.records import record_of


@dataclass(frozen=True)
class Row:
    content: Question
    id: str
    """As the file wrote it. Empty if it gave none."""
    fields: frozenset[str]
    """Those that the file gives a value. The others in `content` are defaults."""
    blank: frozenset[str] = frozenset()
    """Those that have a column, and an empty cell."""
    tab: str = ""


@dataclass(frozen=True)
class Rows:
    name: str
    """The file's name, without its folder. Empty for a pasted test."""
    rows: tuple[Row, ...]


Importable = Rows | Bank | Iterable[Question]


def rows_of(given: Importable) -> Rows:
    """The rows of a bank or of bare questions.

    A bare question gives its marks, and each field that is not at its default.
    """
    if isinstance(given, Rows):
        return given
    if isinstance(given, Bank):
        return Rows(PurePath(given.name).name, tuple(_in_bank(given, q) for q in given.questions))
    bare = (Row(q, "" if is_made_from_text(q) else q.id, frozenset(record_of(q))) for q in given)
    return Rows("", tuple(bare))


def _in_bank(bank: Bank, question: Question) -> Row:
    written, tab = bank.written[question.id], bank.places[question.id].part
    return Row(question, written.id, written.fields, written.blank, tab)
