"""From Telegram's updates to what the conversation understands."""

import logging
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.utils import timezone
from telegram import (
    Audio,
    Bot,
    CallbackQuery,
    Chat,
    ChatMember,
    ChatMemberUpdated,
    Document,
    MaybeInaccessibleMessage,
    Message,
    PhotoSize,
    Update,
    User,
    Voice,
)
from telegram.error import TelegramError

from bot.runtime.incoming import Act, GroupChat, Incoming
from bot.runtime.router import COMMANDS
from bot.teacher.groups import ADMIN_COMMANDS
from classroom.studying import answer_files

log = logging.getLogger(__name__)

UPDATE_KINDS = ("message", "edited_message", "callback_query", "my_chat_member")

_ESSENTIALS = {"message_id", "date", "chat", "from", "sender_chat", "text"}
_GROUPS = (Chat.GROUP, Chat.SUPERGROUP)
_OUTSIDE = (ChatMember.LEFT, ChatMember.BANNED)


# What Telegram says of a file that came with a message.
File = PhotoSize | Document | Voice | Audio


@dataclass(frozen=True)
class Arrival:
    id: str
    user: User | None
    incoming: Incoming
    sent_at: datetime
    file: File | None = None


def parse(bot: Bot, raw: dict[str, Any]) -> Update:
    """As much of an update as the library can read. Telegram's types change between releases."""
    message = {key: value for key, value in raw.get("message", {}).items() if key in _ESSENTIALS}
    for attempt in (raw, {"update_id": raw["update_id"], "message": message}):
        try:
            return Update.de_json(attempt, bot)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            log.warning("Cannot read all of update %s: %s", raw["update_id"], type(error).__name__)
    return Update(raw["update_id"])


async def translate(bot: Bot, update: Update) -> Arrival | None:
    """What an update says, in the conversation's terms. None if it is not meant for the bot."""
    chat, user = update.effective_chat, update.effective_user
    sent_at = update.message.date if update.message else timezone.now()
    if update.edited_message and update.edited_message.edit_date:
        sent_at = update.edited_message.edit_date
    incoming, file = None, None
    if update.callback_query:
        incoming = await _pressed(bot, update.callback_query)
    elif chat and user and chat.type == Chat.PRIVATE:
        incoming = _in_private(update)
        file = _file_in(update.message) if update.message else None
    elif chat and chat.type in _GROUPS:
        if update.my_chat_member:
            incoming = _membership_change(update.my_chat_member)
        elif update.message:
            incoming = await _in_group(bot, update.message)
            # Someone who speaks as a chat arrives with a placeholder for a user.
            user = None if update.message.sender_chat else user
    if incoming is None:
        return None
    # Ids are per bot, and the operator may change bots.
    return Arrival(f"{bot.id}:{update.update_id}", user, incoming, sent_at, file)


async def _pressed(bot: Bot, query: CallbackQuery) -> Incoming:
    under = query.message
    group = None
    if under and under.chat.type in _GROUPS:
        is_admin = await _is_admin(bot, under.chat, query.from_user)
        group = _group_of(under).model_copy(update={"sender_is_admin": is_admin})
    pressed_on = str(under.message_id) if under else ""
    return Incoming(act=Act.PRESSED, text=query.data or "", refers_to=pressed_on, group=group)


def _in_private(update: Update) -> Incoming | None:
    if edited := update.edited_message:
        if (text := edited.text or edited.caption) is None:
            return None
        return Incoming(act=Act.EDITED, text=text, message_id=_id_of(edited))
    message = update.message
    if message is None:
        return None
    act, replied_to = _act_of(message), message.reply_to_message
    if act is Act.SENT_FILE and message.document:
        return Incoming(act=act, text=message.document.file_name or "file")
    if act is Act.SENT_MEDIA:
        return Incoming(act=act)
    return Incoming(
        act=act,
        text=message.text or message.caption or "",
        message_id=_id_of(message),
        refers_to=str(replied_to.message_id) if replied_to else "",
    )


def _act_of(message: Message) -> Act:
    """What a private message is. A picture or a recording may have been sent as a file."""
    sent_as = (message.document.mime_type or "") if message.document else ""
    if message.text is not None:
        return Act.SAID
    if message.animation or sent_as.startswith("video/"):
        return Act.SENT_MEDIA
    if message.photo or sent_as.startswith("image/"):
        return Act.SENT_PICTURE
    if message.voice or message.audio or sent_as.startswith("audio/"):
        return Act.SENT_VOICE
    return Act.SENT_FILE if message.document else Act.SENT_MEDIA


def _id_of(message: Message) -> str:
    """Its id. Each photo of an album comes as a message of its own, and they share the album's."""
    if message.text is not None:
        return str(message.message_id)
    return answer_files.message_id_for(message.media_group_id or str(message.message_id))


def _file_in(message: Message) -> File | None:
    largest_size = message.photo[-1] if message.photo else None
    return largest_size or message.voice or message.audio or message.document


def _group_of(message: MaybeInaccessibleMessage) -> GroupChat:
    thread, title = "", message.chat.title or ""
    if isinstance(message, Message) and message.is_topic_message:
        thread = str(message.message_thread_id)
        # A message in a topic that is not a reply carries the one that opened the topic.
        if (opening := message.reply_to_message) and opening.forum_topic_created:
            title = f"{title} › {opening.forum_topic_created.name}"
    return GroupChat(chat=str(message.chat.id), thread=thread, title=title)


def _membership_change(change: ChatMemberUpdated) -> Incoming | None:
    if change.old_chat_member.status in _OUTSIDE and change.new_chat_member.status not in _OUTSIDE:
        group = GroupChat(chat=str(change.chat.id), title=change.chat.title or "")
        return Incoming(act=Act.ADDED_BOT, group=group)
    return None


async def _in_group(bot: Bot, message: Message) -> Incoming | None:
    group = _group_of(message)
    if message.migrate_to_chat_id:
        return Incoming(act=Act.MOVED_GROUP, text=str(message.migrate_to_chat_id), group=group)

    text = message.text or ""
    if command := Incoming(act=Act.SAID, text=text).command:
        _, _, addressee = text.split()[0].partition("@")
        if addressee and addressee.casefold() != (bot.username or "").casefold():
            return None
        if command[0] in ADMIN_COMMANDS:
            group = group.model_copy(update={"sender_is_admin": await _sent_by_admin(bot, message)})
        elif command[0] not in COMMANDS:
            return None
        return Incoming(act=Act.SAID, text=text, group=group)

    replied_to = message.reply_to_message
    if replied_to and replied_to.from_user and replied_to.from_user.id == bot.id:
        return Incoming(act=Act.REPLIED_IN_GROUP, group=group)
    return None


async def _sent_by_admin(bot: Bot, message: Message) -> bool | None:
    if message.sender_chat or not message.from_user:
        # Only an admin can speak as the group itself.
        return message.sender_chat == message.chat
    return await _is_admin(bot, message.chat, message.from_user)


async def _is_admin(bot: Bot, chat: Chat, user: User) -> bool | None:
    try:
        member = await bot.get_chat_member(chat.id, user.id, read_timeout=5)
    except TelegramError:
        return None
    return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
