"""From what a teacher typed to a Key."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from pydantic import ValidationError

from grading.checkers.kinds import CHECKERS
from grading.key.asked import Asked
from grading.key.building import Builder
from grading.key.choices import Picks, numbered_options, options_in, picks_in
from grading.key.classifying import kind_of_key
from grading.key.errors import KeyFault
from grading.key.grammar.notation import STRICT
from grading.key.grammar.outline import Outline
from grading.key.grammar.parsing import parse
from grading.key.grammar.phrases import holds
from grading.key.key import Demand, Key, KeyPoint, Kind, Mistake, Scheme
from grading.key.meaning.alternatives import wordings_of
from grading.key.meaning.calculation import UNITS_REQUIRED
from grading.key.meaning.interpreting import interpret, verbatim
from grading.key.meaning.weighing import weighed

if TYPE_CHECKING:
    from grading.question import Question

MOST_MARKS = 1000

_LONGEST_NAME = 3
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
    if marks is not None and not 0 < marks <= MOST_MARKS:
        raise KeyFault(f"marks should be greater than 0 and at most {MOST_MARKS}", "marks")
    if choice := _read_choice(question, asked):
        return choice
    if marks is None:
        # A key is read again at its own worth, so that stating that worth changes nothing.
        return read_key(question, _own_worth(question, asked))
    try:
        return _read(question, asked, marks), marks
    except ValidationError as error:
        fault = error.errors()[0]
        raise KeyFault(f"a point's {fault['loc'][0]}: {fault['msg']}", "scheme") from None


def _outlines(question: "Question", asked: Asked) -> Iterator[Outline]:
    if question.scheme:
        yield interpret(question.scheme, asked, is_declared=True)
    for text in question.answers:
        yield verbatim(text) if question.kind is Kind.PROSE else interpret(text, asked)


def _own_worth(question: "Question", asked: Asked) -> float:
    if question.points and not question.scheme:
        return sum(point.weight for point in question.points)
    for outline in _outlines(question, asked):
        for part in [item for item in outline.items[1:] if item.is_part]:
            outline.remove(part)
        groups, items = [group for group in outline.groups if group.items], outline.items
        if len(items) == 1 and (worth := outline.total or groups[0].most or items[0].marks):
            return worth
        is_bare_list = bool(items) and groups[0].is_bare_list
        if len(items) != 1 and not (is_bare_list and not (groups[0].most or outline.total)):
            return weighed(outline, groups, asked).worth
    return 1


def _read(question: "Question", asked: Asked, worth: float) -> Key:
    records = () if question.scheme else question.points
    outlines = list(_outlines(question, asked))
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
    """Said of a name, "must be spelt correctly" calls for a kind, as a question's words can."""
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


def _read_choice(question: "Question", asked: Asked) -> tuple[Key, float] | None:
    if question.kind not in (None, Kind.CHOICE):
        return None
    texts = [point.text for point in question.points] if not question.scheme else []
    keys = texts or [*filter(None, [question.scheme, *question.answers])]
    options = question.choices or options_in(question.question, keys)
    if not options and (numbered := numbered_options(question.question, keys)):
        options, keys = numbered
    found = [picks_in(key, options) for key in keys] if options else []
    picks = [each for each in found if each]
    if question.choices or question.kind:
        if not options:
            raise KeyFault("a multiple-choice question needs choices", "choices")
        if len(picks) < len(keys):
            unread = keys[found.index(None)]
            cause = (
                f"the key {unread[:40]!r} should name one of the options, by its letter or words"
            )
            raise KeyFault(cause, "points" if texts else "answers")
    elif not picks or len(picks) < len(keys) or _is_more_than_picks(asked, picks, options):
        return None
    own = sum(point.weight for point in question.points) if texts else picks[0].marks
    worth = asked.worth or own or 1
    key = Key(
        kind=Kind.CHOICE,
        schemes=_choice_schemes(question, options, picks, worth, are_records=bool(texts)),
        mistakes=tuple(Mistake(**dict(idea)) for idea in question.wrong),
        choices=options,
        unplaced=tuple(text for each in picks for text in each.rest),
    )
    return key, worth


def _is_more_than_picks(asked: Asked, picks: Sequence[Picks], options: Sequence[str]) -> bool:
    """Whether the order of the letters, or what the key says beside them, is part of the answer."""
    places = list(picks[0].places)
    is_shuffled = len(places) == len(options) and places != sorted(places)
    if len(places) > 1 and (is_shuffled or CHECKERS[Kind.LIST].demands(asked.text, "")):
        return True
    is_worth_more = (asked.worth or picks[0].marks or 1) > 1
    rest = [text for each in picks for text in each.rest]
    answers_parts = any(re.search(r"(?<!\w)b[.)]\s", text) for text in rest)
    return bool(rest) and (asked.wants_reasons or is_worth_more or answers_parts)


def _choice_schemes(
    question: "Question",
    options: Sequence[str],
    picks: Sequence[Picks],
    worth: float,
    *,
    are_records: bool,
) -> tuple[Scheme, ...]:
    if are_records:
        scale = max(1, worth / sum(point.weight for point in question.points))
        points = (
            dict(point)
            | {"text": options[each.places[0]], "weight": point.weight * scale, "kind": Kind.CHOICE}
            for point, each in zip(question.points, picks, strict=True)
        )
        return (Scheme(points=tuple(map(KeyPoint.model_validate, points))),)
    if all(each.is_any or len(each.places) == 1 for each in picks):
        places = dict.fromkeys(place for each in picks for place in each.places)
        picks = [Picks(tuple(places), is_any=True)]
    builder = Builder(Asked(""), worth, (idea.id for idea in question.wrong))
    for each in picks:
        weight = worth if each.is_any else worth / len(each.places)
        texts = [options[place] for place in each.places]
        builder.add(
            [{"text": text, "weight": weight, "kind": Kind.CHOICE} for text in texts],
            models=tuple(texts) if len(texts) == 1 else (),
        )
    return tuple(builder.schemes)
