"""Answers from earlier days, written straight into the database."""

from datetime import timedelta
from math import ceil

from django.core.management.color import no_style
from django.db import connection, transaction
from django.utils import timezone

from benchmarks.deployment.classes import open_class
from classroom.library import versions
from classroom.marks import regrading
from classroom.models import (
    Course,
    Exercise,
    Grade,
    Identity,
    InboxMessage,
    Mark,
    Membership,
    OutboxEvent,
    Person,
    PracticeCard,
    Question,
    QuestionVersion,
    Quiz,
    QuizItem,
    Review,
    Role,
    Submission,
)

_QUESTIONS_A_CLASS = 27
_CLASS_SIZE, _QUIZZES, _QUESTIONS_A_QUIZ = 30, 20, 10


def regrade(bench, total):
    """Store about that many answers, then edit every question and have them all regraded."""
    topics, now = bench.topics, timezone.now()
    size = ceil(total / len(topics))
    starts = range(0, len(topics), _QUESTIONS_A_CLASS)
    classes = [open_class(bench.site, topics[n : n + _QUESTIONS_A_CLASS]) for n in starts]
    sittings = [(class_, class_.quiz.counted_items) for class_ in classes]
    # Student by student, so that an answer that is used twice is thousands of others apart.
    for number in range(size):
        for class_, items in sittings:
            student = class_.admit(bench.site)
            own = {"kind": Exercise.Kind.QUIZ, "person": student.person, "asked_at": now}
            exercises = Exercise.objects.bulk_create(
                Exercise(course=class_.quiz.course, item=item, version=item.version, **own)
                for item in items
            )
            own = {"identity": student.identity, "sent_at": now, "status": Submission.Status.GRADED}
            Submission.objects.bulk_create(
                Submission(exercise=exercise, text=text, marks=topic.answers[text], **own)
                for exercise, topic in zip(exercises, class_.topics, strict=True)
                for text in [topic.answer(number)]
            )
    with transaction.atomic():
        return sum(_edit(each.teacher.person, item) for each, items in sittings for item in items)


def _edit(teacher, item):
    was = item.version.content
    edited = was.model_copy(update={"question": f"{was.question} Explain."})
    version = versions.edit(
        teacher, item.version.question_id, item.version.question.latest.id, edited
    )
    return regrading.regrade(teacher, version.question_id, version.id)


def history(total):
    """Give every student, and as many new ones as it takes, a year of closed quizzes.

    Each answer is a copy of a real one, with its grade, messages and revision card. One in a
    hundred waits for review, and an instructor has marked another.
    """
    last = Exercise.objects.latest("id").id
    _add_students(ceil(total / _QUIZZES / _QUESTIONS_A_QUIZ))
    first_item = _add_closed_quizzes()
    _copy(
        Exercise,
        f"""classroom_quizitem i JOIN classroom_quiz q ON q.id = i.quiz_id
        JOIN classroom_membership m ON m.course_id = q.course_id
        WHERE m.role = 'student' AND i.id >= {first_item} ORDER BY i.version_id, m.id""",
        person_id="m.person_id",
        course_id="q.course_id",
        item_id="i.id",
        version_id="i.version_id",
        asked_at="q.opens_at",
    )
    each = f"""classroom_exercise e JOIN classroom_identity i ON i.person_id = e.person_id
        JOIN classroom_questionversion v ON v.id = e.version_id WHERE e.id > {last}"""
    answer, version = {"submission_id": "e.id"}, {"version_id": "v.id"}
    sent = {"identity_id": "i.id", "sent_at": "e.asked_at"}
    _copy(Submission, each, id="e.id", exercise_id="e.id", grade_id="e.id", **sent)
    _copy(Grade, each, id="e.id", created_at="e.asked_at", **answer, **version)
    _copy(InboxMessage, each, external_id="'old-' || e.id", **sent)
    _copy(OutboxEvent, each, recipient_id="i.id", chat="i.external_id", sent_at="e.asked_at")
    _copy(PracticeCard, each, person_id="e.person_id", question_id="v.question_id")
    old = Submission.objects.filter(id__gt=last).select_related("exercise__version")
    sample = list(old.filter(id__in=range(last, last + total, 50)))
    unsure = Review.Reason.UNSURE
    Review.objects.bulk_create(Review(submission=each, reason=unsure) for each in sample[::2])
    Mark.objects.bulk_create(
        Mark(submission=each, question_id=version.question_id, version=version, marks=1)
        for each in sample[1::2]
        for version in [each.exercise.version]
    )
    with connection.cursor() as cursor:
        # The last two are what PostgreSQL would have done by itself in the course of that year.
        upkeep = ["VACUUM ANALYZE", "CHECKPOINT"]
        for sql in [*connection.ops.sequence_reset_sql(no_style(), [Submission, Grade]), *upkeep]:
            cursor.execute(sql)
    return Submission.objects.count()


def _add_students(total):
    missing = total - Membership.objects.filter(role=Role.STUDENT).count()
    for number in range(ceil(missing / _CLASS_SIZE)):
        course = Course.objects.create(name=f"Another class {number}")
        roles = [Role.INSTRUCTOR] + [Role.STUDENT] * _CLASS_SIZE
        people = Person.objects.bulk_create(Person(name="Someone") for _ in roles)
        Identity.objects.bulk_create(
            Identity(person=each, channel="browser", external_id=each.id) for each in people
        )
        Membership.objects.bulk_create(
            Membership(person=person, course=course, role=role)
            for person, role in zip(people, roles, strict=True)
        )


def _add_closed_quizzes():
    """Returns the id of their first item."""
    data, then = QuestionVersion.objects.earliest("id").data, timezone.now() - timedelta(days=30)
    dates = dict.fromkeys(["opens_at", "posted_at", "closes_at", "summarised_at"], then)
    versions = [
        Question.objects.create(key=number).versions.create(data=data)
        for number in range(_QUIZZES * _QUESTIONS_A_QUIZ)
    ]
    quizzes = Quiz.objects.bulk_create(
        Quiz(course=course, **dates) for course in Course.objects.all() for _ in range(_QUIZZES)
    )
    items = QuizItem.objects.bulk_create(
        QuizItem(quiz=quiz, version=version)
        for number, quiz in enumerate(quizzes)
        for version in versions[number % _QUIZZES :: _QUIZZES]
    )
    return items[0].id


def _copy(model, source, **changes):
    """A copy of the model's latest row for each row of `source`, with SQL for what differs."""
    table, fields = model._meta.db_table, model._meta.concrete_fields
    values = {each.column: f'latest."{each.column}"' for each in fields if not each.primary_key}
    values |= changes
    columns = ", ".join(f'"{column}"' for column in values)
    with transaction.atomic(), connection.cursor() as cursor:
        # Checking each foreign key would take most of the time.
        cursor.execute("SET LOCAL session_replication_role = replica")
        cursor.execute(
            f"WITH latest AS MATERIALIZED (SELECT * FROM {table} ORDER BY id DESC LIMIT 1) "
            f"INSERT INTO {table} ({columns}) "
            f"SELECT {', '.join(values.values())} FROM latest, {source}"
        )
