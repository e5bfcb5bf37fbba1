"""Passwords and personal codes."""

from django.conf import settings
from django.contrib.auth.hashers import check_password, make_password
from django.db import IntegrityError, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import codes, courses, merging, roster
from classroom.errors import Refusal, UnknownCode
from classroom.models import Person
from portal.models import Account


def of(person: Person) -> Account:
    """Unsaved if they have none yet."""
    return Account.objects.filter(person=person).first() or Account(person=person)


def named(username: str) -> Account | None:
    return Account.objects.filter(username=tidy(username)).select_related("person").first()


def tidy(username: str) -> str:
    return username.strip().lower()


def anyone_has_a_password() -> bool:
    return Account.objects.exclude(username=None).exists()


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
    if courses.is_instructor(person):
        raise Refusal(_("Instructors sign in with a password, not a personal code."))
    code, account = codes.personal_code(), of(person)
    account.code_digest, account.sessions_from = codes.digest(code), timezone.now()
    account.save()
    return code


def reset_code(instructor: Person, membership_id: int) -> str:
    student = roster.member(instructor, membership_id).person
    # Or an instructor could make a way into the account of someone who never asked for one.
    if of(student).code_digest is None:
        raise Refusal(_("They have no personal code: they come in by Telegram or your LMS."))
    return new_code(student)


def by_code(code: str) -> Person:
    account = Account.objects.filter(code_digest=codes.digest(code)).first()
    if account is None:
        raise UnknownCode(_("That is nobody's personal code. Your instructor can reset yours."))
    # Whoever reset it has seen it, so it must not open a dashboard after a promotion.
    if courses.is_instructor(account.person):
        raise Refusal(_("Instructors sign in with a password, not a personal code."))
    return account.person


@transaction.atomic
def link(kept: Person, other: Person) -> None:
    """Of two accounts, one with a password is the one to keep."""
    if kept != other and of(other).username and not of(kept).username:
        Account.objects.filter(person=kept).delete()
    merging.merge(kept, other)
