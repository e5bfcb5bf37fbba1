"""Working through the inbox, in order, a transaction to a message."""

import logging
from collections.abc import Callable
from functools import partial

from asgiref.sync import sync_to_async
from django.db import InterfaceError, OperationalError, transaction
from django.utils.translation import gettext as _

from bot.messages.parts import Message, message
from bot.runtime import router
from bot.runtime.incoming import Act, Incoming
from bot.runtime.turn import Turn, send, speaking_to
from bot.teacher import groups
from classroom.accounts import people
from classroom.errors import Refusal
from classroom.models import Address, InboxMessage
from classroom.queues import inbox, wake_ups
from grading import InputError

log = logging.getLogger(__name__)


async def dispatch_forever() -> None:
    with wake_ups.listening(wake_ups.INBOX) as wake_up:
        while True:
            if not await sync_to_async(handle_next)():
                await wake_up.wait_or_time_out()


def handle_next() -> bool:
    """Handle the next message in the inbox, and say whether there was one."""
    with inbox.take_next() as received:
        if received is not None:
            incoming = Incoming.model_validate(received.content)
            with speaking_to(None if incoming.group else received.identity):
                _handle(received, incoming)
    return received is not None


def _handle(received: InboxMessage, incoming: Incoming) -> None:
    if incoming.act is Act.PRESSED and inbox.is_double_tap(received):
        return
    respond: Callable[[], None]
    say: Callable[[Message], None]
    if incoming.group:
        address = Address(received.channel, incoming.group.chat, incoming.group.thread)
        respond = partial(groups.respond, address, received.identity, incoming)
        say = partial(groups.say, address)
    else:
        assert received.identity is not None
        people.heard_from(received.identity)
        turn = Turn(received.identity, received.sent_at, incoming, received)
        respond = partial(router.respond, turn)
        say = partial(send, received.identity)

    try:
        # A savepoint: a turn that fails leaves nothing behind but the reply that says so.
        with transaction.atomic():
            respond()
    except (Refusal, InputError) as slip:
        say(message(str(slip)))
    except (OperationalError, InterfaceError):
        raise  # The database is away. The message stays in the inbox until it is back.
    except Exception:
        log.exception("Could not handle message %s", received.id)
        say(message(_("Something went wrong on my side, and that had no effect. Please retry.")))
