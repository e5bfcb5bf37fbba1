"""Passwords and personal codes."""

import re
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
from classroom.models import Person, Role
from portal.auth import erased
from portal.lti.models import Enrolment
from portal.models import Credentials

# A code from an instructor has one more group of letters, by which it is known.
_RESET_GROUPS = 4


def of(person: Person) -> Credentials:
    """A person's credentials, unsaved if they have none yet."""
    return Credentials.objects.filter(person=person).first() or Credentials(person=person)


def named(username: str) -> Credentials | None:
    return Credentials.objects.filter(username=tidy(username)).select_related("person").first()


def holders_of_codes(name_or_number: str) -> list[Person]:
    """For the operator: the student with that account number, or else those of that name."""
    holders = Person.objects.filter(credentials__code_digest__isnull=False).order_by("id")
    if re.fullmatch("[0-9]{1,15}", name_or_number):
        return list(holders.filter(id=int(name_or_number)))
    return list(holders.filter(name__iexact=name_or_number.strip()))


def tidy(username: str) -> str:
    return username.strip().lower()


def anyone_has_a_password() -> bool:
    return Credentials.objects.exclude(username=None).exists()


def invitation_link(code: str) -> str:
    return settings.SITE_URL + reverse("invitation", args=[code])


def set_password(person: Person, username: str, password: str) -> None:
    """Set a username and password. It signs out every browser, and ends any personal code."""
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
    """Return a new personal code.

    Only its digest is kept. The old one stops working, and every browser is signed out.
    """
    return _keep_code(person, codes.personal_code())


@transaction.atomic
def reset_code(instructor: Person, membership_id: int) -> str:
    """Give a student a one-time code. The instructor sees it, so it opens only their courses."""
    place = roster.lock_member(instructor, membership_id)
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
    has_more = (
        student.memberships.exclude(course__in=taught).exists()
        or student.may_create_courses
        or _has_other_channel(student)
        # Their chat quotes the courses that an earlier reset took away.
        or student.splits_as_rest.exists()
    )
    if has_more:
        newcomer = people.identify(CHANNEL, uuid4().hex, student.name)
        splitting.split(student, taught, newcomer)
        student = newcomer.person
    return one_time_code(student)


@transaction.atomic
def by_code(code: str) -> tuple[Person, str]:
    """Whose personal code it is, and the code that replaces it if it was a one-time code."""
    account = Credentials.objects.select_for_update().filter(code_digest=codes.digest(code)).first()
    if account is None:
        erased.refuse_code(code)
        raise UnknownCode(_("That is nobody's personal code. Your instructor can reset yours."))
    if courses.is_instructor(account.person):
        raise _needs_password()
    is_reset = len(codes.normalise(code)) == 4 * _RESET_GROUPS
    return account.person, new_code(account.person) if is_reset else ""


@transaction.atomic
def sign_in_by_code(code: str, here: Person | None) -> tuple[Person, str]:
    """As `by_code`, but a reset code rejoins the rest of its account if that is signed in here."""
    if here and here.splits_as_rest.filter(part__credentials__code_digest=codes.digest(code)):
        return here, add_by_code(here, code)
    return by_code(code)


@transaction.atomic
def add_by_code(person: Person, code: str) -> str:
    """Take over all that another personal code opens. Returns their new code, if they get one."""
    other, _replacement = by_code(code)
    if other == person:
        raise Refusal(_("That is your own code."))
    # Whoever handed a code over may have linked their own Telegram to it first.
    if _has_other_channel(other):
        raise Refusal(
            _(
                "That code is linked to Telegram or an LMS, so it cannot be added here. "
                "If it is yours, come in from there, and add this account's code instead."
            )
        )
    if _has_other_channel(person) and person.splits_as_part.filter(rest=other).exists():
        raise Refusal(
            _("Telegram was linked after your code was reset. Ask for another reset first.")
        )
    return _merge(person, other)


@transaction.atomic
def link(kept: Person, other: Person) -> str:
    """Merge two accounts, keeping a password. Returns their new code, if they get one."""
    if kept == other:
        return ""
    if of(other).username and not of(kept).username:
        Credentials.objects.filter(person=kept).delete()
    return _merge(kept, other)


def one_time_code(person: Person) -> str:
    """Give a person a code for someone else to pass on. Using it replaces it with a secret one."""
    return _keep_code(person, codes.personal_code(_RESET_GROUPS))


def _keep_code(person: Person, code: str) -> str:
    if courses.is_instructor(person):
        raise _needs_password()
    account = of(person)
    account.code_digest, account.sessions_from = codes.digest(code), timezone.now()
    account.save()
    return code


def _has_other_channel(person: Person) -> bool:
    return person.identities.exclude(channel=CHANNEL).exists()


def _merge(kept: Person, other: Person) -> str:
    """Merge them. After a reset they get a new code, which is returned.

    The old one was lost, or else an instructor may know it, or still be signed in with it.
    """
    was_reset = kept.splits_as_part.exists() or other.splits_as_part.filter(rest=kept).exists()
    merging.merge(kept, other)
    has_code = of(kept).code_digest and not courses.is_instructor(kept)
    return new_code(kept) if was_reset and has_code else ""


def _needs_password() -> Refusal:
    return Refusal(_("Instructors sign in with a password, not a personal code."))
