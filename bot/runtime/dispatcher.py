"""Working through the inbox, in order, a transaction to a message."""

import logging
from collections.abc import Callable
from functools import partial

from asgiref.sync import sync_to_async
from django.db import InterfaceError, OperationalError, transaction
from django.utils.translation import gettext as _

from bot.messages.parts import Message, message
from bot.runtime import router, watching
from bot.runtime.incoming import Act, Incoming
from bot.runtime.turn import Turn, send, speaking_to
from bot.student import not_answers
from bot.teacher import groups
from classroom.accounts import people
from classroom.errors import Refusal
from classroom.models import Address, InboxMessage
from classroom.queues import inbox, screenings, wake_ups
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
    if incoming.group:
        address = Address(received.channel, incoming.group.chat, incoming.group.thread)
        respond = partial(groups.respond, address, received.identity, incoming)
        _attempt(received, respond, partial(groups.say, address))
        return
    assert received.identity is not None
    screening = getattr(received, "screening", None)
    turn = Turn(received.identity, received.sent_at, incoming, received, screening)
    say = partial(send, received.identity)
    if screening:
        _attempt(received, partial(not_answers.respond, turn, screening), say)
        screenings.finish(received, screening.exercise_id)
        return
    people.heard_from(received.identity)
    words, conversation = watching.words_of(turn), received.identity.conversation
    if not _attempt(received, partial(router.respond, turn), say):
        # What the turn did in the database is undone.
        received.is_with_a_worker, received.identity.conversation = False, conversation
    if words and not received.is_with_a_worker:
        watching.pass_on(turn, words)


def _attempt(
    received: InboxMessage, respond: Callable[[], None], say: Callable[[Message], None]
) -> bool:
    """Respond to a message, and say whether that went through."""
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
    else:
        return True
    return False
