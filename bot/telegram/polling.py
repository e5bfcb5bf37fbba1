"""Receiving. An update is acknowledged only after it is committed to the inbox.

The library's own poller acknowledges an update once it is in memory, and a crash then loses it.
"""

import asyncio
import logging
import warnings
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from asgiref.sync import sync_to_async
from django.db import transaction
from telegram import Bot, Update
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from bot.incoming import storable
from bot.telegram import CHANNEL
from bot.telegram.delivery import retry_delay
from bot.telegram.updates import UPDATE_KINDS, Arrival, parse, translate
from classroom import people

log = logging.getLogger(__name__)
warnings.filterwarnings("ignore", message="Please use 'Bot.getUpdates'")  # See `_fetch`.

LONG_POLL_SECONDS = 25
MAX_PAUSE_SECONDS = 15


async def poll_forever(bot: Bot) -> None:
    offset = None
    failures = 0
    async with asyncio.TaskGroup() as errands:
        while True:
            try:
                batch = await _fetch(bot, offset)
            except InvalidToken:
                raise
            except TelegramError as error:
                await pause_after(error, failures)
                failures += 1
                continue
            failures = 0
            updates = [parse(bot, raw) for raw in batch]
            arrivals = await asyncio.gather(*(translate(bot, update) for update in updates))
            await sync_to_async(_commit)([arrival for arrival in arrivals if arrival])
            # An offset is used once: after an idle week, ids start again from a random number.
            offset = updates[-1].update_id + 1 if updates else None
            for update in updates:
                errands.create_task(_stop_spinner(update))


async def pause_after(error: TelegramError, failures: int) -> None:
    if isinstance(error, Conflict):
        log.error("Another program is using this bot's token. Stop it, or use another token.")
    else:
        log.warning("Cannot reach Telegram, and will try again: %s", error)
    if isinstance(error, RetryAfter):
        await asyncio.sleep(retry_delay(error).total_seconds())
    else:
        await asyncio.sleep(min(2**failures, MAX_PAUSE_SECONDS))


async def _fetch(bot: Bot, offset: int | None) -> list[dict[str, Any]]:
    """Unparsed, because `Bot.get_updates` fails a whole batch, for ever, on one odd update."""
    request = {"offset": offset, "timeout": LONG_POLL_SECONDS, "allowed_updates": UPDATE_KINDS}
    batch: list[dict[str, Any]] = await bot.do_api_request(
        "getUpdates", request, read_timeout=LONG_POLL_SECONDS + 10
    )
    return batch


def _commit(arrivals: Sequence[Arrival]) -> None:
    if not arrivals:
        return
    with transaction.atomic():
        for arrival in arrivals:
            user = arrival.user
            identity = None
            if user is not None:
                identity = people.identify(CHANNEL, str(user.id), storable(user.full_name))
            arrival.incoming.commit(CHANNEL, arrival.id, identity, arrival.sent_at)


async def _stop_spinner(update: Update) -> None:
    if update.callback_query:
        # Only a courtesy, and too late for a button that was pressed while the bot was down.
        with suppress(TelegramError):
            await update.callback_query.answer()
