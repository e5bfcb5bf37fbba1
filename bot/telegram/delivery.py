"""Sending, with Telegram's errors sorted into the passing and the lasting."""

import logging
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any

from asgiref.sync import sync_to_async
from telegram import Bot, BotCommandScopeChat, LinkPreviewOptions
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.messages import documents, images
from bot.messages.parts import Message
from bot.runtime.commands import Menu
from bot.runtime.sender import Blocked, ChatSender
from bot.telegram import CHANNEL, formatting
from bot.telegram.pacing import Pacer
from classroom.enrolment import groups
from classroom.models import Address, AnswerFile, OutboxEvent
from classroom.queues.sending import TryLater, Undeliverable

# The library is moving from seconds to timedelta, and warns at every 429 unless one opts in.
os.environ.setdefault("PTB_TIMEDELTA", "true")

log = logging.getLogger(__name__)

# Less than an event's lease.
_UPLOAD_SECONDS = 90
_PLAYED_AS_VOICE = ("audio/ogg", "audio/mpeg", "audio/mp4")


class TelegramSender(ChatSender):
    channel = CHANNEL

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._pacer = Pacer()

    def split(self, content: Message) -> Sequence[Message]:
        return formatting.split(formatting.with_links(content, self._bot.username))

    async def deliver(self, event: OutboxEvent, part: Message) -> str:
        address = event.address
        photo = None if part.image is None else await sync_to_async(images.bytes_of)(part.image)
        try:
            if event.replaces and photo is None and await self._edit(event, part):
                return event.replaces
            async with self._pacer.turn(int(address.chat)):
                return str(await self._send(address, part, photo))
        except RetryAfter as error:
            raise TryLater(error.message, retry_delay(error)) from error
        except ChatMigrated as error:
            await sync_to_async(groups.move)(address, str(error.new_chat_id))
            raise TryLater(error.message, timedelta(0)) from error
        except Forbidden as error:
            raise Blocked(error.message) from error
        except BadRequest as error:
            raise Undeliverable(error.message) from error
        except TelegramError as error:
            raise TryLater(error.message) from error

    async def set_menu(self, address: Address, menu: Menu) -> None:
        try:
            await self._bot.set_my_commands(menu, BotCommandScopeChat(int(address.chat)))
        except TelegramError as error:
            log.warning("Could not set a chat's command menu: %s", error)

    async def _send(self, address: Address, part: Message, photo: bytes | None) -> int:
        chat_id, entities = int(address.chat), formatting.entities(part) or None
        options: dict[str, Any] = {
            "reply_markup": formatting.keyboard(part, self._bot.username),
            "message_thread_id": int(address.thread) if address.thread else None,
        }
        if part.files:
            file = await AnswerFile.objects.defer(None).aget(id=part.files[0].id)
            return await self._send_file(
                chat_id, file, part.text or None, caption_entities=entities
            )
        if part.document:
            sent = await self._bot.send_document(
                chat_id,
                await sync_to_async(documents.bytes_of)(part.document),
                part.text,
                filename=part.document.name,
                write_timeout=_UPLOAD_SECONDS,
                **options,
            )
        elif photo is None:
            sent = await self._bot.send_message(
                chat_id,
                part.text,
                entities=entities,
                link_preview_options=_no_preview(part),
                **options,
            )
        else:
            sent = await self._bot.send_photo(
                chat_id, photo, part.text or None, caption_entities=entities, **options
            )
        return sent.message_id

    async def _send_file(
        self, chat_id: int, file: AnswerFile, caption: str | None, **options: Any
    ) -> int:
        data, options = bytes(file.data), options | {"write_timeout": _UPLOAD_SECONDS}
        if file.is_photo:
            return (await self._bot.send_photo(chat_id, data, caption, **options)).message_id
        options |= {"caption": caption, "filename": file.name}
        if file.content_type in _PLAYED_AS_VOICE:
            # Its reader may have turned voice messages off.
            with suppress(BadRequest):
                return (await self._bot.send_voice(chat_id, data, **options)).message_id
        return (await self._bot.send_document(chat_id, data, **options)).message_id

    async def _edit(self, event: OutboxEvent, part: Message) -> bool:
        """Edit the earlier message, and say whether that worked. Its reader may have deleted it."""
        try:
            async with self._pacer.turn(int(event.chat)):
                await self._bot.edit_message_text(
                    part.text,
                    int(event.chat),
                    int(event.replaces),
                    entities=formatting.entities(part) or None,
                    reply_markup=formatting.keyboard(part, self._bot.username),
                    link_preview_options=_no_preview(part),
                )
        except BadRequest as error:
            return "not modified" in error.message
        return True


def _no_preview(part: Message) -> LinkPreviewOptions | None:
    """Turn previews off if the text may hold a link, which may come from a student's answer."""
    may_link = re.search(r"\w\.\w|://", part.text)
    return LinkPreviewOptions(is_disabled=True) if may_link else None


def retry_delay(error: RetryAfter) -> timedelta:
    wait = error.retry_after
    return wait if isinstance(wait, timedelta) else timedelta(seconds=wait)
