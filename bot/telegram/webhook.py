"""Receiving by webhook. The web server only stores an update, so it never needs the token."""

import asyncio
import json
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any

from django.db import transaction
from telegram import Bot

from bot.telegram.receiving import receive
from classroom.models import Parcel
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
    Parcel.objects.create(body=json.dumps(update))
    wake_ups.ring(wake_ups.PARCELS)


async def open_parcels_forever(bot: Bot) -> None:
    with wake_ups.listening(wake_ups.PARCELS) as bell:
        async with asyncio.TaskGroup() as errands:
            while True:
                await open_parcels(bot, errands)
                await bell.wait_for_ring()


async def open_parcels(bot: Bot, errands: asyncio.TaskGroup) -> None:
    while parcels := [each async for each in Parcel.objects.order_by("id")[:_BATCH]]:
        # Telegram calls on several connections, so they can arrive out of order.
        batch = sorted((json.loads(each.body) for each in parcels), key=itemgetter("update_id"))
        await receive(bot, batch, errands)
        # A crash before this repeats them, and the inbox takes each only once.
        await Parcel.objects.filter(id__in=[each.id for each in parcels]).adelete()
