"""Choosing what to practise. Practice never enters the results."""

from django.db.models import F, OuterRef, Subquery

from classroom import courses, quizzes
from classroom.errors import Refusal
from classroom.models import Exercise, Person
from classroom.models.quizzes import DEFAULT_ATTEMPTS


def next_exercise(person: Person) -> Exercise:
    """A question of the current course that is new to the person, or else the longest unseen."""
    course = courses.current_course(person)
    asked = person.exercises.filter(version__question=OuterRef("question")).order_by("-asked_at")
    listing = (
        course.listings.filter(for_practice=True)
        .exclude(question__in=quizzes.open_items().values("version__question"))
        .alias(last_asked=Subquery(asked.values("asked_at")[:1]))
        .order_by(F("last_asked").asc(nulls_first=True), "id")
        .first()
    )
    if listing is None:
        raise Refusal(f"{course.name} has no questions open for practice yet.")
    return Exercise.objects.create(
        person=person, course=course, version=listing.question.latest, attempts=DEFAULT_ATTEMPTS
    )
