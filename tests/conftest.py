"""What every test shares."""

import os
from collections import Counter

import pytest
from django.core.management import call_command

from grading.intent import prepare_intent
from tests.support.bot_api import BotApi
from tests.support.databases import connected_to
from tests.support.programs import PROGRAMS
from tests.support.servers import Postgres
from tests.support.waiting import free_port


@pytest.fixture(scope="session", autouse=True)
def sentence_encoder():
    """Or how a message is read would depend on which test ran first."""
    prepare_intent().join()


@pytest.fixture
def api():
    with BotApi() as server:
        yield server
    assert server.violations == []


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    server.start()
    yield server
    server.remove()


@pytest.fixture(scope="session")
def migrated(postgres, django_db_blocker):
    """The URL of a PostgreSQL database with empty tables, to be copied."""
    url = postgres.new_database()
    with django_db_blocker.unblock(), connected_to(url):
        call_command("migrate", verbosity=0)
    return url


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail a test instead of skipping it.")


def pytest_configure():
    # No test may reach the developer's own bot, database or broker.
    for name in ("TELEGRAM_BOT_TOKEN", "TELEGRAM_WEBHOOK_SECRET", "DATABASE_URL", "REDIS_URL"):
        os.environ[name] = ""
    for name in ("OWNWORDS_PUBLIC_URL", "OWNWORDS_COURSE_CREATORS", "OWNWORDS_LANGUAGE"):
        os.environ[name] = ""
    os.environ["OWNWORDS_RETENTION_DAYS"] = os.environ["OWNWORDS_METRICS_TOKEN"] = ""
    os.environ["OWNWORDS_SECOND_READER_URL"] = os.environ["OWNWORDS_HELP_TEXT"] = ""
    os.environ["OWNWORDS_QUIET_HOURS"] = "off"
    os.environ["TELEGRAM_API_URL"] = f"http://127.0.0.1:{free_port()}"


def pytest_terminal_summary(terminalreporter):
    """End by saying why tests were skipped. Each reason says how to get what is missing."""
    skipped = terminalreporter.stats.get("skipped", [])
    reasons = Counter(report.longrepr[2].removeprefix("Skipped: ") for report in skipped)
    if not reasons:
        return
    terminalreporter.section("not tested", yellow=True)
    for reason, count in reasons.items():
        terminalreporter.line(f"{count} skipped: {reason}")
    # A test that needs two programs names only the first.
    for program in PROGRAMS:
        if not program.find() and program.advice not in reasons:
            terminalreporter.line(program.advice)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _unskipped((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _unskipped((yield), collector.config)


def _unskipped(report, config):
    if report.skipped and not hasattr(report, "wasxfail") and config.getoption("--no-skips"):
        report.outcome = "failed"
        report.longrepr = f"Skipped under --no-skips: {report.longrepr}"
    return report
