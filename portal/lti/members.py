"""An LMS's users as the classroom's people, and their roles as memberships."""

from datetime import datetime, timedelta
from uuid import uuid4

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from classroom import codes
from classroom.accounts import people
from classroom.enrolment import registrar
from classroom.models import Role
from portal.lti.messages import User
from portal.lti.models import Context, Deployment, Enrolment, LmsUser

CHANNEL = "lti"
# How long a launch alone keeps someone in a course whose roster leaves them out.
VISIT_TIME = timedelta(days=1)


@transaction.atomic
def account_of(deployment: Deployment, user: User) -> LmsUser:
    """The row for an LMS's user, made with a new person the first time."""
    known = deployment.accounts.filter(subject=user.subject).select_related("identity__person")
    account = known.first()
    if account is None:
        # A launch and a roster may bring the same newcomer at once.
        Deployment.objects.select_for_update().get(id=deployment.id)
        account = known.first() or _new_account(deployment, user)
    people.take_school_name(account.identity.person, user.full_name)
    return account


@transaction.atomic
def enrol(context: Context, account: LmsUser, role: Role, heard_at: datetime) -> None:
    """Record the role that the LMS gives someone, and pass it on if it has changed.

    An instructor's own change here therefore stands until the LMS's role changes.
    """
    assert context.course is not None
    enrolment, is_new = Enrolment.objects.select_for_update().get_or_create(
        context=context, account=account, defaults={"role": role, "heard_at": heard_at}
    )
    if heard_at < enrolment.heard_at:
        return  # The LMS has spoken since, as by a launch while a roster was being fetched.
    person = account.identity.person
    if is_new:
        registrar.admit(person, context.course, role)
    elif enrolment.role != role:
        registrar.reassign(person, context.course, role)
    context.enrolments.filter(id=enrolment.id).update(role=role, heard_at=heard_at)


def take_roster(context: Context, users: list[User], asked_at: datetime) -> None:
    """Enrol those on a roster, and remove those who have left it.

    Those who have left keep their answers. Whoever joined by a code is not the LMS's to drop.
    """
    known = set(context.enrolments.values_list("account__subject", flat=True))
    for user in users:
        if user.role != Role.REMOVED or user.subject in known:
            with transaction.atomic():
                account = account_of(context.deployment, user)
                enrol(context, account, user.role, asked_at)
                context.enrolments.filter(account=account).update(is_listed=True)
    gone = context.enrolments.filter(
        Q(is_listed=True, heard_at__lt=asked_at) | Q(heard_at__lt=asked_at - VISIT_TIME)
    )
    for enrolment in gone.exclude(role=Role.REMOVED).select_related("account__identity__person"):
        enrol(context, enrolment.account, Role.REMOVED, asked_at)
        context.enrolments.filter(id=enrolment.id).update(is_listed=False)


def _new_account(deployment: Deployment, user: User) -> LmsUser:
    name = user.full_name or _("LMS user {code}").format(code=codes.short_code()[:4])
    identity = people.identify(CHANNEL, uuid4().hex, name)
    # An LMS has no chat, so notifications must find the person on another channel.
    people.blocked_by(identity)
    return deployment.accounts.create(subject=user.subject, identity=identity)
