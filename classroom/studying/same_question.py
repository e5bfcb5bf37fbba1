"""Which stored questions are the same question to a student.

Two are if any version of one is worded as any version of the other. That covers a bank imported
twice, a question typed twice, and a colleague's copy, which has the history of its original.
Their keys matter only where the wording does not settle the answer: "Name this organ", or a
question with a picture or options of its own.
"""

import re
from collections import defaultdict
from collections.abc import Collection
from itertools import product
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.db.models.functions import Length

from classroom.models import Question, QuestionVersion
from grading.key.key import Kind

Questions = QuerySet[Question] | Collection[int]

# Of the shorter of two prose keys, the share of its words that the other must have.
_SHARED = 1 / 3
# Words by which a question leans on something that its text does not hold.
_POINTING = re.compile(
    r"\b(?:this|these|following|above|below|shown|heard?|board|picture|diagram|correct|true|false)\b",
    re.IGNORECASE,
)


class _Asked(NamedTuple):
    question: int
    key: frozenset[str]
    is_prose: bool
    points_elsewhere: bool
    options: frozenset[str]
    # Its picture's size in bytes, which one file uploaded twice has in common.
    picture: int | None


def worded_like(questions: Questions) -> QuerySet[QuestionVersion]:
    """A subquery for the versions that may be of the same question as one of these."""
    theirs = QuestionVersion.objects.filter(question__in=questions)
    return QuestionVersion.objects.filter(fingerprint__in=theirs.values("fingerprint"))


def among(questions: Questions, wanted: Collection[int]) -> dict[int, set[int]]:
    """For each wanted id, itself and the ids of those `questions` that are the same question."""
    same = {each: {each} for each in wanted}
    if not wanted or (not isinstance(questions, QuerySet) and len({*questions, *wanted}) == 1):
        return same
    versions = worded_like(wanted).filter(Q(question__in=questions) | Q(question__in=wanted))
    rows = versions.values_list(
        *("fingerprint", "question", "key_words", "data__key__kind", "data__question"),
        *("data__key__choices", Length("picture__data")),
    )
    by_wording: dict[str, set[_Asked]] = defaultdict(set)
    for fingerprint, question, key, kind, text, options, picture in rows:
        by_wording[fingerprint].add(
            _Asked(
                question,
                key=frozenset(key.split()),
                is_prose=kind == Kind.PROSE,
                points_elsewhere=bool(_POINTING.search(str(text))),
                options=frozenset(each.casefold() for each in options or ()),
                picture=picture,
            )
        )
    for asked in by_wording.values():
        for one, other in product([each for each in asked if each.question in same], asked):
            if _are_same(one, other):
                same[one.question].add(other.question)
    return same


def _are_same(one: _Asked, other: _Asked) -> bool:
    """Whether two that are worded alike are one question. A doubt says yes, which hides more."""
    shared = max(_found(one.key, other.key), _found(other.key, one.key))
    shorter = min(len(one.key), len(other.key))
    if shared >= shorter:
        return True
    if one.picture and other.picture and one.picture != other.picture:
        return False
    is_unsettled = one.points_elsewhere and not (one.picture and other.picture)
    if one.options and other.options:
        return one.options == other.options or (shared > 0 and not is_unsettled)
    return not is_unsettled or ((one.is_prose or other.is_prose) and shared >= _SHARED * shorter)


def _found(words: frozenset[str], others: frozenset[str]) -> int:
    """How many of the words are among the others, where 9.8 and 10 stand for 9.81 too."""
    decimals = [float(each) for each in others if each[0].isdecimal() and "." in each]
    return sum(
        word in others
        or any(f"{each:.{len(word.partition('.')[2])}f}" == word for each in decimals)
        for word in words
    )
