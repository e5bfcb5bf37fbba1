"""Retiring questions, which are then neither set nor practised, and restoring them."""

from collections.abc import Mapping

from django.db import transaction
from django.utils import timezone

from classroom.library import ownership, questions, versions
from classroom.models import Course, Person, Question


@transaction.atomic
def set_retired(
    person: Person, seen: Mapping[int, int], *, retired: bool, course: Course | None = None
) -> list[Question]:
    """`seen` has each question's id, with the version that was shown. Their marks stay."""
    shown = {questions.own(person, id): version_id for id, version_id in seen.items()}
    versions.lock(person, [each.id for each in shown])
    chosen = Question.objects.filter(id__in=[each.id for each in shown])
    due = list(chosen.filter(retired_at__isnull=retired))
    for question in due:
        versions.require_latest(question, shown[question])
    copies = ownership.claim(person, course or versions.working_in(person), [q.id for q in due])
    changed = Question.objects.filter(id__in=[copies.get(each.id, each).id for each in shown])
    changed.filter(retired_at__isnull=retired).update(
        retired_at=timezone.now() if retired else None
    )
    return list(changed)
