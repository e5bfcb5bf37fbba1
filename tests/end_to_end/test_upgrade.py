"""What the migrations make of a database from release 0.1.0."""

import json
import sqlite3
from contextlib import closing
from importlib import import_module

import pytest

from classroom.models.answers import GRADE_JSON
from grading import Question, Status
from tests.end_to_end.test_backups import put_in_place
from tests.support.installation import ROOT

pytestmark = pytest.mark.first_start

RELEASE = ROOT / "tests" / "releases" / "0.1.0"
MARKS = (
    "SELECT id, marks, grade_id FROM classroom_submission ORDER BY id",
    "SELECT id, marks, max_marks FROM classroom_grade ORDER BY id",
    "SELECT id, marks, replaced FROM classroom_mark ORDER BY id",
)
VERSIONS = "SELECT data FROM classroom_questionversion ORDER BY id"
# Each was plain prose to that release, and looks like notation to this one.
ODD = [
    {"answers": ["any two of: light; water; air"]},
    {"answers": ["any five of: light"]},
    {"answers": ["points:"]},
    {"answers": ["IGNORE references to pH"]},
    {"answers": ["• heat (1)\n• light (1)\n[max 9]"], "marks": 0.5},
    {"answers": ["E"], "question": "Which?\nA) one\nB) two"},
    {"answers": ["9^9^9", "(((", "?"], "question": "Simplify. (3 marks)"},
    {"answers": ["; ".join(["x"] * 2700)], "marks": 1000},
    {"answers": [], "points": [{"id": "a", "text": "[2 marks]", "weight": 0.25}], "marks": 3},
]


def rows(installation, sql):
    return [tuple(row) for row in installation.query(sql)]


def versions(installation):
    found = (data for (data,) in installation.query(VERSIONS))
    return [json.loads(data) if isinstance(data, str) else data for data in found]


@pytest.fixture
def old(offline):
    with closing(sqlite3.connect(put_in_place(RELEASE, offline), isolation_level=None)) as database:
        yield database


def test_a_class_list_keeps_its_rows_apart_from_its_names(old, offline):
    row = "1041,Ann Lee,,2011-03-04"
    old.execute("UPDATE classroom_rosterentry SET name = ?", [row])
    offline.output_of("migrate")
    assert set(rows(offline, "SELECT name, pasted FROM classroom_rosterentry")) == {
        ("Ann Lee", row)
    }


def test_every_key_is_stored_and_no_mark_or_worth_moves(old, offline):
    for odd in ODD:
        old.execute(
            "INSERT INTO classroom_questionversion (data, created_at, question_id) "
            "SELECT json_patch(data, ?), created_at, 1 FROM classroom_questionversion WHERE id = 1",
            [json.dumps(odd)],
        )
    marks, before = [rows(offline, sql) for sql in MARKS], versions(offline)
    offline.output_of("migrate")

    assert [rows(offline, sql) for sql in MARKS] == marks
    for was, now in zip(before, versions(offline), strict=True):
        assert now.items() >= was.items()
        assert "key" in now
        question = Question.model_validate(now)
        assert (question.detail, question.marks) == ("all", was["marks"])


def test_a_key_that_cannot_be_read_is_kept_as_prose(old, offline):
    as_prose = import_module("classroom.migrations.0005_stored_keys")._as_prose
    for data in versions(offline):
        question = Question.model_validate(data | {"key": as_prose(data)})
        assert question.key.models == question.answers
        assert [each.text for each in question.key.listed] == [p.text for p in question.points]


def test_an_invented_point_becomes_a_share_and_a_kept_mark_stops_teaching(old, offline):
    (data,) = old.execute("SELECT data FROM classroom_grade WHERE id = 2").fetchone()
    data = json.loads(data)
    part = {"id": "1-part", "text": "part of the answer", "status": "matched", "evidence": [[0, 7]]}
    data["points"].insert(0, part)
    old.execute("UPDATE classroom_grade SET data = ? WHERE id = 2", [json.dumps(data)])
    old.execute("UPDATE classroom_review SET reason = 3, proposed = 0")
    old.execute("UPDATE classroom_mark SET replaced = marks")
    offline.output_of("migrate")

    [(data,)] = offline.query("SELECT data FROM classroom_grade WHERE id = 2")
    [point] = GRADE_JSON.validate_json(data).points
    assert (point.status, point.share, point.evidence) == (Status.MATCHED, 0.5, ((0, 7),))
    standing = (
        "SELECT teaches, source FROM classroom_mark m "
        "JOIN classroom_submission s ON s.id = submission_id ORDER BY m.id"
    )
    assert rows(offline, standing) == [(True, "instructor"), (False, "kept")]
    assert not offline.query(
        """SELECT 1 FROM classroom_identity WHERE conversation LIKE '%"card"%'"""
    )


def test_a_waiting_preview_asks_for_its_file_again_and_a_finished_import_is_told(old, offline):
    counts = {"new": 1, "changed": 0, "unchanged": 0}
    for kind, result in (("read_bank", {"questions": [], "new": []}), ("import_bank", counts)):
        old.execute(
            "INSERT INTO classroom_errand (kind, person_id, course_id, arguments, file, result, "
            "error, tries, created_at, enqueued_at, claimed_until, done_at) "
            "VALUES (?, 1, 1, '{}', '', ?, '', 1, ?, ?, ?, ?)",
            [kind, json.dumps(result), *["2100-01-01 00:00:00"] * 4],
        )
    offline.output_of("migrate")

    latest = "SELECT result, error FROM classroom_job ORDER BY id DESC LIMIT 2"
    (imported, _), (previewed, error) = rows(offline, latest)
    assert json.loads(imported) == counts | {"questions": [], "is_pasted": False}
    assert previewed is None
    assert "send the file again" in error


def test_no_id_of_a_deleted_row_is_given_out_again(old, offline):
    marks = "SELECT name, seq FROM sqlite_sequence WHERE name LIKE 'classroom%'"
    old.execute("UPDATE sqlite_sequence SET seq = 5000 WHERE name LIKE 'classroom%'")
    names = {name for name, _last in rows(offline, marks)}
    offline.output_of("migrate")
    after = {name: last for name, last in rows(offline, marks) if name in names}
    assert {"classroom_person", "classroom_identity", "classroom_course"} <= after.keys()
    assert min(after.values()) >= 5000


def test_the_names_and_answers_in_stored_messages_are_known_by_their_owners(old, offline):
    offline.output_of("migrate")
    found = "SELECT DISTINCT person_id FROM privacy_mention WHERE answer_id IS NOT NULL ORDER BY 1"
    assert rows(offline, found) == [(2,), (3,)]


def test_a_zone_typed_as_est_gains_its_summer_time_and_moves_no_quiz(old, offline):
    old.execute("UPDATE classroom_course SET time_zone = iif(id = 1, 'EST', 'Etc/GMT+5')")
    dates = "SELECT opens_at, closes_at FROM classroom_quiz ORDER BY id"
    before = rows(offline, dates)
    offline.output_of("migrate")
    first, *others = rows(offline, "SELECT time_zone FROM classroom_course ORDER BY id")
    assert (first, set(others)) == (("America/New_York",), {("Etc/GMT+5",)})
    assert rows(offline, dates) == before
