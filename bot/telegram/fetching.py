"""Downloading and storing the file that came with a message, or saying why it was not."""

import asyncio
from datetime import timedelta

from asgiref.sync import sync_to_async
from django.utils.translation import gettext as _
from telegram import Bot
from telegram.error import TelegramError

from bot.runtime.incoming import Act, Incoming
from bot.runtime.turn import speaking_to
from bot.telegram.updates import Arrival, File
from classroom.errors import Refusal
from classroom.library import uploads
from classroom.models import Identity
from classroom.queues import inbox
from classroom.studying import file_intake

_AT_ONCE = 10


class Fetcher:
    """Fetches the files of one batch of updates, a few at a time."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._places = asyncio.Semaphore(_AT_ONCE)
        # By sender, the end of their latest fetch. Storing waits for it, so pages stay in order.
        self._latest: dict[int, asyncio.Event] = {}

    async def fetch(self, arrival: Arrival, identity: Identity) -> Incoming:
        """The message, with its file stored. If it is refused, a message that says why."""
        incoming, before, done = arrival.incoming, self._latest.get(identity.id), asyncio.Event()
        self._latest[identity.id] = done
        try:
            async with self._places:
                with speaking_to(identity):
                    if incoming.act is Act.SENT_FILE:
                        return await self._bank(arrival, identity)
                    await self._answer(arrival, identity, before)
                    return incoming
        except Refusal as refusal:
            return Incoming(act=Act.SENT_MEDIA, text=str(refusal), message_id=incoming.message_id)
        finally:
            done.set()

    async def _bank(self, arrival: Arrival, identity: Identity) -> Incoming:
        assert arrival.file is not None
        await sync_to_async(lambda: uploads.check_sender(identity.person))()
        upload = await self._download(arrival.file)
        kept = await sync_to_async(uploads.keep)(identity.person, arrival.incoming.text, upload)
        return arrival.incoming.model_copy(update={"attachment": kept.id})

    async def _answer(
        self, arrival: Arrival, identity: Identity, before: asyncio.Event | None
    ) -> None:
        file, incoming = arrival.file, arrival.incoming
        assert file is not None
        file_intake.check_extent(file.file_size or 0, _seconds(file))
        if inbox.is_full_for(identity):
            raise Refusal(
                _("Your earlier messages are still waiting. Send this again in a minute.")
            )
        await sync_to_async(lambda: file_intake.check_sender(identity.person))()
        pixels = await sync_to_async(file_intake.most_pixels)(identity.person)
        # Not on the database's thread, which every other person's turn needs.
        check = sync_to_async(file_intake.checked, thread_sensitive=False)
        upload = await self._download(file)
        checked = await check(upload, pixels, is_photo=incoming.act is Act.SENT_PICTURE)
        if before:
            await before.wait()
        await sync_to_async(file_intake.keep)(identity, incoming.message_id, {arrival.id: checked})

    async def _download(self, file: File) -> bytes:
        try:
            found = await self._bot.get_file(file.file_id)
            return bytes(await found.download_as_bytearray())
        except TelegramError:
            reason = _("I could not fetch that file. Send it again, if it is under 10 MB.")
            raise Refusal(reason) from None


def _seconds(file: File) -> float:
    duration: timedelta | int = getattr(file, "duration", 0)
    return duration.total_seconds() if isinstance(duration, timedelta) else duration
