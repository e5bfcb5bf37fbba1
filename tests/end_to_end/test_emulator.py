"""A smoke test against a Bot API that someone else wrote, and so free of our own assumptions."""

import json
import sys
import time
from pathlib import Path

import requests

from tests.end_to_end.conftest import BANK, RIGHT
from tests.support.bot_api import TOKEN
from tests.support.installation import Process
from tests.support.waiting import free_port, is_listening, wait_for


def test_the_independent_emulator_accepts_every_call(offline):
    port, journal = free_port(), offline.folder / "journal.jsonl"
    program = Path(sys.executable).with_name("lo-bot-api-emulator")
    emulator = Process(
        [program, "--port", str(port), "--enable-control", "--journal", journal],
        offline.folder / "emulator.log",
    )
    offline.processes.append(emulator)
    url = f"http://127.0.0.1:{port}"
    offline.environment.update(TELEGRAM_BOT_TOKEN=TOKEN, TELEGRAM_API_URL=url)
    code = offline.import_bank(BANK)
    emulator.wait_until(lambda: is_listening(port), "the emulator listened")
    offline.start_all()

    for number, text in enumerate([f"/start {code}", "/practice", RIGHT], start=1):
        message = {
            "message_id": number,
            "date": int(time.time()),
            "chat": {"id": 42, "type": "private"},
            "from": {"id": 42, "is_bot": False, "first_name": "Student"},
            "text": text,
        }
        body = {"token": TOKEN, "update": {"message": message}}
        requests.post(f"{url}/__fixture/updates", json=body).raise_for_status()

    # The emulator keeps no text, so the mark is read from the database.
    wait_for(lambda: offline.count("classroom_outboxevent WHERE status = 'sent'") == 3, "replies")
    assert offline.query("SELECT marks, max_marks FROM classroom_grade") == [(1, 1)]
    calls = [call for call in map(json.loads, journal.read_text().splitlines()) if "method" in call]
    assert {call["status"] for call in calls} == {200}
    assert sum(call["method"] == "sendMessage" for call in calls) == 3
