"""Real processes, speaking HTTP to a Bot API server on loopback."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.bot_api import TOKEN
from tests.support.installation import COMPOSE, Installation
from tests.support.programs import CHROMIUM
from tests.support.servers import Redis
from tests.support.waiting import PATIENCE_SECONDS

BANK = """
questions:
  - id: day-night
    question: What causes day and night?
    answers: [The Earth spins on its axis.]
"""
RIGHT = "The Earth spins on its axis."
WRONG = "Bananas are yellow."


@pytest.fixture
def redis():
    server = Redis(COMPOSE["redis"]["command"][1:])
    server.start()
    yield server
    server.kill()


@pytest.fixture(scope="session")
def empty_tables(tmp_path_factory):
    installation = Installation(tmp_path_factory.mktemp("migrated"))
    installation.output_of("migrate")
    return installation.folder / "home"


@pytest.fixture
def is_first_start(request):
    """Migrating takes seconds, so a test starts with the tables made unless it says otherwise."""
    return request.node.get_closest_marker("first_start") is not None


@pytest.fixture
def folder(request, tmp_path, is_first_start):
    if not is_first_start:
        shutil.copytree(request.getfixturevalue("empty_tables"), tmp_path / "home")
    return tmp_path


@pytest.fixture
def offline(folder):
    """With no token."""
    with Installation(folder) as installation:
        yield installation


@pytest.fixture
def embedded(folder, api):
    with Installation(folder, TELEGRAM_BOT_TOKEN=TOKEN, TELEGRAM_API_URL=api.url) as installation:
        yield installation


@pytest.fixture
def deployed(request, tmp_path, api, postgres, redis, is_first_start):
    tables = "template1" if is_first_start else request.getfixturevalue("migrated")
    with Installation(
        tmp_path,
        TELEGRAM_BOT_TOKEN=TOKEN,
        TELEGRAM_API_URL=api.url,
        DATABASE_URL=postgres.new_database(copy_of=tables),
        REDIS_URL=redis.url,
    ) as installation:
        yield installation


@pytest.fixture(params=["embedded", "deployed"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def visit(monkeypatch):
    """Opens an address in a browser of its own. A script's error or a blocked load fails."""
    program, problems = CHROMIUM.require(), []
    for folder in CHROMIUM.libraries:
        monkeypatch.setenv("LD_LIBRARY_PATH", str(folder), prepend=":")
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)

    def open_page(url, viewport=chromium.PHONE, **options):
        context = browser.new_context(viewport=viewport, **options)
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        context.on("weberror", lambda fault: problems.append(fault.error))
        context.on("console", lambda said: "Security" in said.text and problems.append(said.text))
        context.on("dialog", lambda dialog: dialog.accept())
        opened = context.new_page()
        opened.goto(url)
        return opened

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-quic"])
        yield open_page
        browser.close()
    assert problems == []


@pytest.fixture
def page(visit):
    return visit("about:blank")
