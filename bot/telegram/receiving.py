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
from django.utils.translation import gettext as _
from telegram import Bot, Update, User
from telegram.error import TelegramError

from bot.runtime.incoming import Act, Incoming
from bot.runtime.turn import speaking_to
from bot.telegram import CHANNEL
from bot.telegram.updates import Arrival, parse, translate
from classroom.accounts import people
from classroom.errors import Refusal
from classroom.library import pictures, uploads
from classroom.models import Identity
from classroom.queues import inbox
from grading.language.storable import all_storable

log = logging.getLogger(__name__)


async def receive(bot: Bot, batch: Sequence[dict[str, Any]], tasks: asyncio.TaskGroup) -> None:
    """Store a batch of updates in the inbox, and return once they are committed."""
    updates = [parse(bot, all_storable(raw)) for raw in batch]
    arrivals = await asyncio.gather(*(_arrival(bot, update) for update in updates))
    if found := [arrival for arrival in arrivals if arrival]:
        await sync_to_async(_commit)(found)
    for update in updates:
        tasks.create_task(_stop_spinner(update))


async def _arrival(bot: Bot, update: Update) -> Arrival | None:
    try:
        arrival = await translate(bot, update)
        has_file = arrival and arrival.incoming.act in (Act.SENT_PICTURE, Act.SENT_FILE)
        return await _fetch(bot, arrival) if arrival and has_file else arrival
    except (OperationalError, InterfaceError):
        raise  # The database is away. The update is delivered again once it is back.
    except Exception:
        # Left to stop the bot, it would be delivered again and stop it for ever.
        log.exception("Could not read update %s", update.update_id)
        return None


async def _fetch(bot: Bot, arrival: Arrival) -> Arrival:
    identity = await sync_to_async(_identity)(arrival.user)
    # A student's file is never fetched, since nothing could be done with it.
    if identity is None or not await sync_to_async(_may_send_files)(identity):
        return replace(arrival, incoming=Incoming(act=Act.SENT_MEDIA))
    upload = await _download(bot, arrival)
    keep = _with_file if arrival.incoming.act is Act.SENT_FILE else _with_picture
    incoming = await sync_to_async(keep)(arrival.incoming, identity, upload)
    return replace(arrival, incoming=incoming)


async def _download(bot: Bot, arrival: Arrival) -> bytes | None:
    assert arrival.file_id is not None
    with suppress(TelegramError):
        file = await bot.get_file(arrival.file_id)
        return bytes(await file.download_as_bytearray())
    return None


def _with_file(incoming: Incoming, identity: Identity, upload: bytes | None) -> Incoming:
    with speaking_to(identity):
        try:
            if upload is None:
                raise Refusal(
                    _("I could not fetch that file. Send it again, if it is under 10 MB.")
                )
            kept = uploads.keep(identity.person, incoming.text, upload)
            return incoming.model_copy(update={"attachment": kept.id})
        except Refusal as refusal:
            return Incoming(act=Act.SENT_FILE, text=str(refusal))


def _may_send_files(identity: Identity) -> bool:
    return pictures.may_keep(identity.person)


def _with_picture(incoming: Incoming, identity: Identity, upload: bytes | None) -> Incoming:
    with speaking_to(identity):
        try:
            if upload is None:
                raise Refusal(_("I could not fetch that picture. Send it again, or a smaller one."))
            return incoming.model_copy(
                update={"picture": pictures.keep(identity.person, upload).id}
            )
        except Refusal as refusal:
            return Incoming(act=Act.SENT_MEDIA, text=str(refusal))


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
