"""The command line, and what it says when it cannot go on."""

import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests

from tests.end_to_end.conftest import BANK, RIGHT
from tests.support.waiting import free_port


@pytest.mark.first_start
def test_import_sets_up_a_home_and_versions_what_changed(offline):
    code = offline.import_bank(BANK)
    assert offline.query("SELECT name, join_code FROM classroom_course") == [("Science", code)]

    (offline.folder / "bank.csv").write_text(
        "id,question,answer\nday-night,What causes day and night?,The Earth rotates.\n"
        "ice,በረዶ ለምን ይንሳፈፋል?,በረዶ ከውሃ ይቀላል።\n"
    )
    again = offline.run("import", "bank.csv", "--course", "science")
    assert "1 new, 1 changed, 0 unchanged" in again.stdout
    assert again.stdout.split()[-1] == code
    assert all(f" {offline.url}/{path}" in again.stdout for path in ("invitation/", f"join/{code}"))
    assert "changed  day-night: answers" in again.stdout
    assert "bank.csv, line 3: “በረዶ" in again.stderr
    assert "now: The Earth rotates." in again.stdout
    assert offline.count("classroom_questionversion") == 3

    assert "Science: bank.csv, 1 added, 1 changed" in offline.output_of("imports")
    undone = offline.output_of("imports", "undo", "2")
    assert "1 question is removed.\n1 question is put back." in undone


@pytest.mark.first_start
def test_imports_at_the_same_moment_add_each_question_once(either):
    either.import_bank(BANK)
    before = either.count("classroom_question")
    (either.folder / "cards.txt").write_text("".join(f"term {n}\tsense\n" for n in range(1200)))
    with ThreadPoolExecutor() as pool:
        runs = [pool.submit(either.run, "import", "cards.txt", "--course", "Science") for _ in "ab"]
    assert [run.result().returncode for run in runs] == [0, 0]
    assert either.count("classroom_question") == before + 1200


def test_a_dry_run_shows_the_plan_and_saves_nothing(offline):
    (offline.folder / "quiz.gift").write_text("Name a noble gas. {=neon}\n\nDiscuss.\n")
    result = offline.run("import", "quiz.gift", "--course", "Science", "--dry-run")
    assert "Name a noble gas." in result.stdout
    assert "1 new, 0 changed, 0 unchanged, 1 skipped" in result.stdout
    assert "skipped: quiz.gift, line 3: “Discuss.”: it has no answers" in result.stderr
    assert offline.count("classroom_course") == offline.count("classroom_invitation") == 0


def test_reassign_prints_a_code_only_for_a_course_that_exists(offline):
    offline.import_bank(BANK)
    assert "No course is called" in offline.run("reassign", "Art").stderr
    printed = offline.output_of("reassign", "science").split()
    assert printed[-2] == "/start"
    assert f"{offline.url}/invitation/{printed[-1]}" in printed
    assert offline.count("classroom_invitation WHERE takes_over") == 1


@pytest.mark.first_start
def test_a_bad_bank_names_its_file_and_imports_nothing(offline):
    (offline.folder / "bad.yaml").write_text(f"{BANK}  - id: second\n    question: No answer?\n")
    result = offline.run("import", "bad.yaml", "--course", "Science")
    assert result.returncode == 1
    assert "bad.yaml" in result.stderr
    assert "Traceback" not in result.stderr
    assert not (offline.folder / "home").exists()


@pytest.mark.first_start
def test_grade_needs_no_home_and_loads_no_server(offline):
    (offline.folder / "bank.yaml").write_text(BANK)
    (offline.folder / "answers.csv").write_text(f"question_id,answer\nday-night,{RIGHT}\n")
    arguments = ["grade", "bank.yaml", "answers.csv", "--method", "similarity", "--format", "jsonl"]
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "ownwords", *arguments],
        cwd=offline.folder,
        env=offline.environment,
        capture_output=True,
        text=True,
        check=True,
    )
    assert '"verdict": "correct"' in result.stdout
    imported = {line.split("|")[-1].strip() for line in result.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"django", "celery", "telegram"}
    assert not (offline.folder / "home").exists()


@pytest.mark.first_start
def test_settings_come_from_a_dotenv_file(offline):
    del offline.environment["OWNWORDS_HOME"]
    (offline.folder / ".env").write_text("OWNWORDS_HOME=elsewhere\n")
    offline.environment["XDG_DATA_HOME"] = str(offline.folder / "default")
    offline.output_of("migrate")
    assert (offline.folder / "elsewhere" / "ownwords.sqlite3").exists()


@pytest.mark.parametrize(
    ("command", "settings", "complaint"),
    [
        ("bot", {}, "needs REDIS_URL"),
        ("worker", {}, "needs REDIS_URL"),
        ("serve", {"OWNWORDS_METHOD": "guesswork"}, "unknown method 'guesswork'"),
        ("serve", {"REDIS_URL": "localhost:6379"}, "REDIS_URL must be a URL"),
        ("migrate", {"TELEGRAM_WEBHOOK_SECRET": "s" * 16}, "needs OWNWORDS_PUBLIC_URL"),
        ("migrate", {"OWNWORDS_LANGUAGE": "Klingon"}, "OWNWORDS_LANGUAGE must be"),
        ("erasures list", {}, "There is no data here"),
        ("migrate", {"OWNWORDS_HOME": "/dev/null/home"}, "Set OWNWORDS_HOME"),
        (
            "migrate",
            {"DATABASE_URL": "postgresql://me:hunter2@127.0.0.1:{unused}/db"},
            "Check DATABASE_URL",
        ),
    ],
)
@pytest.mark.first_start
def test_a_bad_setting_is_named(offline, command, settings, complaint):
    settings = {name: value.format(unused=free_port()) for name, value in settings.items()}
    result = offline.run(*command.split(), **settings)
    assert result.returncode == 1
    assert complaint in result.stderr
    assert "Traceback" not in result.stderr
    assert "hunter2" not in result.stderr


def test_serve_names_a_port_that_is_taken(offline):
    with socket.create_server(("127.0.0.1", offline.port)):
        result = offline.run("serve")
    assert result.returncode == 1
    assert f"127.0.0.1:{offline.port}" in result.stderr


def test_one_home_has_one_serve_and_the_sample_can_be_turned_off(offline):
    offline.wait_for_web(offline.start("serve", "--no-sample"))
    assert "already running" in offline.run("serve", "--port", str(free_port())).stderr
    assert requests.get(f"{offline.url}/chat/messages?said=0&heard=0").status_code == 403
    assert offline.count("classroom_course") == 0
