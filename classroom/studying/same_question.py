"""Which stored questions are the same question to a student.

Two are if any version of one is worded as any version of the other, and their keys agree. That
covers a bank imported twice, a question typed twice, and a colleague's copy, which has the
history of its original. "Which is correct?" with another key is another question.
"""

from collections import defaultdict
from collections.abc import Collection
from itertools import product
from typing import NamedTuple

from django.db.models import Q, QuerySet

from classroom.models import Question, QuestionVersion
from grading.key.key import Kind

Questions = QuerySet[Question] | Collection[int]

# Of the shorter of two prose keys, the share of its words that the other must have.
_SHARED = 1 / 3


class _Key(NamedTuple):
    question: int
    words: frozenset[str]
    is_prose: bool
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
        "fingerprint", "question", "key_words", "data__key__kind", "picture"
    )
    by_wording: dict[str, set[_Key]] = defaultdict(set)
    for fingerprint, question, words, kind, picture in rows:
        key = _Key(question, frozenset(words.split()), kind == Kind.PROSE, picture)
        by_wording[fingerprint].add(key)
    for keys in by_wording.values():
        for one, other in product([each for each in keys if each.question in same], keys):
            if _agree(one, other):
                same[one.question].add(other.question)
    return same


def _agree(one: _Key, other: _Key) -> bool:
    """Whether the keys are equal or, for prose about the same picture, much alike."""
    if one.words == other.words:
        return True
    if one.picture != other.picture or not (one.is_prose or other.is_prose):
        return False
    shared = len(one.words & other.words)
    return shared > 0 and shared >= _SHARED * min(len(one.words), len(other.words))
