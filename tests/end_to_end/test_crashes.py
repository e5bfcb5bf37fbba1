"""A crash may repeat a message, but it never loses an answer or counts one twice."""

from dataclasses import replace

import pytest

from benchmarks.faults import audit
from tests.end_to_end.conftest import BANK, RIGHT, WRONG
from tests.support.benchmarks import run_benchmark, write_dataset
from tests.support.programs import POSTGRES, REDIS
from tests.support.telegram_users import MARK, User
from tests.support.waiting import wait_for

SOUND = audit.Stored((1, "message"), RIGHT, marks=1, grades=(1,), announced=1)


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


def test_forty_students_are_marked_though_the_server_is_killed_twice(embedded, api):
    code = embedded.import_bank(BANK)
    first = embedded.start_all()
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
        second = embedded.start("serve")
        api.on_sent = lambda sent: MARK.match(sent.text) and second.kill()
    assert second.wait_to_exit() == -9
    assert marked_before < sum(len(student.marks) for student in students)

    embedded.start_bot()
    assert_each_marked_once(embedded, students)


def test_a_deployment_loses_nothing_to_a_fault_of_each_kind(tmp_path):
    # The benchmark starts its own, in a process that cannot skip this test.
    REDIS.require()
    POSTGRES.require()
    write_dataset(tmp_path)
    output = run_benchmark("faults", tmp_path, "--answers=80", "--faults=0", "--brief")
    assert "80 answers from 20 students, and 17 faults of 17 kinds" in output
    assert "Failures that an instructor saw and retried: 1" in output


@pytest.mark.parametrize(
    ("stored", "told", "in_lms"),
    [
        ([], 1, 1),
        ([SOUND, SOUND], 1, 1),
        ([SOUND, replace(SOUND, key=(1, "another"))], 1, 1),
        ([replace(SOUND, marks=None)], 1, 1),
        ([replace(SOUND, grades=(1, 1))], 1, 1),
        ([replace(SOUND, announced=2)], 1, 1),
        ([SOUND], None, 1),
        ([SOUND], 0, 1),
        ([SOUND], 1, 2),
    ],
)
def test_that_benchmark_s_audit_finds_what_is_lost_doubled_or_wrong(stored, told, in_lms):
    given = [audit.Given(SOUND.key, RIGHT, deserved=1, told=told)]
    assert len([*audit.check_answers(given, stored), *audit.check_lms(given, {1: in_lms})]) == 1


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

    # After losing the database once, it still stops cleanly.
    deployed.query(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
        "WHERE datname = current_database() AND pid != pg_backend_pid()"
    )
    second.wait_until(lambda: second.output.count("The bot is running") > 1, "it started over")
    assert second.stop() == 0
