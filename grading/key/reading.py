"""From what a teacher typed to a Key."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pydantic import ValidationError

from grading.checkers.kinds import CHECKERS
from grading.key.asked import Asked
from grading.key.building import Builder
from grading.key.choice_keys import read_choice
from grading.key.classifying import kind_of_key
from grading.key.errors import KeyFault
from grading.key.grammar.outline import Item, Outline
from grading.key.grammar.parsing import parse
from grading.key.grammar.phrases import holds
from grading.key.grammar.vocabulary import STRICT
from grading.key.key import Demand, Key, Kind, Mistake, Scheme
from grading.key.meaning.alternatives import wordings_of
from grading.key.meaning.calculation import UNITS_REQUIRED
from grading.key.meaning.interpreting import interpret, verbatim
from grading.key.meaning.weighing import weighed

if TYPE_CHECKING:
    from grading.question import Question

MOST_MARKS = 1000

Reader = Callable[[str, Asked], Outline]

_OPENS_AS_A_SCHEME = re.compile(r"(?i)(?:points|scheme|any \w+ (?:of|from)) ?:")
_LONGEST_NAME = 3
_LONGEST_ITEM = 10
_MOST_ITEMS = 50
_JOINS = re.compile(r"(?i)[,;:&+/\n]|\b(?:and|or|then|vs?|versus|against)\b")
_NO_KEY = "Your own answer"
_IN_ORDER = "in this order"
_WORKING = Demand(code="working", text="working must be shown")
_OTHERS = Demand(code="others", text="other right answers are left to you")
_NEEDS_WORKING = re.compile(
    r"(?i)\bshow that\b|\bmust show (?:all )?(?:your |the )?work|"
    r"\bworking (?:must be shown|(?:is )?(?:required|needed|essential))"
)


def is_scheme(text: str) -> bool:
    """Whether the text by itself says that it lists points."""
    return parse(text, Asked("")).layout.is_listed


def has_notation(text: str) -> bool:
    """Whether it is more than one plain answer."""
    items = parse(text, Asked("")).items
    return [each for item in items for each in wordings_of(item.text, Asked(""))] != [text]


def read_key(question: "Question", marks: float | None) -> tuple[Key, float]:
    """The key, and what the question is worth: `marks` if given, or else the key's own total."""
    asked = Asked(question.question, marks, question.kind)
    if marks is not None:
        _check_worth(marks)
    if choice := read_choice(question, asked):
        return choice
    try:
        return _read_at_its_worth(question, asked, interpret)
    except KeyFault:
        if any(map(_OPENS_AS_A_SCHEME.match, question.answers)):
            raise
        # Words that only look like a faulty scheme are still somebody's answer.
        return _read_at_its_worth(question, asked, lambda text, _: verbatim(text))


def _check_worth(marks: float) -> float:
    if not 0 < marks <= MOST_MARKS:
        raise KeyFault(f"marks should be greater than 0 and at most {MOST_MARKS}", "marks")
    return marks


def _read_at_its_worth(question: "Question", asked: Asked, read: Reader) -> tuple[Key, float]:
    """Finds the key's worth and reads it at that, so that stating that worth changes nothing."""
    worth = asked.worth or _check_worth(_own_worth(question, asked, read))
    asked = replace(asked, worth=worth)
    try:
        return _read(question, asked, worth, list(_outlines(question, asked, read))), worth
    except ValidationError as error:
        fault = error.errors()[0]
        raise KeyFault(f"a point's {fault['loc'][0]}: {fault['msg']}", "scheme") from None


def _outlines(question: "Question", asked: Asked, read: Reader) -> Iterator[Outline]:
    if question.scheme:
        yield interpret(question.scheme, asked, is_declared=True)
    if _are_items(question, asked):
        items = "".join(f"\n- {text}" for text in question.answers)
        yield interpret(f"Any {asked.count} from:{items}", asked, is_declared=True)
        return
    for text in question.answers:
        yield verbatim(text) if question.kind is Kind.PROSE else read(text, asked)


def _are_items(question: "Question", asked: Asked) -> bool:
    """Whether the question asks for several things, and each of its answers gives only one."""
    answers = question.answers
    if question.scheme or question.points or question.kind or asked.wants_reasons:
        return False
    return 1 < (asked.count or 0) <= len(answers) <= _MOST_ITEMS and all(
        len(text.split()) <= _LONGEST_ITEM and not _JOINS.search(text) for text in answers
    )


def _own_worth(question: "Question", asked: Asked, read: Reader) -> float:
    if _are_items(question, asked):
        return 1
    if question.points and not question.scheme:
        return sum(point.weight for point in question.points)
    for outline in _outlines(question, asked, read):
        parts = outline.take_parts()
        groups, items = outline.groups, outline.items
        if len(items) == 1 and (worth := outline.total or groups[0].most or items[0].marks):
            return worth
        if len(items) == 1 and parts:
            return max(_least_above(part, items[0]) for part in parts)
        is_bare_list = bool(items) and groups[0].is_bare_list
        if len(items) != 1 and not (is_bare_list and not (groups[0].most or outline.total)):
            return weighed(outline, groups, asked).worth
    return 1


def _least_above(part: Item, answer: Item) -> float:
    """The worth that a lesser answer implies. "An answer of 12 scores 2 marks" is not lesser."""
    is_the_answer = part.text[:1].isdecimal() and part.text in answer.text
    return (part.marks or 1) if is_the_answer else math.floor(part.marks or 1) + 1


def _read(question: "Question", asked: Asked, worth: float, outlines: list[Outline]) -> Key:
    records = () if question.scheme else question.points
    remarks = [remark for outline in outlines for remark in outline.remarks]
    taken = (idea.id for idea in (*records, *question.wrong))
    builder = Builder(_with_remarks(asked, outlines), worth, taken)
    if records:
        builder.add_records(records)
    if not (outlines or records):
        outlines = [replace(verbatim(_NO_KEY), is_open=True)]
    for place, outline in enumerate(outlines):
        builder.add_outline(outline, question.points if question.scheme and not place else ())
    answers = [point for point in builder.schemes[0].points if not point.is_step]
    kinds = [point.kind for point in answers or builder.schemes[0].points]
    remarks += [_IN_ORDER] if any(outline.is_ordered for outline in outlines) else []
    form, unused = _form(asked, builder.schemes, remarks)
    unplaced = [*(text for each in outlines for text in each.unplaced), *builder.unplaced, *unused]
    has_others = any(outline.has_others for outline in outlines)
    return Key(
        kind=kind_of_key(kinds, asked, builder.schemes[0].points[0].text),
        schemes=tuple(builder.schemes),
        mistakes=(*(Mistake(**dict(idea)) for idea in question.wrong), *builder.mistakes),
        ignored=tuple(dict.fromkeys(text for outline in outlines for text in outline.ignored)),
        form=(*form, _OTHERS) if has_others else form,
        unplaced=tuple(dict.fromkeys(unplaced)),
    )


def _with_remarks(asked: Asked, outlines: Sequence[Outline]) -> Asked:
    """Adds the key's strict remarks, such as "must be spelt correctly", to what is asked.

    Said of a name, such a remark calls for a kind, as a question's words can.
    """
    texts = (item.text for outline in outlines for item in outline.items)
    if any(len(text.split()) > _LONGEST_NAME for text in texts):
        return asked
    strict = (each for outline in outlines for each in outline.remarks if holds(each, STRICT))
    return replace(asked, text="\n".join([asked.text, *strict]))


def _form(
    asked: Asked, schemes: Sequence[Scheme], remarks: Sequence[str]
) -> tuple[tuple[Demand, ...], list[str]]:
    """What is demanded, and the remarks in which no checker finds a demand."""
    points = [point for scheme in schemes for point in scheme.points]
    has_steps = any(point.is_step for point in points)
    answers = {p.kind: p.text for p in reversed(points) if not p.is_step and p.kind in CHECKERS}

    if Kind.LIST in answers:
        answers[Kind.LIST] = next((m for s in schemes for m in s.models), answers[Kind.LIST])

    def demands(*instructions: str) -> tuple[Demand, ...]:
        text = "\n".join(instructions)
        found = [each for kind in answers for each in CHECKERS[kind].demands(text, answers[kind])]
        found += [_WORKING] if has_steps and _NEEDS_WORKING.search(text) else []
        return tuple(dict.fromkeys(found))

    remarks = list(dict.fromkeys(remarks))
    unused = [
        remark
        for remark in remarks
        if remark not in (_IN_ORDER, UNITS_REQUIRED)
        and demands(remark) == demands()
        and demands(asked.text, remark) == demands(asked.text)
    ]
    return demands(asked.text, *remarks), unused
