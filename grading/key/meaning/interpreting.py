"""From one typed key to its finished outline."""

import re
from dataclasses import replace
from itertools import pairwise

from grading.checkers.kinds import CHECKERS
from grading.key.asked import Asked
from grading.key.classifying import WORDS, kind_of
from grading.key.grammar.layout import Layout
from grading.key.grammar.notation import DIRECTIVES
from grading.key.grammar.outline import Group, Item, Outline
from grading.key.grammar.parsing import parse
from grading.key.grammar.phrases import holds, pattern, without_opening
from grading.key.grammar.tidying import tidied
from grading.key.grammar.vocabulary import LESS, ROLE, THE_ANSWER
from grading.key.key import Kind
from grading.key.meaning.alternatives import wordings_of
from grading.key.meaning.calculation import is_maths, settle_calculation, spread_working
from grading.key.meaning.instructions import apply_instructions, stems
from grading.key.meaning.lists import split_lists
from grading.key.meaning.tiers import says_less, settle_tiers
from grading.key.meaning.weighing import MAX_POINTS
from grading.key.models import BEFORE_EXAMPLES, is_too_long
from grading.key.worth import split_worth

_LEVEL = re.compile(
    r"(?i)\b(?:level|band|L) ?\d\b[^\n]{0,200}?(?:(?:\d+ ?(?:[-–—]|to) ?)?(?P<top>\d\d?) marks?"
    r"|[(\[]\d+ ?[-–—] ?(?P<bare>\d\d?)[)\]])"
    r"|^\W*\d+ ?[-–—] ?(?P<first>\d\d?) marks",
    re.MULTILINE,
)
_ARROW = re.compile(r"[→⟶⇌⇄]|[-=]{1,2}>")


def verbatim(key: str, total: float | None = None) -> Outline:
    return Outline(Layout(), [Group([Item(key)])], total=total, is_verbatim=True)


def interpret(key: str, asked: Asked, *, is_declared: bool = False) -> Outline:
    key = tidied(key) or key
    if (open_key := _as_open(key, asked)) is not None:
        return open_key
    outline = parse(key, asked, is_declared=is_declared)
    asked = replace(asked, worth=outline.total or asked.worth)
    if _is_an_essay(key, outline):
        return verbatim(key, outline.total or outline.groups[0].most or outline.items[0].marks)
    outline.is_ordered = _answers_parts(outline, asked)
    settle_tiers(outline, asked)
    if not outline.items:
        return outline
    asked = replace(asked, worth=outline.total or asked.worth)
    _join_sides(outline)
    _join_alternatives(outline, asked)
    split_lists(outline, asked)
    if len(outline.items) > MAX_POINTS and not outline.layout.is_declared:
        return verbatim(key)
    if outline.has_others and any(len(g.items) < (g.needed or 0) for g in outline.groups):
        return replace(verbatim(key), is_open=True)
    for group in outline.groups:
        if not (len(outline.groups) == 1 and settle_calculation(outline, group, asked)):
            _settle_statements(outline, group, asked)
    outline.groups = [group for group in outline.groups if group.items]
    if len(outline.items) == 1 and not is_declared:
        spread_working(outline, asked)
        _part_example(outline, asked)
    apply_instructions(outline, asked)
    return outline


def _as_open(key: str, asked: Asked) -> Outline | None:
    """An open outline for levels of response or "answers will vary", which are kept whole."""
    if asked.kind not in (None, Kind.OPEN):
        return None
    tops = [int(level["top"] or level["bare"] or level["first"]) for level in _LEVEL.finditer(key)]
    text, worth = split_worth(key)
    if len(tops) > 1:
        return replace(verbatim(key, max(tops) or None), is_open=True)
    if CHECKERS[Kind.OPEN].recognises(text, asked.text):
        return replace(verbatim(text, worth), is_open=True)
    return None


def _is_an_essay(key: str, outline: Outline) -> bool:
    """Whether the key is one long answer, with no guidance on a line of its own."""
    is_guided = any(each.cue in DIRECTIVES and not each.is_inline for each in outline.instructions)
    is_one = len(outline.items) == 1 and not outline.layout.is_declared
    return is_one and is_too_long(key) and not is_guided


def _answers_parts(outline: Outline, asked: Asked) -> bool:
    """Whether its items are numbered as the question's own parts are."""
    items = outline.items
    labels = [item.bullet.strip("().") for item in items]
    marked = (re.search(rf"(?<!\w){re.escape(label)}[.)](?!\w)", asked.text) for label in labels)
    # Working is never lettered, so lettered values answer a sheet that the question leaves out.
    values = (each.bullet.strip("().").isalpha() and is_maths(each.text, asked) for each in items)
    is_labelled = len(labels) > 1 and all(label.isalnum() for label in labels)
    return is_labelled and (all(marked) or all(values))


def _join_sides(outline: Outline) -> None:
    """Joins an equation that has a mark for each side into one answer, as its direction counts."""
    for left, right in reversed(list(pairwise(outline.items))):
        if _ARROW.match(right.text) and not right.bullet:
            left.text += f" {right.text}"
            left.marks = (left.marks or 1) + (right.marks or 1)
            outline.remove(right, left)


def _join_alternatives(outline: Outline, asked: Asked) -> None:
    """Makes what follows "OR" another wording of a point, or else another way to all the marks."""
    for group in list(outline.groups):
        starts = [place for place, item in enumerate(group.items) if item.follows_or and place]
        runs = [group.items[a:b] for a, b in zip([0, *starts], [*starts, None], strict=True)]
        totals = {sum(item.marks or 1 for item in run) for run in runs}
        are_marked = all(item.marks for item in group.items)
        if starts and len(totals) == 1 and len(runs[0]) > 1 and are_marked and not group.needed:
            group.items = runs[0]
            outline.other_ways += (Group(run, most=group.most) for run in runs[1:])
            continue
        for run in runs[1:]:
            other = run[0]
            item = group.items[group.items.index(other) - 1]
            item.text = without_opening(item.text, "either")
            item.allowed += wordings_of(other.text, asked)
            item.marks = item.marks or other.marks
            outline.remove(other, item)
    for way in outline.other_ways:
        settle_calculation(replace(outline, groups=[way]), way, asked)


def _settle_statements(outline: Outline, group: Group, asked: Asked) -> None:
    """Sorts a group that is no calculation into points, lesser answers and what is neither."""
    for item in list(group.items):
        item.is_step = False
        first = group.items[0]
        if item is not first and (not item.text or pattern(THE_ANSWER).match(item.text)):
            first.marks = first.marks or item.marks
            outline.remove(item, first)
    if len(group.items) < 2 or group.needed:
        return
    first, *rest = group.items
    is_equation = (
        "→" in _ARROW.sub("→", first.text) and kind_of(first.text, asked) is Kind.CHEMISTRY
    )
    if is_equation and all(holds(item.text, ROLE) for item in rest):
        _fold(outline, first, rest)
    elif all(item.is_marked_first for item in rest):
        whole = first.marks or group.most or asked.worth or 0
        is_closed = bool(first.marks) and not first.is_marked_first
        are_asides = is_closed or all(item.is_aside for item in rest)
        is_short = sum(item.marks or 0 for item in rest) < whole
        if not whole and len(rest) == 1 and not first.bullet and says_less(rest[0], first):
            rest[0].is_part = True
        for item in rest:
            is_less = holds(item.text, LESS)
            item.is_part |= (are_asides and is_short) or (is_less and (item.marks or 0) < whole)
        if first.marks is None and not first.bullet and not any(item.is_part for item in rest):
            _settle_breakdown(outline, first, rest, asked)
    marked = [item for item in group.items if item.marks and not item.is_part]
    # Marks that the stated ones leave over must belong to the words that have none.
    is_all_spent = len(outline.groups) > 1 or sum(i.marks or 0 for i in marked) >= (
        asked.worth or 0
    )
    if 2 * len(marked) > len(group.items) and is_all_spent and not outline.layout.is_declared:
        for item in [item for item in group.items if not item.marks and not item.bullet]:
            outline.unplaced.append(item.text)
            outline.remove(item)


def _settle_breakdown(outline: Outline, answer: Item, parts: list[Item], asked: Asked) -> None:
    """Settles an answer that is followed by what its marks are for.

    If those name its parts, they are the points. If only their roles, the answer is one point.
    """
    are_its_own = all(stems(part.text) & stems(answer.text) for part in parts)
    are_roles = any(holds(part.text, ROLE) for part in parts)
    if are_its_own and len(parts) > 1:
        outline.models.append(answer.text)
        outline.remove(answer)
    elif are_its_own or are_roles or kind_of(answer.text, asked) not in WORDS:
        _fold(outline, answer, parts)


def _fold(outline: Outline, answer: Item, parts: list[Item]) -> None:
    answer.marks = (answer.marks or 0) + sum(part.marks or 1 for part in parts)
    for part in parts:
        outline.remarks.append(part.with_its_marks)
        outline.remove(part, answer)


def _part_example(outline: Outline, asked: Asked) -> None:
    """Splits a two-mark statement and its example into two points, if any example will do."""
    first, *others = outline.items
    halves = [half.strip(" .)") for half in BEFORE_EXAMPLES.split(first.text, 1)]
    if outline.has_others and asked.worth == 2 and not others and len(halves) == 2 and all(halves):
        first.text, first.marks = halves[0], None
        outline.groups[0].items.append(Item(halves[1]))
