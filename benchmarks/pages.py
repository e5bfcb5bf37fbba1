"""Time every page of a course that has 1,000 students and 100,000 answers.

    python benchmarks/pages.py

It uses a temporary SQLite database, or an empty PostgreSQL one that DATABASE_URL names. Each page
goes through all the middleware, without a socket. It exits with 1 if one takes over 500 ms
on the clock, so run it on an idle machine.
"""

import json
import os
import random
import statistics
import sys
import tempfile
import time
from datetime import timedelta

STUDENTS, QUIZZES, QUESTIONS_A_QUIZ = 1000, 20, 5
RUNS = 5
LIMIT_MS = 500
POINTS = ["the blood vessels narrow", "less blood flows near the skin", "less heat is lost"]
EXTRAS = ["so you stay warm", "you shiver", "hairs stand up", "I think", "they move deeper"]


def build():
    """Every student answers every question. Of the answers 2% wait, and 2% have been marked."""
    from django.db import connection
    from django.utils import timezone

    import grading
    from classroom import models
    from classroom.assigning import posting
    from classroom.enrolment import courses
    from classroom.library import questions
    from classroom.models.answers import GRADE_JSON
    from grading.records import build_question

    dice, now = random.Random(0), timezone.now()
    teacher = models.Person.objects.create(name="Instructor", may_create_courses=True)
    course = courses.create(teacher, "A large course").course
    people = _create(models.Person(name=f"Student {n:04}") for n in range(STUDENTS))
    identities = _create(
        models.Identity(person=each, channel="browser", external_id=each.name) for each in people
    )
    scheme = {"question": "How do vessels keep heat in?", "marks": 3, "points": POINTS}
    grader, sample = grading.load_grader("similarity"), build_question({"id": "q", **scheme})
    texts = [" and ".join(dice.sample(POINTS + EXTRAS, dice.randint(1, 4))) for _ in range(300)]
    graded = [(t, GRADE_JSON.dump_python(grader.grade(sample, t), mode="json")) for t in texts]

    for number in range(QUIZZES):
        written = [
            questions.write(teacher, course.id, build_question({"id": f"{number}-{n}", **scheme}))
            for n in range(QUESTIONS_A_QUIZ)
        ]
        plan = posting.Plan(
            questions=[each.id for each in written],
            title=f"Week {number + 1}",
            direct=[course.id],
            closes_at=now + timedelta(days=1),
        )
        posting.post(teacher, plan)
    _create(models.Membership(person=each, course=course) for each in people)

    for item in models.QuizItem.objects.select_related("version"):
        shared = {"version": item.version}
        given = dice.choices(graded, k=STUDENTS)
        exercises = _create(
            models.Exercise(kind="quiz", person=each, course=course, item=item, **shared)
            for each in people
        )
        answers = _create(
            models.Submission(
                exercise=exercise,
                identity=identity,
                text=text,
                sent_at=now,
                marks=grade["marks"],
                status="graded",
            )
            for exercise, identity, (text, grade) in zip(exercises, identities, given, strict=True)
        )
        _create(
            models.Grade(
                submission=answer, run=1, marks=answer.marks, max_marks=3, data=grade, **shared
            )
            for answer, (_text, grade) in zip(answers, given, strict=True)
        )
        looked_at = dice.sample(answers, STUDENTS // 25)
        _create(models.Review(submission=each, reason=4) for each in looked_at[::2])
        _create(
            models.Mark(
                submission=each,
                question_id=item.version.question_id,
                marks=each.marks,
                replaced=dice.choice([each.marks, 0]),
                **shared,
            )
            for each in looked_at[1::2]
        )
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE classroom_submission SET grade_id = "
            "(SELECT id FROM classroom_grade WHERE submission_id = classroom_submission.id)"
        )
        if connection.vendor == "postgresql":
            cursor.execute("ANALYZE")  # As autovacuum would have, while the course ran.
    return teacher, course, people[0]


def _create(rows):
    rows = list(rows)
    return type(rows[0]).objects.bulk_create(rows)


def browser_of(person):
    from django.test import Client

    from classroom.accounts import sign_in_links

    client = Client(headers={"host": "127.0.0.1"})
    client.post(sign_in_links.link_for(person))
    return client


def timed(client, url, runs=RUNS):
    """The median time on the clock and on the processor in ms, and the number of queries."""
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    walls, cpus = [], []
    for _ in range(runs):
        wall, cpu = time.perf_counter(), time.process_time()
        with CaptureQueriesContext(connection) as queries:
            response = client.get(url)
            assert response.status_code == 200 and response.getvalue(), url
        walls.append(1000 * (time.perf_counter() - wall))
        cpus.append(1000 * (time.process_time() - cpu))
    return statistics.median(walls), statistics.median(cpus), len(queries)


def measure(teacher, course, student):
    from django.urls import reverse

    import grading
    from classroom.marks.seen import Seen
    from classroom.models import Job, QuizItem, Submission
    from worker import jobs

    def at(name, *ids):
        return reverse(name, args=[course.id, *ids])

    def report(name, wall, cpu, queries=""):
        print(f"{name:32}{wall:8.0f}{cpu:8.0f}{queries:>9}", flush=True)
        return wall

    item = QuizItem.objects.select_related("version").last()
    plain = ("course", "questions", "quizzes", "new_quiz", "review", "gradebook", "people")
    pages = {
        "courses": reverse("courses"),
        **{name: at(name) for name in (*plain, "settings", "import")},
        "editor": at("question", item.version.question_id),
        "quiz": at("quiz", item.quiz_id),
        "a student's answers": at("member", course.memberships.get(person=student).id),
        "marking 200 answers": at("desk", item.version_id) + "?all",
        "insight": at("insight"),
    }
    client, grader = browser_of(teacher), grading.load_grader("similarity")
    print(f"{'':32}{'ms':>8}{'CPU ms':>8}{'queries':>9}")
    times = [report("a student's open work", *timed(browser_of(student), reverse("work")))]
    for name, url in pages.items():
        times.append(report(name, *timed(client, url)))
        if job := Job.objects.filter(done_at=None).last():
            wall, cpu = time.perf_counter(), time.process_time()
            jobs.run(job.id, grader)
            spent = time.perf_counter() - wall, time.process_time() - cpu
            assert not Job.objects.get(id=job.id).error
            report("  then, in a worker", *(1000 * each for each in spent))
            times.append(report("  then, its result", *timed(client, at("job", job.id))))
            Job.objects.all().delete()
    group = list(item.exercises.values_list("submissions", flat=True)[:10])
    seen = json.dumps([Seen.of(each) for each in Submission.objects.filter(id__in=group)])
    wall, cpu = time.perf_counter(), time.process_time()
    assert client.post(at("mark"), {"answer": group, "seen": seen, "marks": 2}).status_code == 200
    spent = time.perf_counter() - wall, time.process_time() - cpu
    times.append(report("giving a mark to 10 answers", *(1000 * each for each in spent)))
    print("\nDownloads, which are not pages")
    for contents in ("gradebook", "answers"):
        for format in ("csv", "xlsx"):
            report(f"{contents}.{format}", *timed(client, at("download", contents, format), 1))
    return max(times)


def main():
    from ownwords.config import Config
    from ownwords.operations.startup import start
    from worker.app import create_app

    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"OWNWORDS_HOME": home, "OWNWORDS_PUBLIC_URL": ""}
        start(Config.read(os.environ))
        create_app(redis_url=None)

        from django.db import transaction

        from classroom.models import Course

        if Course.objects.exists():
            sys.exit("DATABASE_URL must name an empty database.")
        with transaction.atomic():
            made = build()
        sys.exit(measure(*made) > LIMIT_MS)


if __name__ == "__main__":
    main()
