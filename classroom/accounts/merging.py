"""Making one person of two, when someone shows that both are theirs, and two of one."""

from collections.abc import Collection

from django.db import IntegrityError, transaction
from django.db.models import ForeignObjectRel

from classroom.models import Identity, Person, Role, RosterEntry, Submission
from classroom.studying import practice_cards

# The later one wins, so that linking is no way back in for someone who was removed.
_PRECEDENCE: list[str] = [Role.STUDENT, Role.REMOVED, Role.INSTRUCTOR]


@transaction.atomic
def merge(kept: Person, other: Person) -> None:
    """Every identity, course and answer of the other passes to the one that is kept."""
    if kept == other:
        return
    list(Person.objects.filter(id__in=[kept.id, other.id]).select_for_update().order_by("id"))
    _join_memberships(kept, other)
    _join_exercises(kept, other)
    other.identities.update(conversation={})
    other.sign_in_links.all().delete()
    _hand_over(kept, other)
    _remember(kept)
    kept.may_create_courses |= other.may_create_courses
    kept.remind_at = kept.remind_at or other.remind_at
    kept.save()
    # Emptied and not deleted, since the dispatcher may be waiting for the lock on this row.
    Person.objects.filter(id=other.id).update(
        name="", is_guest=True, may_create_courses=False, remind_at=None
    )


@transaction.atomic
def split(person: Person, course_ids: Collection[int], onto: Identity) -> None:
    """Their places and answers in those courses pass to the newcomer who has that identity."""
    Person.objects.select_for_update().get(id=person.id)
    exercises = person.exercises.filter(course__in=course_ids)
    person.practice_cards.filter(question__in=exercises.values("version__question")).delete()
    Submission.objects.filter(exercise__in=exercises).update(identity=onto, message_id="")
    exercises.update(person=onto.person)
    person.memberships.filter(course__in=course_ids).update(person=onto.person)
    person.accommodations.filter(quiz__course__in=course_ids).update(person=onto.person)
    person.identities.update(conversation={})
    _remember(person)
    _remember(onto.person)


def _remember(person: Person) -> None:
    answered = person.exercises.exclude(submissions=None).select_related("version")
    for exercise in {each.version.question_id: each for each in answered}.values():
        practice_cards.refresh(exercise)


def _join_memberships(kept: Person, other: Person) -> None:
    for theirs in other.memberships.all():
        if ours := kept.memberships.filter(course=theirs.course_id).first():
            ours.role = max(ours.role, theirs.role, key=_PRECEDENCE.index)
            ours.save(update_fields=["role"])
            if ours.role == Role.STUDENT and not hasattr(ours, "roster_entry"):
                RosterEntry.objects.filter(membership=theirs).update(membership=ours)
            theirs.delete()


def _join_exercises(kept: Person, other: Person) -> None:
    """Attempts at one question of a quiz add up."""
    ours = {each.item_id: each for each in kept.exercises.exclude(item=None)}
    for theirs in other.exercises.filter(item__in=list(ours)):
        theirs.submissions.update(exercise=ours[theirs.item_id])
        theirs.delete()


def _hand_over(kept: Person, other: Person) -> None:
    """Whatever points at a person, in any app. Where only one row may, the kept one's stays."""
    for relation in Person._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and not relation.many_to_many:
            name, table = relation.field.name, relation.field.model._base_manager
            for key in list(table.filter(**{name: other}).values_list("pk", flat=True)):
                try:
                    with transaction.atomic():
                        table.filter(pk=key).update(**{name: kept})
                except IntegrityError:
                    table.filter(pk=key).delete()
