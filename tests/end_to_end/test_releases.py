"""What each release wrote goes through every migration, on both databases, and is then used."""

import json
import sqlite3
import subprocess
import sys
from base64 import b64decode
from collections import deque
from contextlib import closing
from datetime import datetime
from importlib.metadata import version
from urllib.parse import urldefrag, urljoin
from zipfile import ZipFile

import pytest
import time_machine
from bs4 import BeautifulSoup

from bot.messages.parts import Message
from classroom.models import Identity, OutboxEvent, Person, Submission
from tests.end_to_end.test_backups import RELEASES, altered, contents, put_in_place
from tests.releases.write import BANK_COURSE
from tests.scenarios.drivers import Dashboard
from tests.support import tabs
from tests.support.chat import Member, open_school
from tests.support.databases import connected_to
from tests.support.installation import ROOT, Installation
from tests.support.small_school import MODEL_ANSWER, QUESTION, ZED

RENAMED = {
    "classroom_arrangement": "classroom_accommodation",
    "classroom_errand": "classroom_job",
    "classroom_listing": "classroom_coursequestion",
    "classroom_memory": "classroom_practicecard",
    "classroom_parcel": "classroom_webhookupdate",
    "classroom_ticket": "classroom_signinlink",
    "lti_account": "lti_lmsuser",
    "portal_account": "portal_credentials",
    "portal_attempt": "portal_throttlehit",
}
# The columns that a migration means to rewrite. Buttons that a chat was holding may expire.
REWRITTEN = {("classroom_identity", "conversation")}
# This release's own backup has no migration to go through, and is moved in `test_backups`.
CASES = [
    pytest.param(release, source, id=f"{release.name} {source}")
    for release in RELEASES
    for source in ("database", "backup in SQLite", "backup in PostgreSQL")
    if source == "database" or release.name != version("ownwords")
]


@pytest.fixture
def upgraded(request, release, source, tmp_path):
    """An installation that holds the release's school, with one message that carries a file."""
    is_postgres = source == "backup in PostgreSQL"
    url = request.getfixturevalue("postgres").new_database() if is_postgres else ""
    installation = Installation(tmp_path, DATABASE_URL=url)
    event = message_with_a_file(release)
    if source == "database":
        with closing(sqlite3.connect(put_in_place(release, installation))) as database, database:
            database.execute(
                "UPDATE classroom_outboxevent SET kind = ?, payload = ?, message = ? WHERE id = 1",
                [event["kind"], json.dumps(event["payload"]), json.dumps(event["message"])],
            )
    else:
        backup = altered(
            release / "backup.zip",
            tmp_path / "old.zip",
            "tables/classroom_outboxevent.jsonl",
            lambda lines: json.dumps(event).encode() + b"\n" + lines.partition(b"\n")[2],
        )
        installation.output_of("restore", backup)
    installation.database_url = url or f"sqlite:///{tmp_path}/home/ownwords.sqlite3"
    return installation


def message_with_a_file(release):
    """The teacher's first message, made to carry their export as that release would have."""
    tables = contents(release / "backup.zip")[0]
    job = "errand" if "classroom_errand" in tables else "job"
    first, export = tables["classroom_outboxevent"][0], tables[f"classroom_{job}"][-1]
    message = first["message"] | {"document": {"name": "answers.csv", job: export["id"]}}
    return first | {"kind": f"{job}_done", "payload": {job: export["id"]}, "message": message}


def holds(now, was):
    """Whether all of an old value is still there. A migration may add keys."""
    if isinstance(was, dict) and isinstance(now, dict):
        return all(name in now and holds(now[name], value) for name, value in was.items())
    return now == was


def losses(before, after):
    """Each old value that is missing or different, and each table with other rows than it had."""
    for table, rows in before.items():
        kept = after[RENAMED.get(table, table)]
        if len(kept) != len(rows):
            yield table, len(rows), len(kept)
        for was, now in zip(rows, kept, strict=False):
            for column, value in was.items():
                if (table, column) not in REWRITTEN and not holds(now, {column: value}):
                    yield table, column, value, now.get(column)


def walk(client, start):
    """Follow every link and picture from a page. Returns what each address showed."""
    shown, waiting = {}, deque([start])
    while waiting:
        if (url := waiting.popleft()) in shown:
            continue
        response = client.get(url, follow=True)
        assert response.status_code == 200, url
        is_page = response["Content-Type"].startswith("text/html")
        page = BeautifulSoup(response.getvalue() if is_page else "", "lxml")
        shown[url] = tabs.words_of(page)
        for link in page.select("a[href], img[src]"):
            target = urldefrag(urljoin(url, link.get("href") or link["src"])).url
            # A link with a query is a filter or a further page of one that is walked anyway.
            if target.startswith("/") and "?" not in target and "/static/" not in target:
                waiting.append(target)
    return shown


def chat_in_a_browser(person):
    """Their stored Telegram chat, as the browser's would show it."""
    person.identities.filter(channel="browser").delete()
    identity = person.identities.get(channel="telegram")
    OutboxEvent.objects.filter(recipient=identity).update(channel="browser")
    Identity.objects.filter(id=identity.id).update(channel="browser")
    client = tabs.signed_in(person)
    html = client.get("/chat/messages", {"said": 0, "heard": 0}).json()["html"]
    return client, BeautifulSoup(html, "lxml")


@pytest.mark.parametrize(("release", "source"), CASES)
def test_a_release_s_school_comes_through_whole_and_goes_on(release, upgraded, django_db_blocker):
    # This also upgrades a database, and reads the columns that a migration cannot see inside.
    reading = [sys.executable, "-m", "tests.releases.read"]
    subprocess.check_output(reading, cwd=ROOT, env=upgraded.environment)
    upgraded.output_of("backup", "new.zip")
    before, after = (
        contents(each)[0] for each in (release / "backup.zip", upgraded.folder / "new.zip")
    )
    # The first message is the one that was given a file, and is checked by fetching that.
    del before["classroom_outboxevent"][0], after["classroom_outboxevent"][0]
    assert list(losses(before, after)) == []

    # The database holds the bank's questions as that release understood them.
    plan = upgraded.output_of("import", release / "bank.yaml", "--course", BANK_COURSE, "--dry-run")
    assert ": 0 new, 0 changed, " in plan
    assert " unchanged, 0 skipped" in plan

    with ZipFile(release / "backup.zip") as backup:
        written_at = datetime.fromisoformat(json.loads(backup.read("manifest.json"))["made_at"])
    with (
        django_db_blocker.unblock(),
        connected_to(upgraded.database_url),
        time_machine.travel(written_at),
        open_school(first_id=1000) as school,
    ):
        teacher, zed, ada = Person.objects.order_by("id")[:3]
        pages = " ".join(walk(tabs.signed_in(teacher), "/courses").values())
        for expected in (QUESTION, MODEL_ANSWER, ZED["name"], "Ada Ångström"):
            assert expected in pages
        assert QUESTION in " ".join(walk(tabs.signed_in(zed), "/work").values())

        # Ada has an attempt left at the open quiz, and the link under its old post still works.
        student = Member(school, ada.identities.get(channel="telegram"))
        post = Message.model_validate(OutboxEvent.objects.get(kind="posted").message)
        student.tap(post, "Answer privately")
        assert student.say(MODEL_ANSWER).text.startswith("1/1")
        answer = Submission.objects.latest("id")
        marker = Member(school, teacher.identities.get(channel="telegram"))
        Dashboard(marker, answer.exercise.item.quiz.course).mark(answer, 0.5, "Where to?").make()
        assert any("0.5/1" in each.text and "Where to?" in each.text for each in student.heard)

        client, chat = chat_in_a_browser(teacher)
        export = before.get("classroom_errand", before.get("classroom_job"))[-1]
        assert client.get(chat.select_one("a.document")["href"]).getvalue() == b64decode(
            export["file"]
        )
        client, chat = chat_in_a_browser(zed)
        assert "Inventive." in chat.text
        assert ZED["practice answer"] in chat.text
        picture = client.get(chat.select_one("img")["src"]).getvalue()
        assert picture == b64decode(before["classroom_picture"][0]["data"])
