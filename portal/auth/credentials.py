"""Passwords and personal codes."""

from uuid import uuid4

from django.conf import settings
from django.contrib.auth.hashers import check_password, make_password
from django.db import IntegrityError, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from bot.runtime.browser import CHANNEL
from classroom import codes
from classroom.accounts import merging, people, splitting
from classroom.enrolment import courses, roster
from classroom.errors import Refusal, UnknownCode
from classroom.models import OutboxEvent, Person, Role
from portal.lti.models import Enrolment
from portal.models import Credentials

# A code from an instructor has one more group of letters, by which it is known.
_RESET_GROUPS = 4


def of(person: Person) -> Credentials:
    """Unsaved if they have none yet."""
    return Credentials.objects.filter(person=person).first() or Credentials(person=person)


def named(username: str) -> Credentials | None:
    return Credentials.objects.filter(username=tidy(username)).select_related("person").first()


def tidy(username: str) -> str:
    return username.strip().lower()


def anyone_has_a_password() -> bool:
    return Credentials.objects.exclude(username=None).exists()


def invitation_link(code: str) -> str:
    return settings.SITE_URL + reverse("invitation", args=[code])


def set_password(person: Person, username: str, password: str) -> None:
    """Every browser is signed out, and a personal code stops working."""
    account = of(person)
    account.username, account.password = tidy(username), make_password(password)
    account.code_digest, account.sessions_from = None, timezone.now()
    try:
        with transaction.atomic():
            account.save()
    except IntegrityError:
        raise Refusal(_("Someone already signs in with that name. Choose another.")) from None


def by_password(username: str, password: str) -> Person:
    account = named(username)
    # With no account this still hashes, so the time taken does not say which names exist.
    if not check_password(password, account.password if account else "!") or account is None:
        raise UnknownCode(_("That name and password do not match."))
    return account.person


def new_code(person: Person) -> str:
    """Only its digest is kept. The old one stops working, and every browser is signed out."""
    return _keep_code(person, codes.personal_code())


@transaction.atomic
def reset_code(instructor: Person, membership_id: int) -> str:
    """The instructor sees this code, so it works once, and opens only courses that they teach."""
    place = roster.member(instructor, membership_id)
    student = place.person
    if place.teaches:
        raise _needs_password()
    # Or an instructor could make a way into the account of someone who never asked for one.
    if of(student).code_digest is None:
        raise Refusal(_("They have no personal code: they come in by Telegram or your LMS."))
    within = student.memberships.filter(course__in=courses.courses_run(instructor))
    taught = list(within.exclude(role=Role.INSTRUCTOR).values_list("course", flat=True))
    if Enrolment.objects.filter(account__identity__person=student, context__course__in=taught):
        raise Refusal(_("They can come in through your LMS, and make a new code under Account."))
    has_more = student.memberships.exclude(course__in=taught).exists() or student.may_create_courses
    if has_more or _has_other_channel(student):
        student = _set_apart(student, taught)
    return _keep_code(student, codes.personal_code(_RESET_GROUPS))


@transaction.atomic
def by_code(code: str) -> tuple[Person, str]:
    """Whose it is. A code from an instructor is spent, and the one that replaces it comes too."""
    account = Credentials.objects.select_for_update().filter(code_digest=codes.digest(code)).first()
    if account is None:
        raise UnknownCode(_("That is nobody's personal code. Your instructor can reset yours."))
    if courses.is_instructor(account.person):
        raise _needs_password()
    is_reset = len(codes.normalise(code)) == 4 * _RESET_GROUPS
    return account.person, new_code(account.person) if is_reset else ""


@transaction.atomic
def add_by_code(person: Person, code: str) -> None:
    """Take over the courses that another personal code opens."""
    other, _replacement = by_code(code)
    if other == person:
        raise Refusal(_("That is your own code."))
    # Whoever handed the code over may have linked their own Telegram to it first.
    if _has_other_channel(other):
        raise Refusal(_("That code is linked to Telegram or an LMS, so it cannot be added here."))
    merging.merge(person, other)


@transaction.atomic
def link(kept: Person, other: Person) -> None:
    """Of two accounts, one with a password is the one to keep."""
    if kept != other and of(other).username and not of(kept).username:
        Credentials.objects.filter(person=kept).delete()
    merging.merge(kept, other)


def _keep_code(person: Person, code: str) -> str:
    if courses.is_instructor(person):
        raise _needs_password()
    account = of(person)
    account.code_digest, account.sessions_from = codes.digest(code), timezone.now()
    account.save()
    return code


def _has_other_channel(person: Person) -> bool:
    return person.identities.exclude(channel=CHANNEL).exists()


def _set_apart(student: Person, course_ids: list[int]) -> Person:
    newcomer = people.identify(CHANNEL, uuid4().hex, student.name)
    splitting.split(student, course_ids, newcomer)
    # The old chat quotes those courses, and another instructor may yet reset the way into it.
    for chat in student.identities.filter(channel=CHANNEL):
        chat.messages.exclude(handled_at=None).delete()
        chat.events.exclude(status=OutboxEvent.Status.WAITING).delete()
    return newcomer.person


def _needs_password() -> Refusal:
    return Refusal(_("Instructors sign in with a password, not a personal code."))
