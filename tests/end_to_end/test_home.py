"""What a home keeps for its commands: private files, and where its web server is."""

import os
from pathlib import Path

import pytest

from ownwords.operations import addresses
from tests.end_to_end.conftest import BANK
from tests.support.waiting import free_port


@pytest.fixture
def open_umask():
    usual = os.umask(0)
    yield
    os.umask(usual)


def open_to_others(home):
    return [each.name for each in home.rglob("*") if each.stat().st_mode & 0o077]


@pytest.mark.first_start
def test_a_server_keeps_its_files_private_and_commands_link_to_it(offline, open_umask):
    (home := Path(offline.environment["OWNWORDS_HOME"])).mkdir(0o755)
    port = free_port()
    server = offline.start("serve", "--port", str(port))
    server.wait_to_say("The bot is running")
    assert f"http://127.0.0.1:{port}/invitation/" in server.output
    assert (home / "ownwords.sqlite3-wal").exists()
    assert open_to_others(home) == []

    (home / "backups").mkdir()
    (home / "backups" / "old.zip").touch()
    (home / "notes.txt").touch()
    for each in home.rglob("*"):
        each.chmod(0o755 if each.is_dir() else 0o644)
    (offline.folder / "bank.yaml").write_text(BANK)
    assert f":{port}/join/" in offline.output_of("import", "bank.yaml", "--course", "Science")
    assert open_to_others(home) == ["notes.txt"]


def test_a_running_server_s_address_comes_before_a_later_one_that_stopped(tmp_path):
    first, second = addresses.url_for("0.0.0.0", 8001), addresses.url_for("::", 8002)
    assert addresses.latest(tmp_path) is None
    with addresses.serving(tmp_path, first):
        os.utime(next(tmp_path.glob("addresses/*8001")), (0, 0))
        with addresses.serving(tmp_path, second):
            pass
        assert addresses.latest(tmp_path) == "http://127.0.0.1:8001"
    assert addresses.latest(tmp_path) == "http://[::1]:8002"
    assert addresses.latest(tmp_path, or_stopped=False) is None
