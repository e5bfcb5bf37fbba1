"""Finding questions in an instructor's library, by text, topic and course."""

import unicodedata
from collections import Counter
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet

from classroom.enrolment import courses
from classroom.library import questions
from classroom.models import Course, CourseQuestion, Person, QuestionVersion
from grading.language.rewriting import Rewritten
from grading.language.typography import plain_characters

_SEARCHED = ("question", "answers", "scheme", "choices", "tags")
_AROUND_WORDS = "\"'()[],.;:!?¿¡"


def find(
    person: Person,
    course_id: int,
    *,
    text: str = "",
    topic: str = "",
    source: int | None = None,
    retired: bool = False,
) -> QuerySet[QuestionVersion]:
    """The latest versions that fit: this course's first, and the newest first.

    Each word of `text` must be in the question, its key or its tags, and "#cells" names a topic.
    `source` is a course that uses them. The sample's questions come last, and only when they are
    searched or asked for.
    """
    places = CourseQuestion.objects.filter(
        question=OuterRef("question"), course__in=courses.courses_run(person)
    )
    is_here = Exists(places.filter(course=course_id))
    in_earnest = Exists(places.filter(course__is_sample=False)) | ~Exists(places)
    found = questions.bank(person, course_id, retired=retired)
    if (text := text.strip()).startswith("#"):
        found, text = questions.tagged(found, text[1:].strip()), ""
    if source:
        found = found.filter(Exists(places.filter(course=source)))
    elif not text:
        found = found.filter(is_here | in_earnest)
    found = _mentioning(questions.tagged(found, topic), text)
    ranked = found.alias(is_here=is_here, in_earnest=Q(in_earnest))
    return ranked.order_by("-is_here", "-in_earnest", "-question_id")


def topics(person: Person, course_id: int, *, retired: bool = False) -> Counter[str]:
    """How many of the questions that `find` lists have each topic."""
    return questions.tags_in(find(person, course_id, retired=retired))


def sources(person: Person, course_id: int) -> list[Course]:
    """The courses to narrow by, with the archived ones: this one first, and the sample last."""
    if courses.require_owner(person, course_id).is_private:
        return []
    using = courses.courses_run(person).filter(
        is_private=False, id__in=CourseQuestion.objects.values("course")
    )
    return sorted(using, key=lambda each: (each.id != course_id, each.is_sample, -each.id))


def _mentioning(versions: QuerySet[QuestionVersion], text: str) -> QuerySet[QuestionVersion]:
    """The versions that have every word of the text.

    They are compared in Python, because SQLite knows the case of ASCII letters only.
    """
    if not (words := [each.strip(_AROUND_WORDS) or each for each in _folded(text).split()]):
        return versions
    texts = {id: _folded(_searched(data)) for id, data in versions.values_list("id", "data")}
    return versions.filter(id__in=[id for id in texts if all(word in texts[id] for word in words)])


def _searched(data: dict[str, Any]) -> str:
    parts = [point["text"] for point in data.get("points", ())]
    for value in (data.get(name) or () for name in _SEARCHED):
        parts += [value] if isinstance(value, str) else value
    return "\n".join(parts)


def _folded(text: str) -> str:
    """The text without case or accents, and with the punctuation of a plain keyboard."""
    if not text.isascii():
        text = plain_characters(Rewritten.of(text)).text
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(each for each in letters if not unicodedata.combining(each)).casefold()
