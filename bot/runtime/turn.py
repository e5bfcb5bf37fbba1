"""One message from one person, and the means to answer it."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from django.conf import settings
from django.db.models import Q
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from bot.messages.parts import Chart, Message, Part, Rows, message
from bot.runtime.incoming import Act, Incoming
from classroom.errors import Refusal
from classroom.models import Address, Identity, InboxMessage, OutboxEvent, Person, Screening
from classroom.privacy import mentions
from classroom.queues import outbox

_MAX_HELD = 12


def send(
    to: Identity | Address,
    content: Message,
    *,
    about: Mapping[str, int] | None = None,
    replaces: str = "",
) -> None:
    rendered = content.model_dump(mode="json")
    kind = OutboxEvent.Kind.MESSAGE
    event = outbox.announce(to, kind, about or {}, message=rendered, replaces=replaces)
    mentions.record(event, content.mentions())


def speaking_to(identity: Identity | None) -> AbstractContextManager[None]:
    """Use the person's language if there is a translation, and the server's if not."""
    language = settings.LANGUAGE_CODE
    with suppress(LookupError):
        language = translation.get_supported_language_variant(identity.language if identity else "")
    return translation.override(language)


@dataclass(frozen=True)
class Turn:
    """A turn in a private chat. All that it does is committed together, or not at all."""

    identity: Identity
    sent_at: datetime
    incoming: Incoming
    received: InboxMessage
    # Set when the message has come back from a worker. The conversation may have moved on since.
    screening: Screening | None = None

    @property
    def person(self) -> Person:
        return self.identity.person

    @property
    def step(self) -> str | None:
        """Which of `bot.runtime.registry.STEPS` takes the person's next text."""
        step: str | None = self.identity.conversation.get("step")
        return step

    @property
    def notes(self) -> dict[str, Any]:
        """What was noted down for that step."""
        return dict(self.identity.conversation.get("notes", {}))

    @cached_property
    def replied_to(self) -> OutboxEvent | None:
        """What the bot had sent in the message that this one replies to."""
        message_id = self.incoming.refers_to
        return outbox.carried_by(self.identity, message_id) if message_id else None

    def earlier(self, message_id: int) -> InboxMessage:
        """A stored message of theirs, by its `received.id`."""
        found = self.identity.messages.filter(id=message_id).first()
        if found is None:
            raise Refusal(_("That message is too old for me to use. Please send it again."))
        return found

    def expect(self, step: str | None, **notes: object) -> None:
        self._remember(step=step, notes=notes, interrupted=None)

    @property
    def interrupted_at(self) -> datetime | None:
        """When the present step interrupted another, if it did."""
        before = self.identity.conversation.get("interrupted")
        return datetime.fromisoformat(before["at"]) if before else None

    def interrupt(self, step: str, **notes: object) -> None:
        """Expect a step for now, and keep the present one for `resume`."""
        self.resume()
        before = {"step": self.step, "notes": self.notes, "at": timezone.now().isoformat()}
        self._remember(step=step, notes=notes, interrupted=before)

    def resume(self) -> bool:
        """Go back to the step that was interrupted, and say whether there was one."""
        if before := self.identity.conversation.get("interrupted"):
            self.expect(before["step"], **before["notes"])
        return bool(before)

    def hold(self, topic: str, data: Mapping[str, Any], token: int | None = None) -> int:
        """Store what is too big for a button, and return a token for the button to carry."""
        state = self.identity.conversation
        token = token or state.get("tokens", 0) + 1
        held = [each for each in state.get("held", []) if each[0] != token]
        held = [*held, [token, topic, dict(data)]][-_MAX_HELD:]
        self._remember(held=held, tokens=max(token, state.get("tokens", 0)))
        return token

    def held(self, topic: str, token: int) -> dict[str, Any]:
        for *key, data in self.identity.conversation.get("held", []):
            if key == [token, topic]:
                return dict(data)
        raise Refusal(_("That button has been used, or is too old. /menu shows what you can do."))

    def take(self, topic: str, token: int) -> dict[str, Any]:
        """Return what was held and forget it, so that a second tap does nothing."""
        data = self.held(topic, token)
        self._remember(
            held=[each for each in self.identity.conversation["held"] if each[0] != token]
        )
        return data

    def drop(self, *topics: str) -> bool:
        """Let go of whatever is held on those topics, and say whether there was any."""
        held = self.identity.conversation.get("held", [])
        self._remember(held=[each for each in held if each[1] not in topics])
        return any(each[1] in topics for each in held)

    def reply(
        self,
        *lines: Part,
        buttons: Rows = (),
        image: int | Chart | None = None,
        about: Mapping[str, int] | None = None,
    ) -> None:
        send(self.identity, message(*lines, buttons=buttons, image=image), about=about)

    def update(self, *lines: Part, buttons: Rows = (), image: int | None = None) -> None:
        """Reply over the message whose button was pressed, if it is the last one in the chat."""
        content = message(*lines, buttons=buttons, image=image)
        send(self.identity, content, replaces="" if image else self._replaceable())

    def _replaceable(self) -> str:
        # A live count that changes further up does not come between.
        shown = self.identity.events.exclude(Q(kind=OutboxEvent.Kind.COUNT) & ~Q(replaces=""))
        pressed, last = self.incoming.refers_to, shown.order_by("id").last()
        if (
            self.incoming.act is not Act.PRESSED
            or last is None
            or last.carried_by.split() != [pressed]
        ):
            return ""
        is_screen = last.kind == OutboxEvent.Kind.MESSAGE and not last.payload
        return pressed if is_screen and not (last.message or {}).get("image") else ""

    def _remember(self, **state: object) -> None:
        self.identity.conversation = {**self.identity.conversation, **state}
        self.identity.save(update_fields=["conversation"])
