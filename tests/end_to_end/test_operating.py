"""The doctor, stopping gracefully, erasure by the operator, and an outbound proxy."""

import json
import signal
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psycopg
import pytest
import requests

from portal.lti import calls
from tests.end_to_end.conftest import BANK, RIGHT, WRONG
from tests.support.bot_api import TOKEN
from tests.support.language_model import LanguageModel
from tests.support.telegram_users import MARK, User
from tests.support.waiting import free_port, wait_for


def examine(installation, *options, **settings):
    """The exit code, and each check's state and finding."""
    result = installation.run("doctor", *options, **settings)
    lines = result.stdout.splitlines()
    assert len(lines) == 9, result.stderr
    return result.returncode, {each[6:18].strip(): (each[:6].strip(), each[18:]) for each in lines}


def seated(api, code):
    student = User(api, "Student")
    student.say(f"/start {code}")
    student.say("/practice")
    return student


@pytest.mark.first_start
def test_the_doctor_names_every_fix_and_no_secret(embedded):
    nowhere = f"127.0.0.1:{free_port()}"
    code, found = examine(
        embedded,
        TELEGRAM_BOT_TOKEN="1:hunter2",
        DATABASE_URL=f"postgresql://me:hunter2@{nowhere}/school",
        REDIS_URL=f"redis://:hunter2@{nowhere}/0",
        OWNWORDS_PUBLIC_URL=f"http://{nowhere}",
        OWNWORDS_METHOD="guessing",
    )
    assert code == 1
    assert "hunter2" not in str(found)
    for check, fix in {
        "token": "@BotFather",
        "database": "DATABASE_URL",
        "broker": "REDIS_URL",
        "model": "OWNWORDS_METHOD",
        "public URL": "OWNWORDS_PUBLIC_URL",
    }.items():
        assert found[check][0] == "FAIL"
        assert fix in found[check][1]
    assert found["bot"][0] == found["workers"][0] == "skip"


def test_a_deployment_passes_the_doctor_and_finishes_its_work_when_stopped(deployed, api):
    api.is_paced = False
    code = deployed.import_bank(BANK)
    deployed.environment.update(OWNWORDS_PUBLIC_URL=deployed.url, OWNWORDS_METRICS_TOKEN="m" * 16)
    worker, web = deployed.start_service("worker"), deployed.start_service("web")
    bot = deployed.start_bot()
    deployed.wait_for_web(web)
    with LanguageModel() as model:
        status, found = examine(deployed, "--wait", "100", **model.environment)
    assert (status, {state for state, _ in found.values()}) == (0, {"ok"})
    assert "A worker graded an answer, with similarity" in found["model"][1]

    headers = {"Authorization": f"Bearer {'m' * 16}"}
    assert "ownwords_failures" in requests.get(f"{deployed.url}/metrics", headers=headers).text
    student, pages = seated(api, code), []

    def visit():
        pages.append(requests.get(f"{deployed.url}/lti/keys"))

    def stop_while_sending(sent):
        if MARK.match(sent.text):
            bot.signal(signal.SIGTERM)
            time.sleep(1)

    api.on_sent = stop_while_sending
    with psycopg.connect(deployed.environment["DATABASE_URL"]) as database:
        # Hold a worker before it saves its grade, and the web server in the middle of a request.
        database.execute("LOCK TABLE classroom_grade IN SHARE MODE; LOCK TABLE lti_signingkey")
        student.send(RIGHT)
        (request := threading.Thread(target=visit)).start()
        wait_for(lambda: deployed.count("pg_locks WHERE NOT granted") >= 2, "both to block")
        worker.signal(signal.SIGTERM)
        web.signal(signal.SIGTERM)
        time.sleep(1)
    request.join()
    assert pages[0].json()["keys"]
    assert [each.wait_to_exit() for each in (worker, web, bot)] == [0, 0, 0]
    assert deployed.query("SELECT status, tries FROM classroom_submission") == [("graded", 1)]
    assert deployed.count("classroom_outboxevent WHERE status != 'sent'") == 0
    assert student.marks == ["1/1"]
    assert not any(
        each in process.output for each in (TOKEN, RIGHT) for process in deployed.processes
    )

    status, found = examine(deployed, "--wait", "1")
    failed = {check for check, (state, _) in found.items() if state == "FAIL"}
    assert (status, failed) == (1, {"bot", "workers", "public URL"})
    assert "Start `ownwords bot`" in found["bot"][1]
    assert "Start `ownwords worker`" in found["workers"][1]


def test_a_student_gets_a_copy_and_is_erased_once_the_operator_approves(embedded, api, tmp_path):
    api.is_paced = False
    code = embedded.import_bank(BANK)
    server = embedded.start_all()
    student = seated(api, code)
    student.say(WRONG)
    offer = student.say("/mydata")
    student.tap(offer, "Send me a copy")
    assert json.loads(api.documents[0])["answers"][0]["answer"] == WRONG

    def is_on_disk():
        files = (tmp_path / "home").glob("ownwords.sqlite3*")
        return any(WRONG.encode() in each.read_bytes() for each in files)

    assert is_on_disk()

    embedded.change("UPDATE classroom_membership SET role = 'removed'")
    student.tap(student.tap(offer, "Erase my data…"), "Yes, erase it")
    hurry = "UPDATE privacy_erasure SET due_at = asked_at WHERE due_at IS NOT NULL"
    embedded.change(hurry)
    wait_for(lambda: not embedded.count("classroom_submission"), "the practice to be erased")
    listed = embedded.output_of("erasures", "list")
    assert "'Student' in 'Science'  (was removed from a course)" in listed
    embedded.output_of("erasures", "approve", listed.split()[0])
    assert "approved" in student.read().text
    embedded.change(hurry)
    wait_for(lambda: not embedded.count("classroom_person"), "the rest to be erased")
    wait_for(lambda: not is_on_disk(), "the answer to leave the database's files")

    assert examine(embedded)[0] == 0
    assert server.stop() == 0


@pytest.fixture
def proxy(monkeypatch):
    """An outbound proxy that notes where each client wanted to go, and goes nowhere."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_CONNECT(self):
            asked.append(self.path)
            self.send_error(403)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        for name in ("https_proxy", "all_proxy", "ALL_PROXY", "no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("HTTPS_PROXY", f"http://127.0.0.1:{server.server_port}")
        yield asked
        server.shutdown()


def test_telegram_an_lms_and_the_model_s_download_go_through_a_proxy(proxy, embedded, tmp_path):
    telegram, lms, hub = (f"127.0.0.1:{free_port()}" for _ in range(3))
    embedded.environment.update(TELEGRAM_API_URL=f"https://{telegram}")
    server = embedded.start("serve")
    embedded.environment.update(
        OWNWORDS_METHOD="default",
        OWNWORDS_MODEL_DIR="",
        OWNWORDS_CACHE=str(tmp_path / "cache"),
        TELEGRAM_BOT_TOKEN="",
        HF_HUB_OFFLINE="0",
        HF_ENDPOINT=f"https://{hub}",
    )
    embedded.start("doctor")
    with pytest.raises(calls.Unavailable, match="ProxyError"):
        calls.call("GET", f"https://{lms}/keys")
    server.wait_until(lambda: {telegram, lms, hub} <= set(proxy), "all three to ask the proxy")
