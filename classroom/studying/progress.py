"""A student's own progress: what is due, what they know, and where they are weak."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count, Q, QuerySet
from django.db.models.functions import TruncDate
from django.utils import timezone

from classroom.assigning import quizzes
from classroom.enrolment import courses
from classroom.marks import findings
from classroom.models import Course, Exercise, Person, Question, Quiz, Role, Submission
from classroom.models.quizzes import is_running
from classroom.reports import gradebook
from classroom.studying import answering, attempts, own_work, practice, practice_cards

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
class Progress:
    course: Course
    mastered: int
    learning: int
    unseen: int
    # From 0 to 1, over every question that is open for practice.
    mastery: float
    # Each is a question, and the point of it that they miss.
    weakest: list[tuple[str, str]]
    quiz_marks: list[gradebook.Cell]


def due(person: Person, but: Quiz | None = None) -> list[Work]:
    """Open quizzes with questions still unanswered, the nearest deadline first."""
    return [each for each in _open_work(person, but) if each.answered < each.questions]


def to_retry(person: Person) -> list[Work]:
    """Open quizzes that are all answered, and in which another attempt could still earn more."""
    answered = [each for each in _open_work(person) if each.answered == each.questions]
    theirs = answering.with_answers(
        person, item__quiz__in=[each.quiz for each in answered], item__is_void=False
    )
    improvable = {each.item.quiz_id for each in theirs if each.item and _may_improve(each)}
    return [each for each in answered if each.quiz.id in improvable]


def in_course(person: Person, course_id: int) -> Progress:
    course = courses.require_member(person, course_id).course
    questions, now = practice.open_questions(course), timezone.now()
    total = questions.count()
    strengths = [
        practice_cards.strength(each, now)
        for each in person.practice_cards.filter(question__in=questions)
    ]
    mastered = sum(each >= MASTERED for each in strengths)
    answered = own_work.quizzes_of(person, course.id).filter(
        id__in=person.exercises.exclude(submissions=None).values("item__quiz")
    )
    marks = own_work.marks(person, answered[:_RECENT_QUIZZES])
    return Progress(
        course=course,
        mastered=mastered,
        learning=len(strengths) - mastered,
        unseen=total - len(strengths),
        mastery=sum(strengths) / total if total else 0,
        weakest=_weakest(person, questions),
        quiz_marks=[each for each in marks if each.answered],
    )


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


def _open_work(person: Person, but: Quiz | None = None) -> list[Work]:
    """The quizzes that the person can answer and is not excused from."""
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
        terms = quizzes.terms_under(quiz, arranged.get(quiz.id))
        if not terms.is_excused:
            work.append(Work(quiz, terms.closes_at, done.get(quiz.id, 0), quiz.size))
    return sorted(work, key=lambda each: (each.closes_at is None, each.closes_at or 0))


def _may_improve(exercise: Exercise) -> bool:
    return not attempts.has_full_marks(exercise) and attempts.left(exercise) > 0


def _weakest(person: Person, practised: QuerySet[Question]) -> list[tuple[str, str]]:
    """Points missed again and again, in questions not mastered since, that practice may name."""
    unmastered = person.practice_cards.filter(share__lt=1, question__in=practised)
    answers = Submission.objects.filter(
        exercise__person=person, exercise__version__question__in=unmastered.values("question")
    ).select_related("grade", "exercise__version")
    misses: Counter[tuple[str, str]] = Counter()
    for answer in answers.order_by("-id")[:_RECENT_ANSWERS]:
        grade = answer.explanation
        if grade and grade.marks < grade.max_marks and not answer.is_in_doubt:
            asked = answer.exercise.version.content
            misses.update((asked.question, p.text) for p in findings.still_wanted(asked, grade))
    return [point for point, _times in misses.most_common(_WEAKEST)]
