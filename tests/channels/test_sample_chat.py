"""The sample chat's endpoints. `tests/end_to_end/test_browser.py` drives the page itself."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.test import Client
from django.utils import timezone

from bot.messages.parts import message
from bot.runtime import turn
from classroom import sample
from classroom.models import Identity, InboxMessage, OutboxEvent, Picture, WebhookUpdate
from classroom.queues import inbox

pytestmark = pytest.mark.urls("portal.chat.sample_urls")


@pytest.fixture
def visitor(db):
    sample.install()
    send(guest := arrive(), "/help")
    return guest


def arrive(**options):
    client = Client(**options)
    assert client.get("/").status_code == 200
    return client


def send(client, text, **fields):
    return client.post("/chat/send", {"id": uuid4(), "act": "said", "text": text, **fields})


def transcript(client):
    return client.get("/chat/messages", {"said": 0, "heard": 0})


def test_visitors_do_not_see_or_displace_each_other_s_messages(visitor):
    other, same_id = arrive(), uuid4()
    send(visitor, "first visitor", id=same_id)
    send(other, "second visitor", id=same_id)
    html = transcript(other).json()["html"]
    assert "second visitor" in html
    assert "first visitor" not in html


def test_without_the_cookie_nothing_is_read_or_sent(visitor):
    assert transcript(Client()).status_code == send(Client(), "hello").status_code == 403


def test_another_site_cannot_use_the_page(visitor):
    assert send(arrive(enforce_csrf_checks=True), "hello").status_code == 403
    assert visitor.get("/", headers={"host": "rebound.example"}).status_code == 400
    assert "default-src 'self'" in visitor.get("/").headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("fields", "status"),
    [({"id": "1"}, 400), ({"act": "moved_group"}, 400), ({"text": "x" * 8193}, 413)],
)
def test_a_bad_message_is_refused_with_a_reason(visitor, fields, status):
    before = InboxMessage.objects.count()
    response = send(visitor, **{"text": "hello", **fields})
    assert (response.status_code, InboxMessage.objects.count()) == (status, before)
    assert response.json()["error"]


def test_a_flood_is_kept_until_it_would_wait_a_minute_and_then_refused(visitor, time_machine):
    time_machine.move_to(timezone.now() + timedelta(hours=1), tick=False)
    before, room = InboxMessage.objects.count(), inbox.BURST + inbox.MAX_WAIT // inbox.GAP
    replies = [send(visitor, "hello") for _ in range(room + 2)]
    assert [each.status_code for each in replies] == [204] * room + [429] * 2
    assert "again in a minute" in replies[-1].json()["error"]
    assert InboxMessage.objects.count() == before + room
    assert send(arrive(), "hello").status_code == 204
    time_machine.shift(inbox.GAP)
    assert send(visitor, "hello").status_code == 204


def test_a_bad_position_is_refused(visitor):
    assert visitor.get("/chat/messages", {"said": "9" * 30, "heard": "x"}).status_code == 400


def test_an_image_is_served_only_to_the_visitor_who_was_sent_it(visitor):
    picture = Picture.objects.create(data=b"jpeg")
    turn.send(Identity.objects.get(), message("Look", image=picture.id))
    address = f"/chat/images/{OutboxEvent.objects.latest('id').id}"
    assert visitor.get(address).content == b"jpeg"
    assert arrive().get(address).status_code == Client().get(address).status_code == 404


def test_the_webhook_exists_only_with_a_secret_and_takes_only_updates(db, settings):
    def deliver(body):
        headers = {"X-Telegram-Bot-Api-Secret-Token": "secret"}
        return Client().post("/telegram/webhook", body, "application/json", headers=headers)

    assert deliver('{"update_id": 1}').status_code == 404
    settings.TELEGRAM_WEBHOOK_SECRET = "secret"
    assert [deliver(body).status_code for body in ("[", "[]", '{"update_id": 1}')] == [
        400,
        400,
        200,
    ]
    assert WebhookUpdate.objects.count() == 1
