"""Plain text for a terminal or a pipe."""

import io
import re
import sys
from collections.abc import Iterable, Sequence

from rich.cells import cell_len


def warn(message: str) -> None:
    print(f"warning: {message}", file=sys.stderr)


def print_in_utf8() -> None:
    """Students type more than a locale's code page can hold."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


def print_columns(rows: Iterable[Sequence[str]]) -> None:
    """Aligned plain text. Rich's tables take seconds over a few thousand rows."""
    # Control characters in a student's text would drive the terminal.
    cleaned = [[re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cleaned, strict=True)]
    for row in cleaned:
        cells = zip(row, widths, strict=True)
        print("  ".join(cell + " " * (width - cell_len(cell)) for cell, width in cells).rstrip())
