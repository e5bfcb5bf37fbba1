"""Committing updates to the inbox, whether they were polled or came by the webhook."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from asgiref.sync import sync_to_async
from django.db import InterfaceError, OperationalError, transaction
from telegram import Bot, Update, User
from telegram.error import TelegramError

from bot.runtime.incoming import Act
from bot.telegram import CHANNEL
from bot.telegram.fetching import Fetcher
from bot.telegram.updates import Arrival, parse, translate
from classroom.accounts import people
from classroom.models import Identity
from classroom.queues import inbox
from grading.language.storable import all_storable

log = logging.getLogger(__name__)


async def receive(bot: Bot, batch: Sequence[dict[str, Any]], tasks: asyncio.TaskGroup) -> None:
    """Store a batch of updates in the inbox, and return once they are committed."""
    updates = [parse(bot, all_storable(raw)) for raw in batch]
    fetcher = Fetcher(bot)
    arrivals = await asyncio.gather(*(_arrival(bot, update, fetcher) for update in updates))
    if found := [arrival for arrival in arrivals if arrival]:
        await sync_to_async(_commit)(found)
    for update in updates:
        tasks.create_task(_stop_spinner(update))


async def _arrival(bot: Bot, update: Update, fetcher: Fetcher) -> Arrival | None:
    try:
        arrival = await translate(bot, update)
        if not arrival or not arrival.file or arrival.incoming.act is Act.SENT_MEDIA:
            return arrival
        identity = await sync_to_async(_identity)(arrival.user)
        assert identity is not None
        return replace(arrival, incoming=await fetcher.fetch(arrival, identity))
    except (OperationalError, InterfaceError):
        raise  # The database is away. The update is delivered again once it is back.
    except Exception:
        # Left to stop the bot, it would be delivered again and stop it for ever.
        log.exception("Could not read update %s", update.update_id)
        return None


@transaction.atomic
def _commit(arrivals: Sequence[Arrival]) -> None:
    identity = cache(_identity)
    inbox.receive(
        *(
            each.incoming.as_row(CHANNEL, each.id, identity(each.user), each.sent_at)
            for each in arrivals
        )
    )


def _identity(user: User | None) -> Identity | None:
    if user is None:
        return None
    language = (user.language_code or "")[:35].lower()
    return people.identify(CHANNEL, str(user.id), user.full_name, language=language)


async def _stop_spinner(update: Update) -> None:
    if update.callback_query:
        # Only a courtesy, and too late for a button that was pressed while the bot was down.
        with suppress(TelegramError):
            await update.callback_query.answer()
