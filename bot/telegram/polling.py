"""Polling. An update is acknowledged only after it is committed to the inbox.

The library's own poller acknowledges an update once it is in memory, and a crash then loses it.
"""

import asyncio
import logging
import warnings
from typing import Any

from telegram import Bot
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from bot.telegram.delivery import retry_delay
from bot.telegram.receiving import receive
from bot.telegram.updates import UPDATE_KINDS

log = logging.getLogger(__name__)
warnings.filterwarnings("ignore", message="Please use 'Bot.getUpdates'")  # See `_fetch`.

LONG_POLL_SECONDS = 25
MAX_PAUSE_SECONDS = 15


async def poll_forever(bot: Bot) -> None:
    offset = None
    failures = 0
    async with asyncio.TaskGroup() as tasks:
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
            await receive(bot, batch, tasks)
            # An offset is used once: after an idle week, ids start again from a random number.
            offset = batch[-1]["update_id"] + 1 if batch else None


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
    """Fetch updates unparsed: `Bot.get_updates` fails a whole batch, for ever, on one odd one."""
    request = {"offset": offset, "timeout": LONG_POLL_SECONDS, "allowed_updates": UPDATE_KINDS}
    batch: list[dict[str, Any]] = await bot.do_api_request(
        "getUpdates", request, read_timeout=LONG_POLL_SECONDS + 10
    )
    return batch
