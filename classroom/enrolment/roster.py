"""Who is in a course: its students, its instructors and those removed."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from classroom.enrolment import courses
from classroom.errors import NotYours, Refusal, Stale
from classroom.models import Course, Invitation, Membership, OutboxEvent, Person, Role
from classroom.queues import outbox


def students(course: Course) -> list[Membership]:
    """The students, by name. It checks nobody's permission."""
    return _by_name(course.memberships.filter(role=Role.STUDENT))


def instructors(course: Course) -> list[Person]:
    taught = course.memberships.filter(role=Role.INSTRUCTOR)
    return [each.person for each in taught.select_related("person").order_by("id")]


def place_of(person_id: int, course_id: int) -> Membership:
    places = Membership.objects.select_related("person", "roster_entry")
    return places.get(person=person_id, course=course_id)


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


def lock_member(person: Person, membership_id: int) -> Membership:
    """Lock a member's course, and then read the member."""
    courses.lock(person, member(person, membership_id).course_id)
    return member(person, membership_id)


@transaction.atomic
def set_role(person: Person, membership_id: int, role: Role, seen: str) -> Membership:
    """Remove someone, let them back in, or make them an instructor. `seen` is the role shown."""
    membership = lock_member(person, membership_id)
    if membership.role == role:
        return membership
    if membership.role != seen:
        raise Stale(_("Someone has changed their role meanwhile, so please look again."))
    if instructors(membership.course) == [membership.person]:
        raise Refusal(_("A course needs an instructor. Add another one first."))
    change_role(membership, role)
    return membership


@transaction.atomic
def shut_out(person: Person, membership_id: int, seen: str, code: str) -> Course:
    """Remove someone, and replace the join code `code`, with which they could join as another."""
    course = lock_member(person, membership_id).course
    if course.join_code == code:
        course = courses.renew_code(person, course.id, code)
    set_role(person, membership_id, Role.REMOVED, seen)
    return course


def change_role(membership: Membership, role: Role) -> None:
    """Set a member's role and tell them. It checks nobody's permission.

    Their name on the class list stays theirs.
    """
    membership.role = role
    membership.save(update_fields=["role"])
    # Or an instructor on their way out could leave themselves a way back in.
    Invitation.objects.filter(course=membership.course, invited_by=membership.person).delete()
    outbox.notify(membership.person, OutboxEvent.Kind.ROLE_CHANGED, membership=membership.id)


def _by_name(memberships: QuerySet[Membership]) -> list[Membership]:
    found = memberships.select_related("person", "roster_entry")
    return sorted(found, key=lambda each: (each.name.casefold(), each.id))
