"""What each listed point is worth."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from grading.key.asked import Asked
from grading.key.errors import KeyFault
from grading.key.grammar.outline import Group, Outline

MAX_POINTS = 50


@dataclass(frozen=True)
class Weighed:
    weights: list[list[float]]
    """For each group, those of its items."""
    limits: list[float | None]
    worth: float


def weighed(outline: Outline, groups: Sequence[Group], asked: Asked) -> Weighed:
    """Gives each point its weight, scaled to the question's worth.

    Only in a key that gives no total of its own does a worth below their sum mean "any of these, up
    to that".
    """
    count = sum(len(group.items) for group in groups)
    if not 0 < count <= MAX_POINTS:
        cause = f"a scheme lists 1 to {MAX_POINTS} points, with semicolons between them"
        raise KeyFault(cause, "scheme")
    own = outline.total or (groups[0].most if len(groups) == 1 else None)
    stated = own or asked.worth
    needs = [group.needed for group in groups]
    if len(groups) == 1 and groups[0].needed is None:
        needs = [_needed(outline, groups[0], asked, stated)]
    usual = 1 if outline.layout.is_declared else _unstated_weight(groups, stated)
    weights = [_weights(group, needed, usual) for group, needed in zip(groups, needs, strict=True)]
    tops = [
        min(math.fsum(sorted(each, reverse=True)[:needed]), group.most or math.inf)
        for group, each, needed in zip(groups, weights, needs, strict=True)
    ]
    total = math.fsum(tops)
    worth = stated or total
    has_steps = any(item.is_step for group in groups for item in group.items)
    is_fixed = any(needs) or has_steps or worth % 1 or worth < max(map(max, weights))
    scale = worth / total if is_fixed or worth > total else 1
    scale *= (asked.worth or worth) / worth
    limits = [
        top * scale if len(groups) > 1 and top < math.fsum(each) else None
        for top, each in zip(tops, weights, strict=True)
    ]
    return Weighed(
        [[weight * scale for weight in each] for each in weights], limits, asked.worth or worth
    )


def _unstated_weight(groups: Sequence[Group], worth: float | None) -> float:
    """The weight of a point with no marks of its own: a share of what is left, and at most 1."""
    marks = [item.marks or group.each for group in groups for item in group.items]
    stated = [each for each in marks if each]
    if not 0 < len(stated) < len(marks):
        return 1
    left = round((worth or 0) - math.fsum(stated), 6)
    is_shared = left > 0 and not any(group.needed or group.most for group in groups)
    return min(1, max(stated), left / (len(marks) - len(stated)) if is_shared else 1)


def _weights(group: Group, needed: int | None, usual: float) -> list[float]:
    weights = [item.marks or group.each or usual for item in group.items]
    if needed is not None and not 0 < needed <= len(weights):
        cause = f"the scheme asks for any {needed} points, but lists {len(weights)}"
        raise KeyFault(cause, "scheme")
    top = math.fsum(sorted(weights, reverse=True)[:needed])
    if group.most and (needed or group.most > top):
        return [weight * group.most / top for weight in weights]
    return weights


def _needed(outline: Outline, group: Group, asked: Asked, worth: float | None) -> int | None:
    """How many points earn every mark, where the key leaves that to the question."""
    size = len(group.items)
    is_sample = group.are_examples or (group.whole and outline.has_others)
    count = asked.count or (
        1 if is_sample and not asked.wants_several and (worth or 1) == 1 else None
    )
    if any(item.marks or item.is_step for item in group.items):
        return None
    if count and count <= size and (worth is None or worth <= count or group.is_bare_list):
        is_one_of_several = count == 1 and outline.layout.is_declared and worth is None
        return None if is_one_of_several else count
    is_sequence = outline.is_ordered or group.items[0].bullet[-1:] in (".", ")")
    are_all_wanted = worth == 1 and (asked.wants_several or is_sequence)
    is_whole = are_all_wanted and not (outline.layout.is_declared or group.most or group.each)
    return size if (group.is_bare_list or is_whole) and not is_sample else None
