"""What every test shares."""

import os

import pytest

from tests.support.bot_api import BotApi
from tests.support.waiting import free_port


@pytest.fixture
def api():
    with BotApi() as server:
        yield server
    assert server.violations == []


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail a test instead of skipping it.")


def pytest_configure():
    # No test may reach the developer's own bot, database or broker.
    for name in ("TELEGRAM_BOT_TOKEN", "TELEGRAM_WEBHOOK_SECRET", "DATABASE_URL", "REDIS_URL"):
        os.environ[name] = ""
    for name in ("OWNWORDS_PUBLIC_URL", "OWNWORDS_COURSE_CREATORS", "OWNWORDS_LANGUAGE"):
        os.environ[name] = ""
    os.environ["OWNWORDS_RETENTION_DAYS"] = os.environ["OWNWORDS_METRICS_TOKEN"] = ""
    os.environ["TELEGRAM_API_URL"] = f"http://127.0.0.1:{free_port()}"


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
