"""What an instructor sees of one student at a glance: marks, weak topics and amount of practice.

It is made from this course's answers alone. A `PracticeCard` is not read, because it also follows
the student's work on the same question in other courses.
"""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import F
from django.utils import timezone

from classroom.enrolment import courses
from classroom.models import Correction, Exercise, Membership, Person, Submission
from classroom.reports import gradebook
from classroom.studying import attempts, correcting, practice
from classroom.studying.correcting import Tally

RECENT = timedelta(days=7)
# A topic is weak if their latest goes at its questions earned less than this share.
_WEAK = 0.6
_WEAKEST = 3

# The values of an answer that `_answers` reads.
_Answer = dict[str, Any]


@dataclass(frozen=True)
class Topic:
    # A tag, or the text of a question that has none.
    name: str
    share: float
    questions: int


@dataclass(frozen=True)
class Practised:
    # How many different questions they have answered, of those that they could have.
    questions: int
    offered: int
    # How many different ones in the `RECENT` days.
    recently: int
    last_at: datetime | None


@dataclass(frozen=True)
class Card:
    # The latest quiz first.
    row: gradebook.Row
    weak: list[Topic]
    practised: Practised
    corrections: Tally


def of(person: Person, student: Membership) -> Card:
    """For an instructor of the student's course, in as many queries however much they have done."""
    course = courses.require_instructor(person, student.course_id, archived=True)
    columns = gradebook.columns(gradebook.posted(course).reverse())
    answers = _answers(student)
    offered = set(practice.open_questions(course).values_list("id", flat=True))
    theirs = Correction.objects.filter(person=student.person_id, item__quiz__course=course)
    corrections = Tally()
    for item in correcting.in_force(theirs).values(
        "is_done", "is_right", "item__version__question"
    ):
        if item["is_done"] or item["item__version__question"] in offered:
            corrections = corrections.plus(is_done=item["is_done"], is_right=item["is_right"])
    [row] = gradebook.rows(columns, [student])
    return Card(row, _weak(answers), _practised(answers, offered), corrections)


def _answers(student: Membership) -> list[_Answer]:
    theirs = attempts.taken().filter(
        exercise__person=student.person_id,
        exercise__course=student.course_id,
        set_aside="",
    )
    counted = theirs.exclude(exercise__kind__in=Exercise.OFF_THE_RECORD).exclude(
        exercise__item__is_void=True
    )
    rows = counted.order_by("id").values(
        *("exercise", "sent_at", "marks", "source"),
        is_unsure=F("grade__data__provisional"),
        kind=F("exercise__kind"),
        revealed_at=F("exercise__revealed_at"),
        question=F("exercise__version__question"),
        asked=F("exercise__version__data__question"),
        tags=F("exercise__version__data__tags"),
        worth=F("exercise__version__data__marks"),
    )
    return [dict(each) for each in rows]


def _practised(answers: list[_Answer], offered: set[int]) -> Practised:
    practised = [each for each in answers if each["kind"] == Exercise.Kind.PRACTICE]
    tried, since = {each["question"] for each in practised}, timezone.now() - RECENT
    return Practised(
        questions=len(tried),
        offered=len(offered | tried),
        recently=len({each["question"] for each in practised if each["sent_at"] > since}),
        last_at=max((each["sent_at"] for each in practised), default=None),
    )


def _weak(answers: list[_Answer]) -> list[Topic]:
    """The topics of the lowest shares, by the best attempt in the latest go at each question."""
    best: dict[int, _Answer] = {}
    for each in filter(_shows_what_they_know, answers):
        was = best.get(each["question"])
        if not was or was["exercise"] != each["exercise"] or was["marks"] < each["marks"]:
            best[each["question"]] = each
    shares: dict[str, list[float]] = defaultdict(list)
    for each in best.values():
        for name in {tag.casefold() for tag in each["tags"] or ()} or {str(each["asked"])}:
            shares[name].append(each["marks"] / each["worth"])
    topics = [Topic(name, sum(found) / len(found), len(found)) for name, found in shares.items()]
    weak = [each for each in topics if each.share < _WEAK]
    return sorted(weak, key=lambda each: (each.share, -each.questions, each.name))[:_WEAKEST]


def _shows_what_they_know(answer: _Answer) -> bool:
    is_in_doubt = answer["is_unsure"] and answer["source"] == Submission.Source.GRADER
    had_looked = answer["revealed_at"] and answer["revealed_at"] < answer["sent_at"]
    return answer["marks"] is not None and not (is_in_doubt or had_looked)
