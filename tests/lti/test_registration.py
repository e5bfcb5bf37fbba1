"""Registering an LMS."""

from datetime import timedelta
from urllib.parse import urlencode

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from portal.lti import registration
from portal.lti.models import Platform, SigningKey
from tests.lti.conftest import Browser, refusal, register
from tests.support.lms import INSTRUCTOR, REGISTRATION_TOKEN


def from_lms(link, lms, token=REGISTRATION_TOKEN):
    query = {"openid_configuration": f"{lms.url}/configuration", "registration_token": token}
    return f"{link}?{urlencode(query)}"


def test_the_key_is_made_once_and_only_its_public_half_is_shown(tool, client):
    SigningKey.objects.all().delete()
    (key,) = client.get("/lti/keys").json()["keys"]
    assert set(key) == {"kty", "n", "e", "kid", "alg", "use"}
    assert client.get("/lti/keys").json()["keys"] == [key]


def test_a_link_registers_one_lms_and_is_not_spent_by_looking(new_lms, client):
    link = registration.invite()
    assert f"{new_lms.tool_url}/lti/login" in client.get(link).text
    assert "School LMS is registered" in client.post(link, new_lms.form).text
    assert "has been used" in refusal(client.post(link, new_lms.form | {"client_id": "another"}))
    assert Platform.objects.count() == 1


def test_an_old_or_made_up_link_registers_nothing_and_calls_nobody(new_lms, client):
    link = registration.invite()
    assert "has been used" in refusal(client.post(from_lms(link + "X", new_lms)))
    with time_machine.travel(timezone.now() + registration.TOKEN_LIFE + timedelta(minutes=1)):
        assert "expired" in refusal(client.post(from_lms(link, new_lms)))
    assert (Platform.objects.count(), new_lms.requests) == (0, [])


@pytest.mark.parametrize("url", ["lms/token", "file:///token", "http://a;b/", "http://[", ""])
def test_a_slip_in_the_form_keeps_the_link_and_what_was_typed(new_lms, client, url):
    link = registration.invite()
    page = client.post(link, new_lms.form | {"token_url": url})
    assert page.status_code == 400
    assert "id_token_url_error" in page.text
    assert new_lms.form["keys_url"] in page.text
    assert client.post(link, new_lms.form).status_code == 200


def test_a_server_on_https_speaks_only_to_an_lms_on_https(new_lms, client, settings):
    link = registration.invite()
    settings.SITE_URL = "https://localhost"
    assert "begins with https://" in client.post(link, new_lms.form).text
    assert "https://" in refusal(client.post(from_lms(link, new_lms)))
    assert new_lms.requests == []


def test_an_lms_cannot_take_the_client_id_of_another(lms, client):
    link = registration.invite()
    page = client.post(link, lms.form | {"issuer": "another issuer"})
    assert "registered already" in refusal(page)
    assert client.get(link).status_code == 200


def test_dynamic_registration_leads_to_a_working_launch(new_lms):
    client, link = Client(enforce_csrf_checks=True), from_lms(registration.invite(), new_lms)
    assert client.get(link).status_code == 200
    assert new_lms.requests == []
    assert "is registered" in client.post(link).text
    assert len(new_lms.tool["scope"].split()) == 3
    assert [each.external_id for each in Platform.objects.get().deployments.all()] == ["1"]
    new_lms.enrol("tess", INSTRUCTOR)
    assert "Connect Bio 101" in Browser(new_lms, "tess").launch().text
    assert "has been used" in refusal(client.post(link))


@pytest.mark.parametrize(
    ("step", "reply", "reason"),
    [
        ("configuration", (200, "<html>"), "unexpected reply"),
        ("configuration", (200, {"issuer": "x"}), "authorization_endpoint"),
        ("configuration", (302, "", {"Location": "/keys"}), "302"),
        ("registrations", (500, "down"), "500 down"),
        ("registrations", (201, {}), "client_id"),
    ],
)
def test_a_failed_dynamic_registration_can_be_tried_again(new_lms, client, step, reply, reason):
    link = from_lms(registration.invite(), new_lms)
    new_lms.mishaps[step] = [lambda _: reply]
    assert reason in refusal(client.post(link))
    assert not Platform.objects.exists()
    assert client.post(link).status_code == 200


def test_only_listed_deployments_launch(lms, tess):
    lms.registration.set_deployment_id("2")
    assert "Deployment 2" in refusal(tess.launch())


def test_with_none_listed_every_deployment_launches_and_is_kept_apart(new_lms):
    register(new_lms, deployments="")
    new_lms.enrol("tess", INSTRUCTOR)
    first, second = Browser(new_lms, "tess"), Browser(new_lms, "tess")
    first.connect("Biology")
    new_lms.registration.set_deployment_id("2")
    page = second.launch()
    assert "Connect Bio 101" in page.text
    assert second.person != first.person
    assert not second.person.memberships.exists()
