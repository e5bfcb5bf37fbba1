"""A student's own standing: what is due, what they know, and where they are weak."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count, Q
from django.db.models.functions import TruncDate
from django.utils import timezone

from classroom.assigning import quizzes
from classroom.enrolment import courses
from classroom.marks import findings
from classroom.models import Course, Exercise, Person, Quiz, Role, Submission
from classroom.models.quizzes import is_running
from classroom.reports import gradebook
from classroom.studying import practice, practice_cards

MASTERED = 0.8
_WEAKEST = 3
_RECENT_ANSWERS = 200
_RECENT_QUIZZES = 5


@dataclass(frozen=True)
class Work:
    quiz: Quiz
    closes_at: datetime | None
    answered: int
    questions: int


@dataclass(frozen=True)
class QuizMark:
    quiz: Quiz
    marks: float
    out_of: float
    # How many answers wait for a person. Their worth is left out of `out_of`.
    to_mark: int


@dataclass(frozen=True)
class Progress:
    course: Course
    mastered: int
    learning: int
    unseen: int
    # From 0 to 1, over every question that is open for practice.
    mastery: float
    # Each is a question, and the point of it that they miss.
    weakest: list[tuple[str, str]]
    quiz_marks: list[QuizMark]


def due(person: Person, but: Quiz | None = None) -> list[Work]:
    """Open quizzes with questions still unanswered, the nearest deadline first."""
    studied = {"course__memberships__person": person, "course__memberships__role": Role.STUDENT}
    running = Quiz.objects.filter(
        is_running(person), posted_at__isnull=False, course__archived_at=None, **studied
    )
    if not (ids := set(running.values_list("id", flat=True)) - {but.id if but else 0}):
        return []
    found = Quiz.objects.filter(id__in=ids).select_related("course")
    sized = found.annotate(size=Count("items", filter=Q(items__is_void=False)))
    begun = person.exercises.filter(
        item__quiz__in=ids, item__is_void=False, submissions__isnull=False
    )
    done = dict(begun.values_list("item__quiz").annotate(Count("id", distinct=True)))
    arranged = {each.quiz_id: each for each in person.accommodations.all()}
    work = []
    for quiz in sized.order_by("id"):
        terms, answered = quizzes.terms_under(quiz, arranged.get(quiz.id)), done.get(quiz.id, 0)
        if answered < quiz.size and not terms.is_excused:
            work.append(Work(quiz, terms.closes_at, answered, quiz.size))
    return sorted(work, key=lambda each: (each.closes_at is None, each.closes_at or 0))


def in_course(person: Person, course_id: int) -> Progress:
    course = courses.require_member(person, course_id).course
    questions, now = practice.open_questions(course), timezone.now()
    total = questions.count()
    strengths = [
        practice_cards.strength(each, now)
        for each in person.practice_cards.filter(question__in=questions)
    ]
    mastered = sum(each >= MASTERED for each in strengths)
    answered = quizzes.set_to(person).filter(
        course=course, id__in=person.exercises.exclude(submissions=None).values("item__quiz")
    )
    recent = answered.order_by("-opens_at")[:_RECENT_QUIZZES]
    marks = [quiz_mark(person, quiz) for quiz in recent]
    return Progress(
        course=course,
        mastered=mastered,
        learning=len(strengths) - mastered,
        unseen=total - len(strengths),
        mastery=sum(strengths) / total if total else 0,
        weakest=_weakest(person, course),
        quiz_marks=[each for each in marks if each.out_of or each.to_mark],
    )


def quiz_mark(person: Person, quiz: Quiz) -> QuizMark:
    [cell] = gradebook.cells([gradebook.column_of(quiz)], [person.id])[person.id]
    return QuizMark(quiz, cell.marks or 0, cell.out_of, len(cell.to_mark))


def streak(person: Person) -> int:
    """Days in a row with an answer, up to today or yesterday."""
    zone = courses.current_course(person).zone
    answers = Submission.objects.filter(exercise__person=person)
    dated = answers.exclude(exercise__kind=Exercise.Kind.TRIAL).annotate(
        day=TruncDate("sent_at", tzinfo=zone)
    )
    days = set(dated.values_list("day", flat=True).distinct())
    last = timezone.now().astimezone(zone).date()
    if last not in days:
        last -= timedelta(days=1)
    run = 0
    while last - timedelta(days=run) in days:
        run += 1
    return run


def _weakest(person: Person, course: Course) -> list[tuple[str, str]]:
    """Points missed again and again, in questions not mastered since, that practice may name."""
    unmastered = person.practice_cards.filter(
        share__lt=1, question__in=practice.open_questions(course)
    )
    answers = Submission.objects.filter(
        exercise__person=person, exercise__version__question__in=unmastered.values("question")
    ).select_related("grade", "exercise__version")
    misses: Counter[tuple[str, str]] = Counter()
    for answer in answers.order_by("-id")[:_RECENT_ANSWERS]:
        grade = answer.explanation
        if grade and grade.marks < grade.max_marks:
            asked = answer.exercise.version.content
            misses.update((asked.question, p.text) for p in findings.still_wanted(asked, grade))
    return [point for point, _times in misses.most_common(_WEAKEST)]
