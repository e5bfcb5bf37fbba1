"""Installed outside the checkout, it has everything that it needs."""

import shutil
import subprocess
import sys

import pytest
import requests

from tests.end_to_end.conftest import BANK, RIGHT
from tests.support.installation import ROOT
from tests.support.telegram_users import User


def uv(*arguments):
    program = shutil.which("uv") or pytest.skip("uv is not on PATH: use scripts/test")
    subprocess.run([program, "--quiet", *arguments], check=True)


def wheel(folder):
    # By way of the source distribution, which must therefore be complete too.
    uv("build", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(_):
    if not (ROOT / ".git").exists() or not shutil.which("git"):
        pytest.skip("Installing from git is tested only in a clone, with git on PATH.")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
@pytest.mark.first_start
def test_an_installed_copy_serves_the_page_and_marks_an_answer(source, embedded, api, tmp_path):
    environment = tmp_path / "environment"
    uv("venv", "--python", sys.executable, environment)
    uv("pip", "install", "--python", environment, source(tmp_path / "dist"))
    embedded.program = environment / "bin" / "ownwords"

    code = embedded.import_bank(BANK)
    embedded.start_all()
    student = User(api, "Student")
    student.say(f"/start {code}")
    student.say("/practice")
    assert student.say(RIGHT).text.startswith("1/1")
    assert "Sample course" in requests.get(embedded.url).text
    assert "fetch(" in requests.get(f"{embedded.url}/static/portal/chat.js").text
