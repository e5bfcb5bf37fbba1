"""Plain text for a terminal or a pipe."""

import io
import re
import sys
from collections.abc import Iterable, Sequence

from rich.cells import cell_len


def warn(message: str) -> None:
    print(f"warning: {message}", file=sys.stderr)


def print_in_utf8() -> None:
    """Make standard output UTF-8. Students type more than a locale's code page can hold."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)


def escape_unprintable() -> None:
    """Make standard output escape what it cannot encode, so that an odd name stops nothing."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def one_line(text: str) -> str:
    """The text on one line, without control characters that would drive the terminal."""
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text)


def print_columns(rows: Iterable[Sequence[str]]) -> None:
    """Print rows as aligned text. Rich's tables take seconds over a few thousand rows."""
    cleaned = [list(map(one_line, row)) for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cleaned, strict=True)]
    for row in cleaned:
        cells = zip(row, widths, strict=True)
        print("  ".join(cell + " " * (width - cell_len(cell)) for cell, width in cells).rstrip())
