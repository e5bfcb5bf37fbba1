"""Creating and joining courses, and who may do what in them."""

from datetime import timedelta

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from classroom import codes
from classroom.errors import Refusal
from classroom.models import Course, Invitation, Membership, Person, Role

MAX_NAME_LENGTH = 80
INVITATION_LIFE = timedelta(days=7)


def require_creator(person: Person) -> None:
    if person.is_guest:
        raise Refusal("This page reaches only the sample course, so it cannot create another.")
    if not person.may_create_courses:
        raise Refusal(
            "Only invited instructors create courses. Ask whoever runs this bot for an "
            "instructor code, then send /start and the code."
        )


def anyone_may_create() -> bool:
    return Person.objects.filter(may_create_courses=True).exists()


def require_instructor(person: Person, course_id: int) -> Course:
    course = courses_taught(person).filter(id=course_id).first()
    if course is None:
        raise Refusal("Only the course's instructors can do that.")
    return course


def courses_taught(person: Person) -> QuerySet[Course]:
    return Course.objects.filter(memberships__person=person, memberships__role=Role.INSTRUCTOR)


def memberships(person: Person) -> QuerySet[Membership]:
    """The person's places in courses, the current one first."""
    return person.memberships.select_related("course").order_by("-chosen_at", "-id")


def current_course(person: Person) -> Course:
    membership = memberships(person).first()
    if membership is None:
        raise Refusal("You are not in a course yet. Send /start and the code from your instructor.")
    return membership.course


def current_course_taught(person: Person) -> Course:
    membership = memberships(person).filter(role=Role.INSTRUCTOR).first()
    if membership is not None:
        return membership.course
    if person.may_create_courses:
        raise Refusal("You do not teach a course yet. Send /newcourse to create one.")
    raise Refusal("Only a course's instructors can do that.")


def choose(person: Person, course_id: int) -> Membership:
    """Make one of the person's courses their current one."""
    membership = memberships(person).filter(course_id=course_id).first()
    if membership is None:
        raise Refusal("You are not in that course.")
    membership.chosen_at = timezone.now()
    membership.save(update_fields=["chosen_at"])
    return membership


@transaction.atomic
def create(person: Person, name: str) -> Membership:
    require_creator(person)
    name = _checked_name(name)
    try:
        with transaction.atomic():
            course = Course.objects.create(name=name)
    except IntegrityError:
        raise Refusal("A course already has that name. Add the class or the year to it.") from None
    return Membership.objects.create(person=person, course=course, role=Role.INSTRUCTOR)


def named(name: str) -> Course:
    """For the operator: the course of that name, created if it is new."""
    name = _checked_name(name)
    return Course.objects.get_or_create(name__iexact=name, defaults={"name": name})[0]


def invite_instructor(course: Course | None = None) -> str:
    """For the operator: a single-use code. Only its digest is kept."""
    code = codes.long_code()
    Invitation.objects.create(
        digest=codes.digest(code), course=course, expires_at=timezone.now() + INVITATION_LIFE
    )
    return code


@transaction.atomic
def redeem(person: Person, code: str) -> Membership | None:
    """Use a join code or an instructor code. None is an invitation that names no course."""
    if course := Course.objects.filter(join_code=codes.normalise(code)).first():
        return enrol(person, course)[0]

    live = Invitation.objects.select_for_update().filter(expires_at__gt=timezone.now())
    invitation = live.filter(digest=codes.digest(code)).first()
    if invitation is None:
        raise Refusal(
            "I don't know that code. Check its spelling. An instructor code works only once, "
            f"and for {INVITATION_LIFE.days} days."
        )
    _keep_guests_out(person, invitation.course)
    invitation.delete()
    person.may_create_courses = not person.is_guest
    person.save(update_fields=["may_create_courses"])
    if invitation.course is None:
        return None
    membership, _ = enrol(person, invitation.course)
    membership.role = Role.INSTRUCTOR
    membership.save(update_fields=["role"])
    return membership


def enrol(person: Person, course: Course) -> tuple[Membership, bool]:
    """Join as a student, or keep the role already held. Also says whether they are new."""
    _keep_guests_out(person, course)
    return Membership.objects.update_or_create(
        person=person, course=course, defaults={"chosen_at": timezone.now()}
    )


def _keep_guests_out(person: Person, course: Course | None) -> None:
    if person.is_guest and not (course and course.is_sample):
        raise Refusal("This page reaches only the sample course. Use that code in Telegram.")


def _checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise Refusal(f"A course needs a name of 1 to {MAX_NAME_LENGTH} characters.")
    return name
