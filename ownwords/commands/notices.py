"""What the commands that read a bank say about it, on standard error."""

import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from grading.files import Bank, Notice, load_bank

_MOST_PLACES = 8


def load_and_report(path: Path) -> Bank:
    """The bank, after printing its skips and warnings. It has at least one question."""
    bank = load_bank(path)
    print_skips(bank.skips)
    print_warnings(bank.warnings)
    bank.require_questions()
    return bank


def print_skips(skips: Iterable[Notice]) -> None:
    for skip in skips:
        print(f"skipped: {skip}", file=sys.stderr)


def print_warnings(warnings: Iterable[Notice]) -> None:
    """Print one line for each reason, since an export repeats it for question after question."""
    by_reason = defaultdict(list)
    for warning in warnings:
        by_reason[warning.reason].append(warning)
    for first, *others in by_reason.values():
        places = [other.place.position for other in others[:_MOST_PLACES]]
        if len(others) > _MOST_PLACES:
            places.append(f"{len(others) - _MOST_PLACES:,} more")
        also = f" (also {'; '.join(places)})" if places else ""
        print(f"warning: {first}{also}", file=sys.stderr)
