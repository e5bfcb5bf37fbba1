"""The quizzes that may hold a question back. `classroom.studying.visibility` says when they do."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from classroom.models import Accommodation, QuizItem, Reveal, Role
from classroom.studying import same_question


@dataclass(frozen=True)
class Hold:
    """A question's place in a quiz that is still to close, never shows answers, or withdrew it."""

    item: int
    course: int
    is_archived: bool
    is_draft: bool
    is_sample: bool
    is_posted: bool
    is_never: bool
    # Whether anyone can answer it, now or later, and until when. None is no deadline.
    is_running: bool
    closes_at: datetime | None
    # The id of the faulty version.
    withdrawn: int | None


def on(questions: same_question.Questions) -> dict[int, list[Hold]]:
    """The holds on each of the questions or on a copy, by its id. Other ids may be there too."""
    if not isinstance(questions, QuerySet) and not questions:
        return {}
    now = timezone.now()
    alike = same_question.worded_like(questions).values("question")
    items = QuizItem.objects.filter(version__question__in=alike).annotate(
        extended_to=Subquery(_extensions()[:1])
    )
    may_run = Q(quiz__posted_at=None) | Q(quiz__closes_at=None) | Q(quiz__closes_at__gt=now)
    rows = items.filter(
        may_run | Q(extended_to__gt=now) | Q(quiz__reveal=Reveal.NEVER) | Q(is_void=True)
    ).values(
        "id",
        "is_void",
        "extended_to",
        question=F("version__question"),
        withdrawn=Coalesce("withdrawn_version", "version"),
        course=F("quiz__course"),
        archived_at=F("quiz__course__archived_at"),
        is_sample=F("quiz__course__is_sample"),
        **{name: F(f"quiz__{name}") for name in ("is_draft", "posted_at", "closes_at", "reveal")},
    )
    own: dict[int, list[Hold]] = defaultdict(list)
    for row in rows:
        own[row["question"]].append(_hold(row, now))
    found: dict[int, list[Hold]] = defaultdict(list)
    for question, same in same_question.among(questions, list(own)).items():
        for each in same:
            found[each] += own[question]
    return found


def _hold(row: Mapping[str, Any], now: datetime) -> Hold:
    closes_at = row["closes_at"] and max(row["closes_at"], row["extended_to"] or row["closes_at"])
    is_over = row["posted_at"] and closes_at and closes_at <= now
    return Hold(
        item=row["id"],
        course=row["course"],
        is_archived=row["archived_at"] is not None,
        is_draft=row["is_draft"],
        is_sample=row["is_sample"],
        is_posted=row["posted_at"] is not None,
        is_never=row["reveal"] == Reveal.NEVER,
        is_running=not (is_over or row["is_void"] or row["archived_at"]),
        closes_at=closes_at,
        withdrawn=row["withdrawn"] if row["is_void"] else None,
    )


def _extensions() -> QuerySet[Accommodation, tuple[datetime | None]]:
    """The deadlines given to those who are still students of an item's course, the latest first."""
    given = Accommodation.objects.filter(
        quiz=OuterRef("quiz"),
        closes_at__isnull=False,
        person__memberships__course=OuterRef("quiz__course"),
        person__memberships__role=Role.STUDENT,
    )
    return given.order_by("-closes_at").values_list("closes_at")
