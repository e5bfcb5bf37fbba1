"""Whom a notice is for, and which of them it reaches. Nothing here checks anyone's permission."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count
from django.utils import timezone

from classroom.assigning import quizzes
from classroom.models import Course, Exercise, Identity, Membership, OutboxEvent, Quiz
from classroom.notices import timing

Kind = OutboxEvent.Kind

# A person's own words, and a student's own result.
_ALWAYS_WANTED = {Kind.CLASS_MESSAGE, Kind.CLOSED}
# The channel that nobody hears unless its page is open, and how long it is taken to stay open.
_BROWSER = "browser"
_STILL_OPEN = timedelta(hours=1)


@dataclass(frozen=True)
class Reach:
    """Who gets a notice and when, and how many do not."""

    at_once: list[Membership]
    # They get it at `morning`, when the quiet hours are over.
    later: list[Membership]
    morning: datetime
    # Of those who get it, how many must open the browser chat to see it.
    in_browser: int
    stopped: int
    blocked: int

    @property
    def size(self) -> int:
        return len(self.at_once) + len(self.later)


def can_be_stopped(kind: str) -> bool:
    return kind not in _ALWAYS_WANTED


def reach(
    course: Course,
    students: Sequence[Membership],
    kind: str,
    quiz: Quiz | None = None,
    *,
    at_once: bool = False,
) -> Reach:
    """What would become of a notice to those students now. `at_once` ignores the quiet hours."""
    now, chats = timezone.now(), chats_of(students)
    willing = [each for each in students if each.person.wants_notices or not can_be_stopped(kind)]
    reached = [each for each in willing if each.person_id in chats]
    # A reminder is never worth waking anyone for.
    terms = terms_of(quiz, reached) if quiz and kind != Kind.DUE_SOON else {}

    def waits(student: Membership) -> bool:
        deadline = terms[student].closes_at if terms else None
        return not at_once and timing.earliest(course, now, deadline) > now

    return Reach(
        at_once=[each for each in reached if not waits(each)],
        later=[each for each in reached if waits(each)],
        morning=timing.earliest(course, now),
        in_browser=sum(chats[each.person_id].channel == _BROWSER for each in reached),
        stopped=len(students) - len(willing),
        blocked=len(willing) - len(reached),
    )


def chats_of(students: Sequence[Membership]) -> dict[int, Identity]:
    """The one chat for each one's notices, by person's id.

    It is the one that they used last, but a browser that they have left gives way to a phone.
    """
    theirs = Identity.objects.filter(person__in=[each.person_id for each in students])
    found: dict[int, list[Identity]] = defaultdict(list)
    for identity in theirs.filter(is_blocked=False).defer("conversation").order_by("-seen_at"):
        found[identity.person_id].append(identity)
    lately = timezone.now() - _STILL_OPEN
    return {
        person: min(chats, key=lambda each: each.channel == _BROWSER and each.seen_at < lately)
        for person, chats in found.items()
    }


def unfinished(quiz: Quiz, students: Sequence[Membership]) -> list[Membership]:
    """Those of the students who owe an answer in a quiz, and can still give it."""
    if quiz.posted_at is None or quiz.course.archived_at:
        return []
    items = list(quiz.items.filter(is_void=False).values_list("id", flat=True))
    given = Exercise.objects.filter(
        item__in=items, person__in=[each.person_id for each in students], submissions__isnull=False
    )
    answered = dict(given.values_list("person").annotate(Count("id", distinct=True)))
    now = timezone.now()
    return [
        student
        for student, terms in terms_of(quiz, students).items()
        if terms.is_open_at(now)
        and not terms.is_excused
        and answered.get(student.person_id, 0) < len(items)
    ]


def begun(quiz: Quiz, students: Sequence[Membership]) -> list[Membership]:
    """Those who need no news of a quiz, having found it in the group or under /due."""
    theirs = Exercise.objects.filter(item__quiz=quiz, person__in=[s.person_id for s in students])
    people = set(theirs.exclude(asked_at=None).values_list("person", flat=True))
    return [each for each in students if each.person_id in people]


def terms_of(quiz: Quiz, students: Sequence[Membership]) -> dict[Membership, quizzes.Terms]:
    own = {each.person_id: each for each in quiz.accommodations.all()}
    return {each: quizzes.terms_under(quiz, own.get(each.person_id)) for each in students}
