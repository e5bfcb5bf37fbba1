"""A crash may repeat a message, but it never loses an answer or counts one twice."""

import psycopg

from tests.end_to_end.conftest import BANK, RIGHT, WRONG
from tests.support.telegram_users import MARK, User
from tests.support.waiting import wait_for


def seat_class(api, code, size):
    """Students who each have the question in front of them."""
    students = [User(api, f"Student {number}") for number in range(size)]
    for student in students:
        student.send(f"/start {code}")
        student.send("/practice")
    for student in students:
        student.read()
        assert "day and night" in student.read().text
    wait_for(lambda: not api.unacknowledged, "the updates to be acknowledged")
    return students


def answer_at_once(api, students):
    with api.lock:
        for number, student in enumerate(students):
            student.send(WRONG if number % 2 else RIGHT)


def assert_each_marked_once(installation, students):
    wait_for(lambda: all(student.marks for student in students), "every student's mark")
    assert [set(student.marks) for student in students] == [
        {"0/1" if number % 2 else "1/1"} for number in range(len(students))
    ]
    grades_per_student = installation.query(
        "SELECT count(DISTINCT s.id), count(g.id) FROM classroom_submission s "
        "LEFT JOIN classroom_grade g ON g.submission_id = s.id GROUP BY s.identity_id"
    )
    assert grades_per_student == [(1, 1)] * len(students)
    assert installation.count("classroom_outboxevent WHERE kind = 'graded'") == len(students)


def test_forty_students_are_marked_though_the_server_is_killed_twice(either, api):
    code = either.import_bank(BANK)
    first = either.start_all()
    students = seat_class(api, code, 40)
    assert api.too_fast == []

    # First at the moment when Telegram forgets the answers.
    api.on_acknowledged = first.kill
    answer_at_once(api, students)
    assert first.wait_to_exit() == -9
    assert api.unacknowledged == 0
    marked_before = sum(len(student.marks) for student in students)
    assert marked_before < 40

    # Then when Telegram has taken a mark, and the server has not heard that it has.
    with api.lock:
        second = either.start_service("bot") if either.is_deployed else either.start("serve")
        api.on_sent = lambda sent: MARK.match(sent.text) and second.kill()
    assert second.wait_to_exit() == -9
    assert marked_before < sum(len(student.marks) for student in students)

    either.start_bot()
    assert_each_marked_once(either, students)


def test_forty_students_are_marked_though_a_worker_is_killed_while_grading(deployed, api):
    code = deployed.import_bank(BANK)
    doomed = deployed.start_service("worker")
    deployed.start_bot()
    students = seat_class(api, code, 40)

    with psycopg.connect(deployed.environment["DATABASE_URL"]) as database:
        # Hold the worker between grading an answer and saving the grade.
        database.execute("LOCK TABLE classroom_grade IN SHARE MODE")
        answer_at_once(api, students)
        wait_for(lambda: deployed.count("pg_locks WHERE NOT granted"), "the worker to block")
        doomed.kill()
    assert deployed.count("classroom_submission WHERE tries > 0 AND status = 'waiting'") == 1

    deployed.start_service("worker")
    deployed.start("worker", "--processes", "2")
    assert_each_marked_once(deployed, students)
    assert [len(student.marks) for student in students] == [1] * 40


def test_answers_outlast_redis_and_postgresql_going_down(deployed, api, redis, postgres):
    code = deployed.import_bank(BANK)
    bot = deployed.start_all()
    students = seat_class(api, code, 4)
    wait_for(lambda: deployed.run("health", "worker").returncode == 0, "the worker")

    redis.kill()
    answer_at_once(api, students[:2])
    bot.wait_to_say("The broker is unreachable")
    assert "/practice" in students[2].say("/help").text

    postgres.stop()
    try:
        answer_at_once(api, students[2:])
        bot.wait_to_say("Waiting for the database")
    finally:
        postgres.start()
    redis.start()
    assert_each_marked_once(deployed, students)


def test_a_second_bot_stands_by_and_takes_over(deployed, api):
    first = deployed.start_bot()
    second = deployed.start_service("bot")
    second.wait_to_say("Another bot is running")
    student = User(api, "Student")
    assert "Hello" in student.say("/start").text
    assert "Connected to Telegram" not in second.output

    wait_for(lambda: deployed.count("classroom_outboxevent WHERE status = 'sent'"), "the reply")
    first.kill()
    assert "/practice" in student.say("/help").text
