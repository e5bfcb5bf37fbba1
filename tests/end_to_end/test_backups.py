"""Backing up, restoring, moving between databases, and opening what earlier releases wrote."""

import gzip
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.apps import apps

from tests.releases.write import BANK
from tests.support.installation import ROOT, Installation
from tests.support.small_school import ZED
from tests.support.telegram_users import User

RELEASES = sorted(each.parent for each in (ROOT / "tests" / "releases").glob("*/backup.zip"))


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """A school as this checkout writes it."""
    folder = tmp_path_factory.mktemp("written") / "school"
    subprocess.run([sys.executable, "-m", "tests.releases.write", folder], cwd=ROOT, check=True)
    return folder


def contents(backup):
    with ZipFile(backup) as archive:
        manifest = json.loads(archive.read("manifest.json"))
        tables = {
            name: [json.loads(line) for line in archive.open(f"tables/{name}.jsonl")]
            for name in manifest["tables"]
        }
        return tables, manifest["tables"], archive.read("secret-key")


def altered(backup, path, name, change):
    with ZipFile(backup) as old, ZipFile(path, "w") as new:
        for each in old.namelist():
            new.writestr(each, change(old.read(each)) if each == name else old.read(each))
    return path


def put_in_place(release, installation):
    home = Path(installation.environment["OWNWORDS_HOME"])
    home.mkdir()
    database = home / "ownwords.sqlite3"
    database.write_bytes(gzip.decompress((release / "ownwords.sqlite3.gz").read_bytes()))
    return database


def dump(database):
    with closing(sqlite3.connect(database)) as opened:
        tables = [m._meta.db_table for m in apps.get_models(include_auto_created=True)]
        return {name: set(opened.execute(f"SELECT * FROM {name}")) for name in tables}


@pytest.mark.first_start
def test_every_table_moves_to_postgresql_and_back_unchanged(written, deployed, api, tmp_path):
    first = Installation(tmp_path, OWNWORDS_HOME=str(tmp_path / "first"))
    original = dump(put_in_place(written, first))
    assert [name for name, rows in original.items() if not rows] == []

    deployed.output_of("migrate")
    deployed.output_of("restore", written / "backup.zip")
    deployed.output_of("backup", "moved.zip")
    assert contents(tmp_path / "moved.zip") == contents(written / "backup.zip")
    assert (tmp_path / "moved.zip").stat().st_mode & 0o077 == 0

    back = Installation(tmp_path, OWNWORDS_HOME=str(tmp_path / "back"))
    back.output_of("restore", "moved.zip")
    returned = dump(tmp_path / "back" / "ownwords.sqlite3")
    for name in ("classroom_picture", "classroom_submission", "lti_signingkey", "django_session"):
        assert returned[name] == original[name]
    back.output_of("backup", "back.zip")
    assert contents(tmp_path / "back.zip") == contents(written / "backup.zip")

    # The moved school goes on, and can be backed up but not replaced while it does.
    deployed.start_all()
    student = User(api, "Newcomer")
    student.say(
        f"/start {deployed.query('SELECT join_code FROM classroom_course ORDER BY id')[0][0]}"
    )
    student.say("/practice")
    assert student.say("It is less dense.").text.startswith("1/1")
    deployed.output_of("backup", "live.zip")
    assert "Stop every process" in deployed.run("restore", "live.zip", "--replace").stderr


@pytest.mark.first_start
def test_a_restore_that_is_refused_or_fails_changes_nothing(written, offline, tmp_path):
    database = put_in_place(written, offline)
    before, good = dump(database), written / "backup.zip"
    (cut := tmp_path / "cut.zip").write_bytes(good.read_bytes()[:5000])
    later = altered(
        good, tmp_path / "later.zip", "manifest.json", lambda m: m.replace(b"0001", b"9999")
    )
    short = altered(good, tmp_path / "short.zip", "tables/lti_cell.jsonl", lambda _: b"")
    for arguments, complaint in [
        (["restore", good], "add --replace"),
        (["restore", cut, "--replace"], "is damaged"),
        (["restore", later, "--replace"], "a later release"),
        (["restore", short, "--replace"], "nothing was changed"),
        (["backup", cut], "already exists"),
    ]:
        result = offline.run(*arguments)
        assert result.returncode == 1
        assert complaint in result.stderr
        assert dump(database) == before

    offline.import_bank((written / "bank.yaml").read_text(), "Later")
    saved = offline.output_of("restore", good, "--replace").splitlines()[0].split()[-1]
    assert dump(database) == before
    assert b"Later" in ZipFile(saved).read("tables/classroom_course.jsonl")

    database.write_bytes(b"What a failing disk left. " * 200)
    assert f"{database} is damaged. Move it" in offline.run("restore", good, "--replace").stderr


@pytest.mark.first_start
def test_an_upgrade_backs_up_first_and_is_not_run_backwards(written, offline, postgres, tmp_path):
    database = put_in_place(written, offline)
    with closing(sqlite3.connect(database, isolation_level=None)) as earlier:
        earlier.execute("DROP TABLE privacy_erasure")
        earlier.execute("DELETE FROM django_migrations WHERE app = 'privacy'")
        assert "backed up in" in offline.run("migrate").stderr
        assert offline.count("privacy_erasure") == 0
        (saved,) = (tmp_path / "home" / "backups").iterdir()
        assert "privacy_erasure" not in contents(saved)[0]

        earlier.execute("UPDATE django_migrations SET name = '9999_later' WHERE app = 'privacy'")
        assert "A later release" in offline.run("migrate").stderr

    elsewhere = Installation(tmp_path, DATABASE_URL=postgres.new_database())
    elsewhere.output_of("restore", saved)
    assert (elsewhere.count("classroom_submission"), elsewhere.count("privacy_erasure")) == (4, 0)


@pytest.mark.parametrize("release", RELEASES, ids=lambda each: each.name)
@pytest.mark.first_start
def test_each_release_s_school_goes_on(release, embedded, api):
    api.is_paced = False
    put_in_place(release, embedded)
    embedded.start_all()
    student = User(api, "Newcomer")
    code = embedded.query("SELECT join_code FROM classroom_course ORDER BY id")[0][0]
    student.say(f"/start {code}")
    assert student.say("/practice").photo
    # The instructor's mark, from that release, still holds for the same words.
    assert student.say(ZED["practice answer"]).text.startswith("1/1")


def test_this_release_has_its_files_and_its_bank_uses_every_field():
    assert version("ownwords") in [each.name for each in RELEASES]
    records = [*BANK, *BANK[0].points, *BANK[0].wrong]
    for kind in set(map(type, records)):
        used = {name for each in records if type(each) is kind for name in each.model_fields_set}
        assert used == set(kind.model_fields)


def test_what_only_sqlite_could_hold_is_restored_into_postgresql(postgres, tmp_path):
    old = Installation(tmp_path, OWNWORDS_HOME=str(tmp_path / "old"))
    put_in_place(RELEASES[0], old)
    old.change("UPDATE classroom_person SET name = name || char(0)")
    old.change(r"UPDATE classroom_questionversion SET data = replace(data, 'ice', 'ice\u0000')")
    old.change(r"""UPDATE classroom_identity SET conversation = '{"\u0000": "\ud800"}'""")
    old.output_of("backup", "old.zip")
    moved = Installation(tmp_path, DATABASE_URL=postgres.new_database())
    moved.output_of("restore", "old.zip")
    assert moved.count(f"classroom_person WHERE name = '{ZED['name']}\ufffd'") == 1
    assert moved.count("classroom_questionversion WHERE data->>'question' LIKE '%ice\ufffd%'") > 0
