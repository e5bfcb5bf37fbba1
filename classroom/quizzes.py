"""Posting a question to a class, opening it for a student, and closing it."""

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from classroom import bank, codes, courses
from classroom.errors import Refusal
from classroom.models import Exercise, Group, Person, Quiz, QuizItem


def open_items() -> QuerySet[QuizItem]:
    return QuizItem.objects.filter(Q(quiz__closes_at=None) | Q(quiz__closes_at__gt=timezone.now()))


@transaction.atomic
def post(person: Person, listing_id: int, group_id: int) -> tuple[Quiz, Group]:
    """Set a question to a group. The course's groups share one quiz while it is open."""
    listing = bank.listing(person, listing_id)
    group = listing.course.groups.filter(id=group_id).first()
    if group is None:
        raise Refusal("That group is no longer linked to the course.")
    version = listing.question.latest
    item = open_items().filter(quiz__course=listing.course, version=version).first()
    if item is None:
        item = Quiz.objects.create(course=listing.course).items.create(version=version)
    if item.quiz.groups.contains(group):
        raise Refusal(f"That question is already open in {group.title}. See /results.")
    item.quiz.groups.add(group)
    return item.quiz, group


def withdraw(quiz_id: int, group_id: int) -> None:
    """Forget a post that never reached its group, so that it can be posted again."""
    Quiz.groups.through.objects.filter(quiz_id=quiz_id, group_id=group_id).delete()
    # Left open, a quiz that nobody can see would keep its question out of practice.
    Quiz.objects.filter(id=quiz_id, groups=None, closes_at=None).update(closes_at=timezone.now())


@transaction.atomic
def enter(person: Person, code: str) -> tuple[Exercise, bool]:
    """Follow a post's link. Also says whether that made the person join the course."""
    quiz = Quiz.objects.filter(code=codes.normalise(code)).first()
    if quiz is None:
        raise Refusal("That link does not lead to a question. Tap the button in the group again.")
    _, joined = courses.enrol(person, quiz.course)
    item = quiz.first_item
    exercise, _ = Exercise.objects.update_or_create(
        person=person,
        item=item,
        defaults={"asked_at": timezone.now()},
        create_defaults={"course": quiz.course, "version": item.version, "attempts": quiz.attempts},
    )
    return exercise, joined


def of_course(person: Person, course_id: int) -> QuerySet[Quiz]:
    """For an instructor: the course's quizzes, newest first."""
    return courses.require_instructor(person, course_id).quizzes.order_by("-id")


def taught(person: Person, quiz_id: int) -> Quiz:
    quiz = Quiz.objects.filter(id=quiz_id, course__in=courses.courses_taught(person)).first()
    if quiz is None:
        raise Refusal("Only the course's instructors can do that.")
    return quiz


def close(person: Person, quiz_id: int) -> Quiz:
    quiz = taught(person, quiz_id)
    now = timezone.now()
    if quiz.is_open_at(now):
        quiz.closes_at = now
        quiz.save(update_fields=["closes_at"])
    return quiz
