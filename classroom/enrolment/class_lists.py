"""A course's class list. `Course.revision` counts its changes."""

import re
from collections import defaultdict

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from classroom.enrolment import courses, pasted_lists, roster
from classroom.models import Course, OutboxEvent, Person, RosterEntry
from classroom.queues import outbox


def entries(course: Course) -> QuerySet[RosterEntry]:
    return course.roster.order_by("name", "id")


def unclaimed(course: Course) -> QuerySet[RosterEntry]:
    return entries(course).filter(membership=None)


def words(name: str) -> tuple[str, ...]:
    """A name's words, sorted and in lower case, so that "Lee, Ann" equals "ann lee"."""
    return tuple(sorted(re.findall(r"\w+", name.casefold())))


@transaction.atomic
def save(
    person: Person, course_id: int, seen: int, text: str, column: str = ""
) -> list[RosterEntry]:
    """Replace the names that nobody has claimed, and ask students who have none for theirs.

    An empty text drops them. One with several columns raises `WhichColumn` until one is given.
    """
    course = courses.lock(person, course_id)
    before = list(entries(course))
    known = {each.name for each in before}
    names = pasted_lists.names_in(text, column, known) if text.strip() else []
    # Two students may share a name, so each entry accounts for one line, the claimed ones first.
    spare = defaultdict(list)
    for entry in sorted(before, key=lambda each: each.membership_id is not None):
        spare[words(entry.name)].append(entry)
    added, respelt = [], []
    for name in names:
        if not spare[words(name)]:
            added.append(RosterEntry(course=course, name=name))
        elif (entry := spare[words(name)].pop()).membership_id is None and entry.name != name:
            entry.name = name
            respelt.append(entry)
    dropped = [each.id for left in spare.values() for each in left if each.membership_id is None]
    if added or respelt or dropped:
        course.advance(seen, _("The class list has changed meanwhile, so yours is not saved yet."))
        course.roster.filter(id__in=dropped).delete()
        RosterEntry.objects.bulk_update(respelt, ["name"])
        RosterEntry.objects.bulk_create(added)
    for student in roster.students(course) if added else []:
        if not hasattr(student, "roster_entry"):
            outbox.notify(student.person, OutboxEvent.Kind.CLASS_LIST, course=course.id)
    return list(entries(course))
