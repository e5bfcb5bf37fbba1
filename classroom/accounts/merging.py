"""Making one person of two, when someone shows that both are theirs."""

from django.db import transaction
from django.db.models import ForeignObjectRel

from classroom.accounts import merged_attempts, splitting
from classroom.enrolment import courses, roster
from classroom.marks import final_marks
from classroom.models import AccountSplit, LiveCount, Person, Role, RosterEntry, Submission
from classroom.models.people import DEFAULT_GOAL

# The later one wins, so that linking is no way back in for someone who was removed.
_PRECEDENCE: list[str] = [Role.STUDENT, Role.REMOVED, Role.INSTRUCTOR]
# Tables with one row for a person, where the row of the one who is kept is enough.
KEPT_ROW_STAYS = {"portal.Credentials", "privacy.Erasure"}


@transaction.atomic
def merge(kept: Person, other: Person) -> None:
    """Pass every identity, course, answer and message of the other to the one that is kept."""
    if kept == other:
        return
    both = Person.objects.filter(id__in=[kept.id, other.id])
    list(both.select_for_update(no_key=True).order_by("id"))
    final_marks.lock_work_of(kept.id, other.id)
    kept.refresh_from_db()
    other.refresh_from_db()
    _join_memberships(kept, other)
    _join_accommodations(kept, other)
    _join_exercises(kept, other)
    _join_corrections(kept, other)
    other.identities.update(conversation={})
    other.sign_in_links.all().delete()
    other.practice_cards.all().delete()
    AccountSplit.objects.filter(part__in=both, rest__in=both).delete()
    _hand_over(kept, other)
    splitting.replay_practice(kept)
    courses.put_away_extra_sets(kept)
    LiveCount.objects.filter(quiz__course__memberships__person=kept).update(is_stale=True)
    if other.has_own_name and not kept.has_own_name:
        kept.name, kept.has_own_name = other.name, True
    kept.may_create_courses |= other.may_create_courses
    kept.remind_at = kept.remind_at or other.remind_at
    if kept.weekly_goal == DEFAULT_GOAL:
        kept.weekly_goal = other.weekly_goal
    kept.wants_notices &= other.wants_notices
    kept.save()
    # Emptied and not deleted, since the dispatcher may be waiting for the lock on this row.
    Person.objects.filter(id=other.id).update(
        name="", is_guest=True, may_create_courses=False, remind_at=None
    )


def _join_memberships(kept: Person, other: Person) -> None:
    for theirs in other.memberships.all():
        if ours := kept.memberships.filter(course=theirs.course_id).first():
            is_theirs_higher = _PRECEDENCE.index(theirs.role) > _PRECEDENCE.index(ours.role)
            # Of two names on the class list, the one that goes with the role stays.
            if hasattr(theirs, "roster_entry") and (
                is_theirs_higher or not hasattr(ours, "roster_entry")
            ):
                RosterEntry.objects.filter(membership=ours).update(membership=None)
                RosterEntry.objects.filter(membership=theirs).update(membership=ours)
            if is_theirs_higher:
                roster.change_role(ours, Role(theirs.role))
            theirs.delete()


def _join_accommodations(kept: Person, other: Person) -> None:
    """Keep the better of two extensions, and never their sum."""
    # An instructor may well excuse a duplicate, which must not wipe out the other's marks.
    for excused, answering in (kept, other), (other, kept):
        answers = Submission.objects.filter(exercise__person=answering).exclude(exercise__item=None)
        also_excused = answering.accommodations.filter(is_excused=True).values("quiz")
        excused.accommodations.filter(quiz__in=answers.values("exercise__item__quiz")).exclude(
            quiz__in=also_excused
        ).update(is_excused=False)
    for theirs in other.accommodations.all():
        if ours := kept.accommodations.filter(quiz=theirs.quiz_id).first():
            ours.closes_at = max(filter(None, [ours.closes_at, theirs.closes_at]), default=None)
            ours.unreminded_since = ours.unreminded_since or theirs.unreminded_since
            ours.extra_attempts = max(ours.extra_attempts, theirs.extra_attempts)
            ours.is_excused |= theirs.is_excused
            ours.save()
            theirs.delete()
    other.accommodations.update(person=kept)


def _join_exercises(kept: Person, other: Person) -> None:
    ours = {each.item_id: each for each in kept.exercises.exclude(item=None)}
    for theirs in other.exercises.filter(item__in=kept.exercises.values("item")):
        merged_attempts.combine(ours[theirs.item_id], theirs)


def _join_corrections(kept: Person, other: Person) -> None:
    ours = dict(kept.corrections.values_list("item", "id"))
    for theirs in other.corrections.filter(item__in=ours):
        theirs.exercises.update(correction=ours[theirs.item_id])
        theirs.delete()


def _hand_over(kept: Person, other: Person) -> None:
    """Move whatever else points at a person, in any app."""
    for relation in Person._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and not relation.many_to_many:
            name, table = relation.field.name, relation.field.model
            theirs = table._base_manager.filter(**{name: other})
            if table._meta.label in KEPT_ROW_STAYS and table._base_manager.filter(**{name: kept}):
                theirs.delete()
            else:
                theirs.update(**{name: kept})
