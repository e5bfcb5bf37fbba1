"""The course that anyone may try without signing in."""

from pathlib import Path

from django.db import transaction

from classroom.enrolment import courses
from classroom.library import importing
from classroom.models import Course
from grading.files import read_bank

NAME = "Sample course"
BANK = Path(__file__).with_name("sample.yaml")


@transaction.atomic
def install() -> Course:
    """Create it the first time. After that it is the operator's to change."""
    course = Course.objects.filter(is_sample=True).first()
    if course is None:
        # A course that someone happened to give this name must not be opened to guests.
        taken = Course.objects.filter(name__iexact=NAME).exists()
        course = courses.named(f"{NAME} (built in)" if taken else NAME)
        course.is_sample = True
        course.save(update_fields=["is_sample"])
        importing.import_questions(course, read_bank(BANK))
    return course


def is_named(name: str) -> bool:
    return name.strip().casefold() == NAME.casefold()


def course() -> Course:
    return Course.objects.get(is_sample=True)
