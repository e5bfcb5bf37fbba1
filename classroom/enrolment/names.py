"""The name that someone goes by in a course: claiming one from the list, and putting it right."""

from zlib import crc32

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from classroom.enrolment import class_lists, courses, roster
from classroom.enrolment.class_lists import words
from classroom.errors import Refusal, Stale
from classroom.models import Course, Membership, OutboxEvent, Person, RosterEntry
from classroom.queues import outbox


def to_claim(person: Person, course_id: int, typed: str = "") -> list[RosterEntry]:
    """What a student without a name may choose from, narrowed by the words that they typed."""
    membership = courses.require_member(person, course_id)
    if membership.teaches or hasattr(membership, "roster_entry"):
        return []
    return [
        entry
        for entry in class_lists.unclaimed(membership.course)
        if all(any(word.startswith(part) for word in words(entry.name)) for part in words(typed))
    ]


def claimable(person: Person, course_id: int, entry_id: int) -> RosterEntry:
    """The name that a student has picked, for them to confirm. It may be theirs already."""
    membership = courses.require_member(person, course_id)
    own: RosterEntry | None = getattr(membership, "roster_entry", None)
    if own and own.id == entry_id:
        return own
    if own or membership.teaches:
        raise Refusal(_("You already have a name here. Your instructor can change it."))
    entry = class_lists.unclaimed(membership.course).filter(id=entry_id).first()
    if entry is None:
        raise Refusal(_("Someone has taken that name. If it is yours, tell your instructor."))
    return entry


@transaction.atomic
def claim(person: Person, course_id: int, entry_id: int) -> RosterEntry:
    courses.hold(course_id)
    entry = claimable(person, course_id, entry_id)
    entry.membership = courses.require_member(person, course_id)
    entry.save(update_fields=["membership"])
    return entry


def version(membership: Membership) -> int:
    """What `rename` and `free` take as `seen`: a number that stands for the name shown."""
    return crc32(membership.name.encode())


@transaction.atomic
def rename(person: Person, membership_id: int, seen: int, name: str) -> Membership:
    """Give a student another name. One that is free on the list is swapped for their old one."""
    membership, name = roster.lock_member(person, membership_id), courses.checked_name(name)
    own = getattr(membership, "roster_entry", None)
    if membership.teaches:
        raise Refusal(_("An instructor changes their own name."))
    if name == membership.name and own:
        return membership
    _require_unchanged(membership, seen)
    others = class_lists.entries(membership.course).exclude(membership=membership)
    alike = [each for each in others if words(each.name) == words(name)]
    if own and words(own.name) == words(name):
        entry = own
    elif alike:
        entry = next((each for each in alike if each.membership_id is None), None)
        if entry is None:
            raise Refusal(
                _("Another student has that name. Free theirs first, or add an initial to this.")
            )
        RosterEntry.objects.filter(membership=membership).update(membership=None)
    else:
        entry = own or RosterEntry(course=membership.course)
    entry.name, entry.membership = name, membership
    entry.save()
    return _changed(membership)


@transaction.atomic
def free(person: Person, membership_id: int, seen: int) -> Membership:
    """Undo a wrong claim, and ask the student again."""
    membership = roster.lock_member(person, membership_id)
    if not hasattr(membership, "roster_entry"):
        return membership
    _require_unchanged(membership, seen)
    RosterEntry.objects.filter(membership=membership).update(membership=None)
    return _changed(membership)


def _require_unchanged(membership: Membership, seen: int) -> None:
    if version(membership) != seen:
        raise Stale(_("Their name has changed meanwhile, so nothing is saved yet."))


def _changed(membership: Membership) -> Membership:
    Course.objects.filter(id=membership.course_id).update(revision=F("revision") + 1)
    if courses.memberships(membership.person).contains(membership):
        outbox.notify(membership.person, OutboxEvent.Kind.CLASS_LIST, course=membership.course_id)
    return Membership.objects.get(id=membership.id)
