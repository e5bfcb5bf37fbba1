"""The chat page's history, as its script reads it."""

import pytest
from django.utils import timezone

from bot.messages.parts import message
from bot.runtime import turn
from bot.runtime.browser import CHANNEL
from bot.runtime.incoming import Act, Incoming
from classroom.accounts import people
from classroom.models import InboxMessage, OutboxEvent
from portal.chat import transcript


@pytest.fixture
def identity(db, monkeypatch):
    monkeypatch.setattr(transcript, "HISTORY", 5)
    return people.identify(CHANNEL, "laptop", "Ann")


def converse(identity, numbers):
    """Each message gets two replies, so the two sides do not page alike."""
    texts = []
    for n in numbers:
        said = Incoming(act=Act.SAID, text=f"said {n}")
        said.commit(CHANNEL, f"{identity.external_id}:{n}", identity, timezone.now())
        for reply in f"heard {n}", f"and {n}":
            turn.send(identity, message(reply))
        texts += [f"said {n}", f"heard {n}", f"and {n}"]
    InboxMessage.objects.update(handled_at=timezone.now())
    OutboxEvent.objects.update(status=OutboxEvent.Status.SENT)
    return texts


def texts_of(page):
    return [(each.sent or each.reply).text for each in page.entries]


def test_every_earlier_message_is_reached_once_and_in_order(identity):
    other = identity.person.identities.create(channel=CHANNEL, external_id="phone")
    everything = converse(other, range(3)) + converse(identity, range(3, 8))
    converse(people.identify(CHANNEL, "stranger", "Bo"), [99])
    page = opened = transcript.since(identity, 0, 0)
    read = texts_of(page)
    assert read == everything[-5:]
    while page.earlier:
        page = transcript.before(identity, **page.earlier)
        read = texts_of(page) + read
    assert read == everything
    assert not transcript.since(identity, opened.last_said, opened.last_heard).entries


def test_a_page_that_was_away_catches_up_without_a_gap(identity):
    converse(identity, [0])
    page, missed, read = transcript.since(identity, 0, 0), converse(identity, range(1, 5)), []
    assert page.earlier is None
    while (page := transcript.since(identity, page.last_said, page.last_heard)).entries:
        read += texts_of(page)
        assert page.busy == (read != missed)
    assert read == missed
