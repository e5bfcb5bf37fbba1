"""The sender and Telegram's channel together, over HTTP."""

import asyncio

import pytest
from asgiref.sync import sync_to_async
from telegram import Bot

from bot.messages.parts import message
from bot.runtime.browser import BrowserSender
from bot.runtime.turn import send
from bot.telegram.delivery import TelegramSender
from classroom.accounts import people
from classroom.models import Address, OutboxEvent, Person
from classroom.queues.sending import send_forever
from tests.support.bot_api import TOKEN, ApiError
from tests.support.telegram_users import Group
from tests.support.waiting import PATIENCE_SECONDS


async def empty_the_outbox(api):
    is_owed = sync_to_async(lambda: OutboxEvent.objects.filter(status="waiting").exists())
    async with Bot(TOKEN, base_url=f"{api.url}/bot") as bot, asyncio.timeout(PATIENCE_SECONDS):
        sending = asyncio.create_task(send_forever(TelegramSender(bot)))
        while await is_owed():
            await asyncio.sleep(0.1)
        sending.cancel()


def test_a_long_message_resumes_where_it_failed_and_waits_as_told(transactional_db, api):
    api.reachable.add(1)
    send(Address("telegram", "1"), message("a" * 4096, "b" * 4096))
    refusals = [ApiError(429, "Too Many Requests", retry_after=3)]
    api.on_sent = lambda _: refusals and api.faults["sendMessage"].append(refusals.pop())
    asyncio.run(empty_the_outbox(api))
    first, second = api.sent
    assert (first.text, second.text) == ("a" * 4096, "b" * 4096)
    assert second.at - first.at >= 3


def test_an_event_that_cannot_be_rendered_does_not_block_its_chat(transactional_db, api):
    group = Group(api, "Forum")
    topic = Address("telegram", str(group.id), thread="7")
    OutboxEvent.objects.create(channel="telegram", chat=topic.chat, kind="graded", payload={})
    send(topic, message("one"))
    send(topic, message("two"))
    asyncio.run(empty_the_outbox(api))
    one, two = api.sent
    assert [(one.text, one.thread), (two.text, two.thread)] == [("one", 7), ("two", 7)]
    assert two.at - one.at >= 60 / 20
    assert OutboxEvent.objects.earliest("id").status == "failed"


class Erasing(BrowserSender):
    """Its first recipient is erased while their message is on its way."""

    async def deliver(self, event, part):
        await Person.objects.filter(name="Leaving").adelete()
        return await super().deliver(event, part)


def test_the_sender_outlives_a_recipient_who_is_erased_in_mid_send(transactional_db):
    owed = OutboxEvent.objects.filter(status="waiting")

    async def send_both():
        sending = asyncio.create_task(send_forever(Erasing()))
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not sending.done() and await owed.aexists():
                await asyncio.sleep(0.02)
        sending.cancel()
        with pytest.raises(asyncio.CancelledError):
            await sending

    for name in ("Leaving", "Staying"):
        send(people.identify(Erasing.channel, name, name), message("Hello"))
    asyncio.run(send_both())
    assert list(OutboxEvent.objects.values_list("chat", "status")) == [("Staying", "sent")]
