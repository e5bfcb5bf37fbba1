"""One message from one person, and the means to answer it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from bot.messages import Button, Line, Message, Span, message
from classroom import outbox
from classroom.models import Address, Identity, OutboxEvent, Person


def send(
    address: Address,
    content: Message,
    *,
    about: dict[str, Any] | None = None,
    on_behalf_of: Identity | None = None,
) -> None:
    outbox.announce(
        address,
        OutboxEvent.Kind.MESSAGE,
        about or {},
        message=content.model_dump(mode="json"),
        on_behalf_of=on_behalf_of,
    )


@dataclass(frozen=True)
class Turn:
    """A turn in a private chat. All that it does is committed together, or not at all."""

    identity: Identity
    sent_at: datetime

    @property
    def person(self) -> Person:
        return self.identity.person

    @property
    def step(self) -> str | None:
        """Which of the router's steps takes the person's next text."""
        step: str | None = self.identity.conversation.get("step")
        return step

    @property
    def notes(self) -> dict[str, Any]:
        """What was noted down for that step."""
        return dict(self.identity.conversation.get("notes", {}))

    def expect(self, step: str | None, **notes: object) -> None:
        self.identity.conversation = {"step": step, "notes": notes}
        self.identity.save(update_fields=["conversation"])

    def reply(self, *lines: str | Span | Line, buttons: Iterable[Sequence[Button]] = ()) -> None:
        send(Address.of(self.identity), message(*lines, buttons=buttons))
