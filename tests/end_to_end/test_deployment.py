"""What docker-compose.yml names, run as processes."""

import re

import pytest
import requests

from ownwords.operations import presence
from tests.support.installation import COMPOSE, ROOT
from tests.support.waiting import wait_for

SERVICES = ("bot", "web", "worker")


def is_healthy(installation, service):
    form, program, *arguments = COMPOSE[service]["healthcheck"]["test"]
    assert (form, program) == ("CMD", "ownwords")
    return installation.run(*arguments).returncode == 0


@pytest.mark.first_start
def test_the_services_start_pass_their_health_checks_and_stop_cleanly(deployed):
    assert deployed.start_service("migrate").wait_to_exit() == 0
    assert deployed.count("classroom_course") == 0
    assert not any(is_healthy(deployed, service) for service in SERVICES)

    processes = [deployed.start_service(service) for service in SERVICES]
    for service in SERVICES:
        wait_for(lambda service=service: is_healthy(deployed, service), f"{service} to be healthy")

    # Though this client is on loopback, `web` has no chat without a sign-in.
    assert "Join a course" in requests.get(deployed.url).text
    assert requests.get(f"{deployed.url}/chat/messages?said=0&heard=0").status_code == 403
    assert deployed.count("classroom_person") == deployed.count("classroom_course") == 0

    bot, web, worker = processes
    assert bot.stop() == 0
    refused = deployed.run("restore", ROOT / "tests/releases/0.1.0/backup.zip", "--replace")
    assert re.search(rf"running: web-\S+-{web.pid}, worker-\S+-{worker.pid}\.", refused.stderr)
    assert (web.stop(), worker.stop()) == (0, 0)
    assert presence.servers(deployed.folder / "home") == []
    assert not any("Traceback" in process.output for process in processes)


def test_no_secret_has_a_default():
    compose = (ROOT / "docker-compose.yml").read_text()
    uses = re.findall(r"\$\{\w*(?:PASSWORD|TOKEN|SECRET)\w*(:.|\})", compose)
    assert set(uses) == {":?"}
    example = (ROOT / ".env.example").read_text()
    assert set(re.findall(r"^\w*(?:PASSWORD|TOKEN|SECRET)\w*=(.*)", example, re.MULTILINE)) == {""}


def test_behind_an_https_proxy_guesses_are_counted_by_the_visitor_s_address(offline):
    offline.environment["OWNWORDS_PUBLIC_URL"] = "https://127.0.0.1"
    offline.wait_for_web(offline.start("web"))

    def guess(forwarded):
        return requests.get(f"{offline.url}/join/WRONG", headers={"X-Forwarded-For": forwarded})

    # What comes before the proxy's own entry is the visitor's to invent.
    replies = [guess(each) for each in ("127.0.1.1, 127.0.0.2", "127.0.0.2", "127.0.0.3")]
    assert "max-age" in replies[0].headers["Strict-Transport-Security"]
    counts = offline.query("SELECT count(*) FROM portal_throttlehit GROUP BY key ORDER BY 1")
    assert counts == [(1,), (2,)]
    assert offline.run("health", "web").returncode == 0
