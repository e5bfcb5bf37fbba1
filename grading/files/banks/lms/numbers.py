"""Numerical answers, kept as decimals so that 0.1 to 0.3 is 0.2 ± 0.1 exactly."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from grading.language.typography import with_decimal_point

_NUMBER = re.compile(r"[-+]?(?:\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})(?:[eE][-+]?\d{1,2})?", re.ASCII)

_QUANTITY = re.compile(
    rf"(?P<value>{_NUMBER.pattern})(?: ?(?P<unit>(?:[^\W\d]|[°%])[^\s±]*))??"
    rf"(?: ?± ?(?P<margin>{_NUMBER.pattern})(?: ?(?P<last>(?:[^\W\d]|°)\S*))?)?"
)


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

    def meets(self, other: "Interval") -> bool:
        return abs(self.value - other.value) <= self.margin + other.margin

    def __str__(self) -> str:
        margin = f"± {digits(self.margin)}" if self.margin else ""
        return " ".join(filter(None, [digits(self.value), margin, self.unit]))


def number(text: str | None) -> Decimal | None:
    text = with_decimal_point((text or "").strip())
    return Decimal(text) if _NUMBER.fullmatch(text) else None


def interval_of(text: str, tolerance: float | None) -> Interval | None:
    """Reads a decimal with at most a unit and a margin, which is all that a platform can hold."""
    if not (found := _QUANTITY.fullmatch(text)) or len({*found.group("unit", "last")} - {None}) > 1:
        return None
    margin = Decimal(found["margin"] or repr(tolerance or 0))
    return Interval(Decimal(found["value"]), abs(margin), found["unit"] or found["last"] or "")


def numeric_fields(intervals: Sequence[Interval]) -> dict[str, Any]:
    """The bank's `answers` and `tolerance` for these intervals.

    A question has one tolerance, so answers that differ in theirs each state their own.
    """
    distinct = list(dict.fromkeys(intervals))
    kept = [i for i in distinct if not any(other != i and other.holds(i) for other in distinct)]
    if len({interval.margin for interval in kept}) == 1:
        answers = [str(Interval(i.value, unit=i.unit)) for i in kept]
        return {"answers": answers, "tolerance": float(kept[0].margin) or None}
    return {"answers": list(map(str, kept))}


def digits(value: Decimal) -> str:
    text = f"{value:f}"
    return text.rstrip("0").rstrip(".") if "." in text else text
