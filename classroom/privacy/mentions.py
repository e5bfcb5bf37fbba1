"""Copies of someone's name and words in the stored chats of other people.

An instructor's review cards and summaries quote answers, and nothing links them to the rows that
they quote. So they are found by their text.
"""

import re
from collections.abc import Callable
from typing import Any

from django.db.models import Q, QuerySet

from classroom.models import (
    InboxMessage,
    Job,
    OutboxEvent,
    Person,
    Quiz,
    Review,
    Role,
    RosterEntry,
    Submission,
)

ERASED = "[erased]"
# No message cuts a name or a quotation shorter than this.
_KEPT_OF_A_NAME = 27
_KEPT_OF_A_QUOTE = 60
_TEXT_KEYS = ("text", "label")


def remove(person: Person, answers: QuerySet[Submission], *, with_name: bool) -> None:
    course_ids = list(person.memberships.values_list("course", flat=True))
    if not course_ids:
        return
    # Whoever taught it once may have been removed since.
    teachers = Person.objects.filter(
        memberships__course__in=course_ids, memberships__role__in=[Role.INSTRUCTOR, Role.REMOVED]
    ).exclude(id=person.id)
    quiz_ids = list(Quiz.objects.filter(course__in=course_ids).values_list("id", flat=True))
    shared = Q(kind=OutboxEvent.Kind.SHARED_SUMMARY, payload__quiz__in=quiz_ids)
    clean = _cleaner(_quotations(answers), _names(person) if with_name else [])
    _rewrite(
        OutboxEvent.objects.filter(Q(recipient__person__in=teachers) | shared), "message", clean
    )
    _rewrite(InboxMessage.objects.filter(identity__person__in=teachers), "content", clean)
    # Gradebooks, groupings and the like, which are made again when asked for.
    made = Job.objects.filter(course__in=course_ids).exclude(done_at=None)
    made.exclude(kind__in=[Job.Kind.READ_BANK, Job.Kind.IMPORT_BANK]).only("id").delete()


def _quotations(answers: QuerySet[Submission]) -> set[str]:
    notes = Review.objects.filter(submission__in=answers).exclude(note="")
    return {
        *(_tidy(f"“{text}”")[:_KEPT_OF_A_QUOTE] for text in answers.values_list("text", flat=True)),
        *(f": {_tidy(note)[:_KEPT_OF_A_QUOTE]}" for note in notes.values_list("note", flat=True)),
    }


def _names(person: Person) -> list[str]:
    listed = RosterEntry.objects.filter(membership__person=person).values_list("name", flat=True)
    names = {_tidy(name) for name in (person.name, *listed)} - {""}
    cut = {name[:_KEPT_OF_A_NAME].rstrip() for name in names}
    return sorted(names | cut, key=len, reverse=True)


def _cleaner(quotations: set[str], names: list[str]) -> Callable[[str], str]:
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")

    def clean(text: str) -> str:
        tidy = _tidy(text)
        if any(each in tidy for each in quotations):
            return ERASED
        return pattern.sub(ERASED, text) if names else text

    return clean


def _tidy(text: str) -> str:
    return " ".join(text.split()).replace("“ ", "“").replace(" ”", "”")


def _rewrite(rows: QuerySet[Any], field: str, clean: Callable[[str], str]) -> None:
    for row_id, content in list(rows.values_list("id", field)):
        if (cleaned := _cleaned(content, clean)) != content:
            rows.model.objects.filter(id=row_id).update(**{field: cleaned})


def _cleaned(node: Any, clean: Callable[[str], str]) -> Any:
    if isinstance(node, list):
        return [_cleaned(each, clean) for each in node]
    if isinstance(node, dict):
        return {
            key: clean(value) if key in _TEXT_KEYS else _cleaned(value, clean)
            for key, value in node.items()
        }
    return node
