"""Linking group chats to courses. A link is the only thing that a group ever grants."""

from dataclasses import asdict

from django.db import transaction
from django.utils.translation import gettext as _

from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.models import Address, Group, OutboxEvent, Person


def link(person: Person, course_id: int, address: Address, title: str, *, is_admin: bool) -> Group:
    require_admin(is_admin)
    course = courses.require_instructor(person, course_id)
    # An archived course gives its groups up to next year's.
    Group.objects.filter(**asdict(address)).exclude(course__archived_at=None).delete()
    group = Group.objects.get_or_create(
        **asdict(address), defaults={"course": course, "title": title}
    )[0]
    if group.course != course:
        raise Refusal(_("This group is linked to another course. An admin can send /unlink first."))
    return group


def unlink(address: Address, *, is_admin: bool) -> None:
    require_admin(is_admin)
    if not Group.objects.filter(**asdict(address)).delete()[0]:
        raise Refusal(_("This group is not linked to a course."))


def is_linked(address: Address) -> bool:
    return Group.objects.filter(channel=address.channel, chat=address.chat).exists()


@transaction.atomic
def move(address: Address, new_chat: str) -> None:
    """Follow a group whose id has changed, with the posts that still wait for it."""
    old = {"channel": address.channel, "chat": address.chat}
    if not is_linked(Address(address.channel, new_chat)):
        Group.objects.filter(**old).update(chat=new_chat)
    OutboxEvent.objects.filter(**old, status=OutboxEvent.Status.WAITING).update(chat=new_chat)


def require_admin(is_admin: bool) -> None:
    if not is_admin:
        raise Refusal(_("Only an admin of this group can do that."))
