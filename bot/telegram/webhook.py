"""Receiving by webhook. The web server only stores an update, so it never needs the token."""

import asyncio
import json
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any

from django.db import transaction
from telegram import Bot

from bot.telegram.receiving import receive
from classroom.models import WebhookUpdate
from classroom.queues import wake_ups

PATH = "telegram/webhook"
_BATCH = 100


@dataclass(frozen=True)
class Webhook:
    public_url: str
    secret: str = field(repr=False)

    @property
    def url(self) -> str:
        return f"{self.public_url.rstrip('/')}/{PATH}"


@transaction.atomic
def keep(update: dict[str, Any]) -> None:
    WebhookUpdate.objects.create(body=json.dumps(update))
    wake_ups.wake(wake_ups.WEBHOOK_UPDATES)


async def read_stored_forever(bot: Bot) -> None:
    with wake_ups.listening(wake_ups.WEBHOOK_UPDATES) as wake_up:
        async with asyncio.TaskGroup() as tasks:
            while True:
                await read_stored(bot, tasks)
                await wake_up.wait_or_time_out()


async def read_stored(bot: Bot, tasks: asyncio.TaskGroup) -> None:
    while stored := [each async for each in WebhookUpdate.objects.order_by("id")[:_BATCH]]:
        # Telegram calls on several connections, so they can arrive out of order.
        batch = sorted((json.loads(each.body) for each in stored), key=itemgetter("update_id"))
        await receive(bot, batch, tasks)
        # A crash before this repeats them, and the inbox takes each only once.
        await WebhookUpdate.objects.filter(id__in=[each.id for each in stored]).adelete()
