"""Which kind a wording is."""

from collections.abc import Sequence
from functools import lru_cache

from grading.checkers.kinds import CHECKERS
from grading.key.asked import Asked
from grading.key.errors import KeyFault
from grading.key.key import Kind

MATHS = frozenset({Kind.NUMBER, Kind.EXPRESSION})
NAMES = frozenset({Kind.TERM, Kind.CHEMISTRY})


@lru_cache(maxsize=1024)
def kind_of(wording: str, asked: Asked) -> Kind:
    """The teacher's choice, or else what the question asks for, or else what it plainly is."""
    if asked.kind and can_read(asked.kind, wording):
        return asked.kind
    for kind in _kinds_asked_for(asked.text):
        if can_read(kind, wording):
            return kind
    plainly = (kind for kind, each in CHECKERS.items() if each.recognises(wording, asked.text))
    return next(plainly, Kind.PROSE)


def kind_of_whole(wording: str, asked: Asked) -> Kind:
    """Several things that earn one mark together are read for their meaning."""
    kind = kind_of(wording, asked)
    return Kind.PROSE if kind is Kind.LIST else kind


def can_read(kind: Kind, wording: str) -> bool:
    return kind is Kind.PROSE or (kind in CHECKERS and CHECKERS[kind].can_read(wording))


def kinds_of_points(points: Sequence[Sequence[str]], asked: Asked) -> list[Kind]:
    """A kind for each listed point, given its wordings. Points that only name things are a list."""
    if asked.kind is Kind.LIST and len(points) > 1:
        return [Kind.LIST if can_read(Kind.TERM, each[0]) else Kind.PROSE for each in points]
    kinds = [_kind_of_point(wordings, asked) for wordings in points]
    are_names = Kind.TERM in kinds and set(kinds) <= NAMES
    is_list = are_names and len(kinds) > 1 and not (asked.kind or asked.wants_reasons)
    return [Kind.LIST] * len(kinds) if is_list else kinds


def kind_of_key(kinds: Sequence[Kind], asked: Asked, wording: str) -> Kind:
    if asked.kind and asked.kind not in kinds:
        cause = f"the kind is {asked.kind.value!r}, but {wording[:40]!r} cannot be read as that"
        raise KeyFault(cause, "kind")
    return asked.kind or (Kind.PROSE if Kind.PROSE in kinds else max(kinds, key=kinds.count))


@lru_cache(maxsize=64)
def _kinds_asked_for(question: str) -> tuple[Kind, ...]:
    return tuple(kind for kind, checker in CHECKERS.items() if checker.is_asked_for(question))


def _kind_of_point(wordings: Sequence[str], asked: Asked) -> Kind:
    kinds = [kind_of_whole(wording, asked) for wording in wordings]
    if len(set(kinds)) == 1 or kinds[0] in MATHS:
        return kinds[0]
    return Kind.PROSE if Kind.PROSE in kinds else Kind.TERM
