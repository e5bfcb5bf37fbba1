"""Sending, with Telegram's errors sorted into the passing and the lasting."""

import os
from collections.abc import Sequence
from datetime import timedelta

from asgiref.sync import sync_to_async
from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.messages import Message
from bot.sender import TryLater, Undeliverable
from bot.telegram import CHANNEL, formatting
from bot.telegram.pacing import Pacer
from classroom import groups
from classroom.models import Address

# The library is moving from seconds to timedelta, and warns at every 429 unless one opts in.
os.environ.setdefault("PTB_TIMEDELTA", "true")


class TelegramChannel:
    name = CHANNEL

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._pacer = Pacer()

    def split(self, content: Message) -> Sequence[Message]:
        return formatting.split(formatting.with_links(content, self._bot.username))

    async def deliver(self, address: Address, part: Message) -> None:
        chat_id = int(address.chat)
        try:
            async with self._pacer.turn(chat_id):
                await self._bot.send_message(
                    chat_id,
                    part.text,
                    entities=formatting.entities(part) or None,
                    reply_markup=formatting.keyboard(part, self._bot.username),
                    message_thread_id=int(address.thread) if address.thread else None,
                )
        except RetryAfter as error:
            raise TryLater(error.message, retry_delay(error)) from error
        except ChatMigrated as error:
            await sync_to_async(groups.move)(address, str(error.new_chat_id))
            raise TryLater(error.message, timedelta(0)) from error
        except (Forbidden, BadRequest) as error:
            raise Undeliverable(error.message) from error
        except TelegramError as error:
            raise TryLater(error.message) from error


def retry_delay(error: RetryAfter) -> timedelta:
    wait = error.retry_after
    return wait if isinstance(wait, timedelta) else timedelta(seconds=wait)
