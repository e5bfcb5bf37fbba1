"""From Telegram's updates to what the conversation understands."""

import logging
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.utils import timezone
from telegram import (
    Bot,
    CallbackQuery,
    Chat,
    ChatMember,
    ChatMemberUpdated,
    MaybeInaccessibleMessage,
    Message,
    Update,
    User,
)
from telegram.error import TelegramError

from bot.runtime.incoming import Act, GroupChat, Incoming
from bot.runtime.router import COMMANDS
from bot.teacher.groups import ADMIN_COMMANDS

log = logging.getLogger(__name__)

UPDATE_KINDS = ("message", "edited_message", "callback_query", "my_chat_member")

_ESSENTIALS = {"message_id", "date", "chat", "from", "sender_chat", "text"}
_GROUPS = (Chat.GROUP, Chat.SUPERGROUP)
_OUTSIDE = (ChatMember.LEFT, ChatMember.BANNED)


@dataclass(frozen=True)
class Arrival:
    id: str
    user: User | None
    incoming: Incoming
    sent_at: datetime
    # Telegram's id for a picture or a file that came with it.
    file_id: str | None = None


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
    incoming, file_id = None, None
    if update.callback_query:
        incoming = await _pressed(bot, update.callback_query)
    elif chat and user and chat.type == Chat.PRIVATE:
        incoming = _in_private(update)
        if message := update.message:
            file_id = _picture_in(message) or (
                message.document.file_id if message.document else None
            )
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
    return Arrival(f"{bot.id}:{update.update_id}", user, incoming, sent_at, file_id)


async def _pressed(bot: Bot, query: CallbackQuery) -> Incoming:
    under = query.message
    group = None
    if under and under.chat.type in _GROUPS:
        is_admin = await _is_admin(bot, under.chat, query.from_user)
        group = _group_of(under).model_copy(update={"sender_is_admin": is_admin})
    pressed_on = str(under.message_id) if under else ""
    return Incoming(act=Act.PRESSED, text=query.data or "", refers_to=pressed_on, group=group)


def _in_private(update: Update) -> Incoming | None:
    if (edited := update.edited_message) and edited.text is not None:
        return Incoming(act=Act.EDITED, text=edited.text, message_id=str(edited.message_id))
    message = update.message
    if message is None:
        return None
    if _picture_in(message):
        return Incoming(act=Act.SENT_PICTURE, text=message.caption or "")
    if message.document and not message.animation:
        return Incoming(act=Act.SENT_FILE, text=message.document.file_name or "file")
    if message.text is None:
        return Incoming(act=Act.SENT_MEDIA)
    replied_to = message.reply_to_message
    return Incoming(
        act=Act.SAID,
        text=message.text,
        message_id=str(message.message_id),
        refers_to=str(replied_to.message_id) if replied_to else "",
    )


def _picture_in(message: Message) -> str | None:
    """A photo's largest size, or a picture that was sent as a file."""
    if message.photo:
        return message.photo[-1].file_id
    file = message.document
    return file.file_id if file and (file.mime_type or "").startswith("image/") else None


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
