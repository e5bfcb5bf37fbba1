"""Which answers go to the second reader, within its limits, and what a kept reading decides.

An answer is sent at most once, before its first mark. A regrade sends nothing, and uses the kept
reading for as long as the answer is in doubt and the key is the one that was read.
"""

import logging
from collections.abc import Iterable
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from classroom.models import Person, RosterEntry, SecondReaderDay, SecondReading, Submission
from grading import Grade
from grading.second_reader.endpoint import Endpoint
from grading.second_reader.protocol import Reading, Request
from grading.second_reader.referral import Referral, detail_of

log = logging.getLogger(__name__)

# However slow the endpoint is, no more students than this wait for it.
MAX_WAITING = 8
# In 24 hours, so that one student cannot spend the school's cap.
MAX_FOR_ONE_PERSON = 40


def refer(submission: Submission, own: Grade, endpoint: Endpoint) -> Request | None:
    """What to send about an answer, now counted against the limits. None if nothing is sent."""
    if not own.provisional or not _may_go(submission):
        return None
    if not (referral := _referral(submission, own, *_names(submission))):
        return None
    about = {"model": endpoint.model, "digest": referral.request.digest}
    # The same answer gets the same reading, so typing it again is no second throw of the dice.
    if same := SecondReading.objects.filter(**about, data__isnull=False).first():
        SecondReading.objects.create(submission=submission, **about, data=same.data, sent_at=None)
        return None
    with transaction.atomic():
        today = _today()
        if limit := _limit_reached(submission, today, endpoint):
            log.warning("Answer %s is not sent to the second reader: %s", submission.id, limit)
            return None
        today.calls += 1
        today.save(update_fields=["calls"])
        SecondReading.objects.create(submission=submission, **about)
    return referral.request


@transaction.atomic
def count_call(endpoint: Endpoint) -> bool:
    """Count a call that is about no answer, unless the daily cap is reached."""
    within = SecondReaderDay.objects.filter(id=_today().id, calls__lt=endpoint.daily_cap)
    return bool(within.update(calls=F("calls") + 1))


def keep(submission: Submission, reading: Reading) -> None:
    """Keep a reading, unless the answer was graded meanwhile: a regrade would spring it later."""
    in_time = Submission.objects.filter(id=submission.id, status=Submission.Status.WAITING)
    SecondReading.objects.filter(submission__in=in_time).update(
        data=reading.model_dump(mode="json")
    )


def decided(submission: Submission, own: Grade) -> Grade:
    """The grade that the answer's kept reading gives, if it ends the doubt. Otherwise our own."""
    read = SecondReading.objects.filter(submission=submission, data__isnull=False)
    if not own.provisional or not (kept := read.first()):
        return own
    referral = _referral(submission, own)
    if not referral or referral.request.digest != kept.digest:
        return own
    return referral.grade(Reading.model_validate(kept.data), kept.model) or own


def _today() -> SecondReaderDay:
    """Today's count. It is locked, so that workers count one at a time."""
    return SecondReaderDay.objects.select_for_update().get_or_create(day=timezone.now().date())[0]


def _may_go(submission: Submission) -> bool:
    """Whether it is a new answer, from a student whom an instructor answers for."""
    exercise = submission.exercise
    is_new = submission.status == Submission.Status.WAITING and submission.marks is None
    if not is_new or exercise.is_self_marked or exercise.person.is_guest:
        return False
    return not SecondReading.objects.filter(submission=submission).exists()


def _referral(
    submission: Submission, own: Grade, author: Iterable[str] = (), others: Iterable[str] = ()
) -> Referral | None:
    question, detail = submission.exercise.version.content, detail_of(settings.GRADING_METHOD)
    return Referral.of(question, submission.text, own, detail=detail, author=author, others=others)


def _names(submission: Submission) -> tuple[list[str], list[str]]:
    """Its author's names, and those of everyone in the course or on its class list."""
    person, course = submission.exercise.person, submission.exercise.course_id
    listed = RosterEntry.objects.values_list("name", flat=True)
    members = Person.objects.filter(memberships__course=course).values_list("name", flat=True)
    own = [person.name, *listed.filter(membership__person=person)]
    return own, [*members, *listed.filter(course=course)]


def _limit_reached(submission: Submission, today: SecondReaderDay, endpoint: Endpoint) -> str:
    recent = SecondReading.objects.filter(sent_at__gt=timezone.now() - timedelta(days=1))
    if today.calls >= endpoint.daily_cap:
        return "the daily cap is reached"
    theirs = recent.filter(submission__exercise__person=submission.exercise.person_id)
    if theirs.count() >= MAX_FOR_ONE_PERSON:
        return "its author has had their share for the day"
    if recent.filter(submission__status=Submission.Status.WAITING).count() >= MAX_WAITING:
        return "too many wait for it"
    return ""
