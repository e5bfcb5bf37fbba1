"""What a person did, as every channel reports it."""

import re
import unicodedata
from datetime import datetime
from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict

from classroom.models import Identity, InboxMessage
from classroom.queues import inbox
from grading.language.storable import storable

_COMMAND = re.compile(r"/(\w+)(?:@\w+)?(?:\s+(.*))?", re.DOTALL | re.ASCII)

Text = Annotated[str, BeforeValidator(storable)]


class Act(StrEnum):
    SAID = "said"
    PRESSED = "pressed"
    EDITED = "edited"
    # The text, if any, says why it could not be read.
    SENT_MEDIA = "sent_media"
    # The text of these two is a caption. Their files are stored under the `message_id`.
    SENT_PICTURE = "sent_picture"
    SENT_VOICE = "sent_voice"
    # The text is its name. Without an `attachment`, it is why the file was not taken.
    SENT_FILE = "sent_file"
    ADDED_BOT = "added_bot"
    REPLIED_IN_GROUP = "replied_in_group"
    # The text is the group's new id.
    MOVED_GROUP = "moved_group"


class GroupChat(BaseModel):
    model_config = ConfigDict(frozen=True)

    chat: str
    thread: str = ""
    title: Text
    # None when the channel did not ask, or could not find out.
    sender_is_admin: bool | None = None


class Incoming(BaseModel):
    model_config = ConfigDict(frozen=True)

    act: Act
    # What was said, or the value of the button.
    text: Text = ""
    group: GroupChat | None = None
    # The channel's id for this message, which an edit of it repeats.
    message_id: str = ""
    # The channel's id for the message that was replied to, or whose button was pressed.
    refers_to: str = ""
    # The id that a photo has as a question's picture, for a step that takes one.
    picture: int | None = None
    attachment: int | None = None

    @property
    def command(self) -> tuple[str, str] | None:
        """A command's name, and whatever follows it."""
        found = _COMMAND.fullmatch(self.text.strip()) if self.act is Act.SAID else None
        return (found[1].lower(), found[2] or "") if found else None

    @property
    def is_blank(self) -> bool:
        # Separators and controls, which take in the zero-width characters.
        return all(
            unicodedata.category(char) in {"Zs", "Zl", "Zp", "Cc", "Cf"} for char in self.text
        )

    def as_row(
        self, channel: str, external_id: str, identity: Identity | None, sent_at: datetime
    ) -> InboxMessage:
        return InboxMessage(
            channel=channel,
            external_id=external_id,
            identity=identity,
            content=self.model_dump(mode="json"),
            sent_at=sent_at,
        )

    def commit(
        self, channel: str, external_id: str, identity: Identity | None, sent_at: datetime
    ) -> None:
        inbox.receive(self.as_row(channel, external_id, identity, sent_at))
