"""Who is in a course: its class list, its students and its instructors."""

import re
from collections import Counter

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from classroom.enrolment import class_lists, courses
from classroom.errors import NotYours, Refusal
from classroom.models import Course, Invitation, Membership, OutboxEvent, Person, Role, RosterEntry
from classroom.queues import outbox


def students(course: Course) -> list[Membership]:
    """By name. For the rules of the classroom: it checks nobody's permission."""
    return _by_name(course.memberships.filter(role=Role.STUDENT))


def instructors(course: Course) -> list[Person]:
    taught = course.memberships.filter(role=Role.INSTRUCTOR)
    return [each.person for each in taught.select_related("person").order_by("id")]


def name_of(person_id: int, course_id: int) -> str:
    return Membership.objects.get(person=person_id, course=course_id).name


def members(person: Person, course_id: int) -> list[Membership]:
    """For an instructor: instructors, then students, then those removed."""
    everyone = _by_name(courses.require_instructor(person, course_id).memberships.all())
    order: list[str] = [Role.INSTRUCTOR, Role.STUDENT, Role.REMOVED]
    return sorted(everyone, key=lambda each: order.index(each.role))


def member(person: Person, membership_id: int) -> Membership:
    taught = Membership.objects.filter(course__in=courses.courses_taught(person))
    found = taught.filter(id=membership_id).first()
    if found is None:
        raise NotYours
    return found


@transaction.atomic
def set_role(person: Person, membership_id: int, role: Role) -> Membership:
    """Remove someone, let them back in, or make them an instructor."""
    membership = member(person, membership_id)
    if membership.role != role:
        if instructors(membership.course) == [membership.person]:
            raise Refusal(_("A course needs an instructor. Add another one first."))
        change_role(membership, role)
    return membership


def change_role(membership: Membership, role: Role) -> None:
    membership.role = role
    membership.save(update_fields=["role"])
    if role != Role.STUDENT:
        RosterEntry.objects.filter(membership=membership).update(membership=None)
    # Or an instructor on their way out could leave themselves a way back in.
    Invitation.objects.filter(course=membership.course, invited_by=membership.person).delete()
    outbox.notify(membership.person, OutboxEvent.Kind.ROLE_CHANGED, membership=membership.id)


@transaction.atomic
def set_class_list(person: Person, course_id: int, text: str) -> list[RosterEntry]:
    """Replace the names that nobody has claimed. Students who have none are asked for theirs."""
    course = courses.require_instructor(person, course_id)
    names = class_lists.names_in(text)
    unclaimed(course).delete()
    claimed = Counter(_key(entry.name) for entry in course.roster.all())
    nameless = [each for each in students(course) if not hasattr(each, "roster_entry")]
    entries = []
    for name in names:
        # Two students may share a name, so each claim accounts for one line.
        claimed[_key(name)] -= 1
        if claimed[_key(name)] < 0:
            entries.append(RosterEntry(course=course, name=name))
    RosterEntry.objects.bulk_create(entries)
    for membership in nameless if entries else []:
        outbox.notify(membership.person, OutboxEvent.Kind.CLASS_LIST, course=course.id)
    return list(course.roster.all())


def clear_class_list(person: Person, course_id: int) -> None:
    """Drop the names that nobody has claimed."""
    unclaimed(courses.require_instructor(person, course_id)).delete()


def unclaimed(course: Course) -> QuerySet[RosterEntry]:
    return course.roster.filter(membership=None).order_by("name", "id")


def names_to_claim(person: Person, course_id: int, typed: str = "") -> list[RosterEntry]:
    """What a student without a name may choose from, narrowed by the words that they typed."""
    membership = courses.require_member(person, course_id)
    if membership.teaches or hasattr(membership, "roster_entry"):
        return []
    return [
        entry
        for entry in unclaimed(membership.course)
        if all(any(word.startswith(part) for word in _key(entry.name)) for part in _key(typed))
    ]


def claim(person: Person, course_id: int, entry_id: int) -> Membership:
    membership = courses.require_member(person, course_id)
    if membership.teaches or hasattr(membership, "roster_entry"):
        raise Refusal(_("You already have a name here. Your instructor can change it."))
    if not unclaimed(membership.course).filter(id=entry_id).update(membership=membership):
        raise Refusal(_("Someone has taken that name. If it is yours, tell your instructor."))
    return courses.require_member(person, course_id)


@transaction.atomic
def free_name(person: Person, membership_id: int) -> Membership:
    """Undo a wrong claim, and ask the student again."""
    membership = member(person, membership_id)
    if RosterEntry.objects.filter(membership=membership).update(membership=None):
        outbox.notify(membership.person, OutboxEvent.Kind.CLASS_LIST, course=membership.course_id)
    return membership


def _by_name(memberships: QuerySet[Membership]) -> list[Membership]:
    found = memberships.select_related("person", "roster_entry")
    return sorted(found, key=lambda each: (each.name.casefold(), each.id))


def _key(name: str) -> tuple[str, ...]:
    return tuple(sorted(re.findall(r"\w+", name.casefold())))
