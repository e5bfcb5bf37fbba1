"""The Key of a question whose answer is a pick among its options."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from grading.checkers.kinds import CHECKERS
from grading.key.asked import Asked
from grading.key.building import Builder
from grading.key.choices import Picks, numbered_options, options_in, picks_in
from grading.key.errors import KeyFault
from grading.key.key import Key, KeyPoint, Kind, Mistake, Scheme

if TYPE_CHECKING:
    from grading.question import Question


def read_choice(question: "Question", asked: Asked) -> tuple[Key, float] | None:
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
