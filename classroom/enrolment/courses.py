"""Creating and keeping courses, and who may do what in them."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import codes, zones
from classroom.errors import NotYours, Refusal, Stale
from classroom.models import Course, Membership, Person, Role

MAX_NAME_LENGTH = 80
MAX_PRIVATE_SETS = 20


def may_create(person: Person) -> bool:
    return not person.is_guest and (person.may_create_courses or settings.OPEN_COURSES)


def require_creator(person: Person) -> None:
    if person.is_guest:
        raise Refusal(_("This page reaches only the sample course, so it cannot create another."))
    if not may_create(person):
        raise Refusal(
            _(
                "Only invited instructors create courses. Ask whoever runs this bot for an "
                "instructor code, then send /start and the code. To study alone, send /mysets."
            )
        )


def anyone_may_create() -> bool:
    return settings.OPEN_COURSES or Person.objects.filter(may_create_courses=True).exists()


def courses_run(person: Person) -> QuerySet[Course]:
    """Whatever the person is in charge of, with their private sets and archived courses."""
    return Course.objects.filter(memberships__person=person, memberships__role=Role.INSTRUCTOR)


def courses_taught(person: Person) -> QuerySet[Course]:
    return courses_run(person).filter(is_private=False, archived_at=None).order_by("id")


def private_sets(person: Person) -> QuerySet[Course]:
    return courses_run(person).filter(is_private=True, archived_at=None).order_by("id")


def is_instructor(person: Person) -> bool:
    return person.may_create_courses or courses_taught(person).exists()


def is_student(person: Person) -> bool:
    return memberships(person).filter(role=Role.STUDENT).exists()


def require_owner(person: Person, course_id: int, *, archived: bool = False) -> Course:
    """A course that the person teaches, or a private set of theirs."""
    course = courses_run(person).filter(id=course_id).first()
    if course is None:
        raise NotYours
    if course.archived_at and not archived:
        raise Refusal(_("That course is archived. You can restore it from /courses."))
    return course


def require_instructor(person: Person, course_id: int, *, archived: bool = False) -> Course:
    course = require_owner(person, course_id, archived=archived)
    if course.is_private:
        raise Refusal(_("A private set is yours alone, so it has no class."))
    return course


def hold(course_id: int) -> None:
    """Make other changes to a course wait until the caller's transaction ends."""
    Course.objects.select_for_update(no_key=True).filter(id=course_id).first()


def lock(person: Person, course_id: int) -> Course:
    """Hold a course that the person teaches, and return it."""
    hold(course_id)
    return require_instructor(person, course_id)


def memberships(person: Person) -> QuerySet[Membership]:
    """The person's places in courses that are running, the current one first."""
    places = person.memberships.filter(course__archived_at=None).exclude(role=Role.REMOVED)
    return places.select_related("course").order_by("-chosen_at", "-id")


def require_member(person: Person, course_id: int) -> Membership:
    membership = memberships(person).filter(course_id=course_id).first()
    if membership is None:
        raise Refusal(_("You are not in that course, or it has ended."))
    return membership


def current_course(person: Person) -> Course:
    membership = memberships(person).first()
    if membership is None:
        raise Refusal(
            _(
                "You are not in a course yet. Send /start and the code from your instructor, "
                "or /mysets to study alone."
            )
        )
    return membership.course


def current_course_taught(person: Person) -> Course:
    taught = memberships(person).filter(role=Role.INSTRUCTOR, course__is_private=False)
    if membership := taught.first():
        return membership.course
    if person.may_create_courses:
        raise Refusal(_("You do not teach a course yet. Send /newcourse to create one."))
    raise Refusal(_("That is for instructors. To write questions for yourself, send /mysets."))


def current_course_run(person: Person) -> Course:
    """Where a new question goes: the private set that they are in, or else a course of theirs."""
    current = memberships(person).first()
    return current.course if current and current.teaches else current_course_taught(person)


def choose(person: Person, course_id: int) -> Membership:
    """Make one of the person's courses their current one."""
    membership = require_member(person, course_id)
    membership.chosen_at = timezone.now()
    membership.save(update_fields=["chosen_at"])
    return membership


def create(person: Person, name: str, place: str = "") -> Membership:
    """A new course, in the time zone of that place or else of the person's current course."""
    require_creator(person)
    return _found(person, name, place, is_private=False)


def create_vouched(person: Person, name: str) -> Membership:
    """Create a course without an invitation, for someone whom a school's system says teaches."""
    return _found(person, name, is_private=False)


def create_private_set(person: Person, name: str) -> Membership:
    _require_room_for_a_set(person)
    return _found(person, name, is_private=True)


def put_away_extra_sets(person: Person) -> None:
    """Archive the sets past the limit, beginning with the one that was chosen longest ago."""
    extra = memberships(person).filter(course__is_private=True)[MAX_PRIVATE_SETS:]
    Course.objects.filter(id__in=[each.course_id for each in extra]).update(
        archived_at=timezone.now()
    )


@transaction.atomic
def set_time_zone(person: Person, course_id: int, place: str, seen: str = "") -> Course:
    """Set the zone of a course that had the zone `seen`, or by default none."""
    hold(course_id)
    course, zone = require_owner(person, course_id), zones.find(place)
    if course.time_zone not in (seen, zone):
        complaint = _("Someone has set the time zone to {zone} meanwhile, so yours is not saved.")
        raise Stale(complaint.format(zone=zones.name(course.zone)))
    course.time_zone = zone
    course.save(update_fields=["time_zone"])
    return course


@transaction.atomic
def rename(person: Person, course_id: int, seen: str, name: str) -> Course:
    """Rename a course or a private set. `seen` is the name that was shown."""
    hold(course_id)
    course, name = require_owner(person, course_id, archived=True), checked_name(name)
    if course.name not in (seen, name):
        raise Stale(
            _("Someone has renamed it “{name}” meanwhile, so your name is not saved yet.").format(
                name=course.name
            )
        )
    course.name = name
    with _unique_name():
        course.save(update_fields=["name"])
    return course


@transaction.atomic
def renew_code(person: Person, course_id: int, seen: str) -> Course:
    """Replace the join code `seen`. It, and the links under earlier posts, admit nobody new."""
    course = lock(person, course_id)
    if course.join_code != seen:
        raise Stale(
            _("That code has been replaced already, by {code}.").format(code=course.join_code)
        )
    course.join_code, course.code_made_at = codes.short_code(), timezone.now()
    course.save(update_fields=["join_code", "code_made_at"])
    return course


@transaction.atomic
def set_archived(person: Person, course_id: int, *, archived: bool) -> Course:
    """Archive a course, or restore it.

    An archived course posts, asks and admits nothing. Its answers, marks and scheduled quizzes are
    kept. A quiz whose time comes meanwhile becomes a draft.
    """
    course = require_owner(person, course_id, archived=True)
    if course.is_private and course.archived_at and not archived:
        _require_room_for_a_set(person)
    now = timezone.now()
    course.archived_at = now if archived else None
    course.save(update_fields=["archived_at"])
    if archived:
        running = course.quizzes.exclude(posted_at=None).exclude(closes_at__lte=now)
        running.update(closes_at=now, summarised_at=now, revision=F("revision") + 1)
    return course


def named(name: str) -> Course:
    """For the operator: the course of that name, created if it is new."""
    name = checked_name(name)
    public = Course.objects.filter(is_private=False)
    return public.get_or_create(name__iexact=name, defaults={"name": name})[0]


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise Refusal(_("A name has 1 to {limit} characters.").format(limit=MAX_NAME_LENGTH))
    return name


def _require_room_for_a_set(person: Person) -> None:
    if private_sets(person).count() >= MAX_PRIVATE_SETS:
        raise Refusal(
            _("You can have {limit} sets. Put one away first.").format(limit=MAX_PRIVATE_SETS)
        )


@transaction.atomic
def _found(person: Person, name: str, place: str = "", *, is_private: bool) -> Membership:
    others = memberships(person).exclude(course__time_zone="")
    usual = others.values_list("course__time_zone", flat=True).first() or ""
    zone = zones.find(place) if place else usual
    with _unique_name():
        course = Course.objects.create(
            name=checked_name(name), is_private=is_private, time_zone=zone
        )
    return Membership.objects.create(person=person, course=course, role=Role.INSTRUCTOR)


@contextmanager
def _unique_name() -> Iterator[None]:
    try:
        with transaction.atomic():
            yield
    except IntegrityError:
        raise Refusal(
            _("A course already has that name. Add the class or the year to it.")
        ) from None
