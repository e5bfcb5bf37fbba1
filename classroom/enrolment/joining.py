"""Getting into a course: by its code, by an invitation, or by the link under a post."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import codes
from classroom.enrolment import courses, invitations, roster
from classroom.enrolment.class_lists import words
from classroom.errors import Refusal, UnknownCode
from classroom.models import Course, Invitation, Membership, Person, Quiz, Role


def course_for(code: str) -> Course | None:
    return Course.objects.filter(join_code=codes.normalise(code), is_private=False).first()


@transaction.atomic
def invitation_for(code: str) -> Invitation:
    """The invitation that a code opens, unspent. In a transaction it stays locked until the end."""
    live = Invitation.objects.select_for_update().filter(expires_at__gt=timezone.now())
    invitation = live.filter(digest=codes.digest(code)).first()
    if invitation is None:
        raise UnknownCode(
            _(
                "I don't know that code. Check its spelling, or ask for a new one. "
                "An instructor code works only once, and for {days} days."
            ).format(days=invitations.INVITATION_LIFE.days)
        )
    return invitation


@transaction.atomic
def redeem(person: Person, code: str) -> Membership | None:
    """Use a join code or an instructor code. Returns None for an invitation to no course."""
    if course := course_for(code):
        return enrol(person, course)[0]

    invitation = invitation_for(code)
    _keep_guests_out(person, invitation.course)
    invitation.delete()
    if invitation.invited_by_id is None and not person.is_guest:
        person.may_create_courses = True
        person.save(update_fields=["may_create_courses"])
    if invitation.course is None:
        return None
    if invitation.takes_over:
        others = invitation.course.memberships.filter(role=Role.INSTRUCTOR).exclude(person=person)
        for membership in others:
            roster.change_role(membership, Role.REMOVED)
    return Membership.objects.update_or_create(
        person=person,
        course=invitation.course,
        defaults={"role": Role.INSTRUCTOR, "chosen_at": timezone.now()},
    )[0]


@transaction.atomic
def follow_link(person: Person, code: str) -> tuple[Quiz, bool]:
    """The quiz behind a post's link. Also says whether that made the person join the course."""
    quiz = Quiz.objects.filter(code=codes.normalise(code)).first()
    if quiz is None or quiz.posted_at is None:
        raise Refusal(_("That link does not lead to a question. Tap the post's button again."))
    is_known = quiz.course.memberships.filter(person=person).exists()
    if not is_known and quiz.posted_at < quiz.course.code_made_at:
        raise Refusal(_("That link is too old to join with. Ask your instructor for the code."))
    return quiz, enrol(person, quiz.course)[1]


def enrol(person: Person, course: Course) -> tuple[Membership, bool]:
    """Join as a student, or keep the role already held. Also says whether they are new."""
    _keep_guests_out(person, course)
    if course.archived_at:
        raise Refusal(_("That course has ended."))
    if course.memberships.filter(person=person, role=Role.REMOVED).exists():
        raise Refusal(_("You were removed from that course. Its instructor can let you back in."))
    return Membership.objects.update_or_create(
        person=person, course=course, defaults={"chosen_at": timezone.now()}
    )


def newcomer(name: str, course: Course | None = None) -> Person:
    """A new person, under a name that they typed in order to join that course."""
    name = courses.checked_name(name)
    places = Membership.objects.filter(course=course).select_related("person", "roster_entry")
    for place in places.filter(role=Role.REMOVED):
        if words(name) and words(name) in (words(place.name), words(place.person.name)):
            raise Refusal(
                _("Someone of that name was removed from this course. Ask its instructor.")
            )
    return Person.objects.create(name=name)


def _keep_guests_out(person: Person, course: Course | None) -> None:
    if person.is_guest and not (course and course.is_sample):
        raise Refusal(_("This page reaches only the sample course. To use that code, choose Join."))
