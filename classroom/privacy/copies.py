"""A copy of what is held about someone. Of a key, it holds only what the bot has told them."""

import json
from base64 import b64encode
from collections.abc import Callable
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.utils import timezone

from classroom.enrolment import courses
from classroom.models import (
    AnswerFile,
    Course,
    InboxMessage,
    OutboxEvent,
    Person,
    Review,
    Submission,
)

FILE_NAME = "my-data.json"
# An app with tables of its own about a person adds a section here.
SECTIONS: dict[str, Callable[[Person], object]] = {}


def of(person_id: int) -> bytes:
    person = Person.objects.get(id=person_id)
    data = {
        "made_at": timezone.now(),
        "name": person.name,
        "first_seen": person.created_at,
        "next_reminder": person.remind_at,
        "weekly_goal": person.weekly_goal,
        "wants_notices": person.wants_notices,
        "identities": list(
            person.identities.values("channel", "external_id", "language", "seen_at")
        ),
        "courses": [
            {"course": place.course.name, "role": place.role, "name": place.name}
            for place in person.memberships.filter(course__is_private=False)
        ],
        "answers": _answers(person),
        "arrangements": [
            {
                "course": each.quiz.course.name,
                "quiz": each.quiz.title,
                "closes_at": each.closes_at,
                "extra_attempts": each.extra_attempts,
                "is_excused": each.is_excused,
            }
            for each in person.accommodations.select_related("quiz__course")
        ],
        "corrections": [
            {"course": each.item.quiz.course.name, "quiz": each.item.quiz.title, "at": each.set_at}
            for each in person.corrections.select_related("item__quiz__course")
        ],
        "threads": _threads(person),
        "replies_to_students": list(person.replies.values("text", "created_at")),
        "revision": _revision(person),
        "private_sets": list(map(_set, courses.courses_run(person).filter(is_private=True))),
        "imports": list(person.imports.values("course__name", "name", "created_at", "undone_at")),
        "class_messages": list(person.class_messages.values("course__name", "text", "created_at")),
        "pictures": [
            {"id": each.id, "jpeg_base64": b64encode(each.data).decode()}
            for each in person.pictures.all()
        ],
        "photos_and_voice_notes": [
            {"id": each.id, "type": each.content_type, "base64": b64encode(each.data).decode()}
            for each in AnswerFile.objects.filter(sender__person=person)
        ],
        "messages": _messages(person),
        **{name: section(person) for name, section in SECTIONS.items()},
    }
    return json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2).encode()


def _answers(person: Person) -> list[dict[str, Any]]:
    answers = (
        Submission.objects.filter(exercise__person=person)
        .select_related("exercise__course", "exercise__version", "second_reading")
        .prefetch_related("grades", "instructor_marks", "reviews", "files")
    )
    return [
        {
            "course": each.exercise.course.name,
            "kind": each.exercise.kind,
            "question": each.exercise.version.content.question,
            "answer": each.text,
            "files": [file.id for file in each.files.all()],
            "sent_at": each.sent_at,
            "marks": each.marks,
            "set_aside": each.get_set_aside_display(),
            "points_ticked": each.ticks,
            "said_they_had_it": each.had_it,
            "out_of": each.exercise.worth,
            "machine_marks": [
                {"marks": grade.marks, "grader": grade.signature, "at": grade.created_at}
                for grade in each.grades.all()
            ],
            "second_reader": _second_reading(each),
            "instructor_marks": [
                {
                    "marks": mark.marks,
                    "points_ticked": mark.ticks,
                    "teaches_the_grader": mark.teaches,
                    "comment": mark.comment,
                    "at": mark.created_at,
                }
                for mark in each.instructor_marks.all()
            ],
            "appeals": [
                {"note": review.note, "at": review.created_at}
                for review in each.reviews.all()
                if review.reason == Review.Reason.APPEAL
            ],
        }
        for each in answers.order_by("id")
    ]


def _second_reading(answer: Submission) -> dict[str, Any] | None:
    """Where an answer went. Its findings are left out, since they are about a key's points."""
    reading = getattr(answer, "second_reading", None)
    return {"model": reading.model, "sent_at": reading.sent_at} if reading else None


def _threads(person: Person) -> list[dict[str, Any]]:
    threads = person.threads.select_related("course").prefetch_related("messages")
    return [
        {
            "course": each.course.name,
            "question": each.question,
            "is_alert": each.is_alert,
            "acknowledged_at": each.acknowledged_at,
            "messages": [
                {
                    "at": said.created_at,
                    "from": "instructor" if said.instructor_id else "you",
                    "text": said.text,
                }
                for said in each.messages.all()
            ],
        }
        for each in threads.order_by("id")
    ]


def _revision(person: Person) -> list[dict[str, Any]]:
    """Their practice schedule, with each question as it was put to them.

    A later edit may be for a quiz to come.
    """
    met = person.exercises.exclude(asked_at=None, revealed_at=None).order_by("id")
    rows = met.values_list("version__question", "version__data")
    asked = {question: data["question"] for question, data in rows}
    return [
        {"question": asked.get(each.question_id), "due_at": each.due_at}
        for each in person.practice_cards.all()
    ]


def _set(course: Course) -> dict[str, Any]:
    versions = [each.question.latest for each in course.course_questions.order_by("id")]
    questions = [{**each.data, "picture": each.picture_id} for each in versions]
    return {"name": course.name, "questions": questions}


def _messages(person: Person) -> list[dict[str, Any]]:
    said = InboxMessage.objects.filter(identity__person=person).values_list("sent_at", "content")
    sent = OutboxEvent.objects.filter(recipient__person=person, status=OutboxEvent.Status.SENT)
    messages = [{"at": at, "from": "you", "text": content["text"]} for at, content in said]
    for at, message in sent.values_list("created_at", "message"):
        if message is None:
            continue
        lines = ("".join(span["text"] for span in line["spans"]) for line in message["lines"])
        messages.append({"at": at, "from": "bot", "text": "\n".join(lines)})
    return sorted(messages, key=lambda each: each["at"])
