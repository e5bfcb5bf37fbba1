"""Every table that points at a person has a place in merging and in erasure."""

from django.apps import apps
from django.db import models

from classroom.accounts import merging
from classroom.models import Identity, Person
from classroom.privacy import erasure

# A merge would break a unique constraint of these by moving their rows, so it joins them first.
JOINED = {
    "classroom.Accommodation",
    "classroom.Correction",
    "classroom.Exercise",
    "classroom.Membership",
    "classroom.PracticeCard",
}
# What stays when its maker is erased, because it is a course's. It must hold nothing about them.
OUTLIVES = {
    "classroom.Import.person",
    "classroom.Mark.marker",
    "classroom.Picture.owner",
    "classroom.Question.author",
    "classroom.QuestionVersion.made_by",
    "classroom.Quiz.set_by",
    "classroom.Thread.acknowledged_by",
}


def pointing_at(*targets):
    fields = (f for model in apps.get_models() for f in model._meta.get_fields() if f.concrete)
    return [each for each in fields if each.related_model in targets]


def is_unique(field):
    meta = field.model._meta
    together = [*meta.unique_together, *(getattr(each, "fields", ()) for each in meta.constraints)]
    return field.unique or any(field.name in each for each in together)


def test_a_merge_knows_every_table_whose_rows_it_cannot_simply_move():
    fields = pointing_at(Person)
    assert not any(each.many_to_many for each in fields)
    awkward = {each.model._meta.label for each in fields if is_unique(each)}
    assert awkward == JOINED | merging.KEPT_ROW_STAYS


def test_erasure_deletes_every_row_but_those_known_to_outlive_it():
    fields = pointing_at(Person, Identity)
    assert {str(f) for f in fields if f.remote_field.on_delete is not models.CASCADE} == OUTLIVES


def test_a_merge_leaves_nothing_behind_and_erasure_then_takes_it_all(small, school):
    def rows_of(person):
        tables = ((f, f.model.objects.filter(**{f.name: person})) for f in pointing_at(Person))
        return {str(field) for field, rows in tables if rows}

    kept, zed = school.student().person, small.zed.person
    before = rows_of(zed)
    merging.merge(kept, zed)
    assert rows_of(zed) == set()
    assert rows_of(kept) == before - {"classroom.SignInLink.person"}
    identities = list(kept.identities.values_list("id", flat=True))
    erasure.erase(kept)
    assert not Identity.objects.filter(id__in=identities).exists()
