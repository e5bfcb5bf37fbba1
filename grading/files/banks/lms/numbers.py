"""Numerical answers, kept as decimals so that 0.1 to 0.3 is 0.2 ± 0.1 exactly."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from grading.records import with_decimal_point

_NUMBER = re.compile(r"[-+]?(?:\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})(?:[eE][-+]?\d{1,2})?", re.ASCII)


@dataclass(frozen=True)
class Interval:
    value: Decimal
    margin: Decimal = Decimal(0)
    unit: str = ""

    @classmethod
    def between(cls, low: Decimal, high: Decimal) -> "Interval":
        return cls((low + high) / 2, abs(high - low) / 2)

    def holds(self, other: "Interval") -> bool:
        return abs(self.value - other.value) + other.margin <= self.margin


def number(text: str | None) -> Decimal | None:
    text = with_decimal_point((text or "").strip())
    return Decimal(text) if _NUMBER.fullmatch(text) else None


def numeric_fields(intervals: Sequence[Interval]) -> dict[str, Any]:
    """A question has one tolerance, so answers that differ in theirs each state their own."""
    distinct = list(dict.fromkeys(intervals))
    kept = [i for i in distinct if not any(other != i and other.holds(i) for other in distinct)]
    if len({interval.margin for interval in kept}) == 1:
        answers = [f"{_digits(i.value)} {i.unit}".strip() for i in kept]
        return {"answers": answers, "tolerance": float(kept[0].margin) or None}
    return {"answers": [_with_margin(interval) for interval in kept]}


def _with_margin(interval: Interval) -> str:
    margin = f"± {_digits(interval.margin)}" if interval.margin else ""
    return " ".join(filter(None, [_digits(interval.value), interval.unit, margin]))


def _digits(value: Decimal) -> str:
    return f"{value.normalize():f}"
