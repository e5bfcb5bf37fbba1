"""From Telegram's updates to what the conversation understands."""

import logging
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.utils import timezone
from telegram import Bot, Chat, ChatMember, ChatMemberUpdated, Message, Update, User
from telegram.error import TelegramError

from bot.flows.groups import ADMIN_COMMANDS
from bot.incoming import Act, GroupChat, Incoming
from bot.router import COMMANDS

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


def parse(bot: Bot, raw: dict[str, Any]) -> Update:
    """As much of an update as the library can read. Telegram's types change between releases."""
    message = {key: value for key, value in raw.get("message", {}).items() if key in _ESSENTIALS}
    for attempt in (raw, {"update_id": raw["update_id"], "message": message}):
        try:
            return Update.de_json(attempt, bot)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            log.warning("Cannot read all of update %s: %s", raw["update_id"], error)
    return Update(raw["update_id"])


async def translate(bot: Bot, update: Update) -> Arrival | None:
    """None for what is not meant for the bot, which is then never stored."""
    chat, user = update.effective_chat, update.effective_user
    sent_at = update.message.date if update.message else timezone.now()
    incoming = None
    if update.callback_query and (chat is None or chat.type == Chat.PRIVATE):
        incoming = Incoming(act=Act.PRESSED, text=update.callback_query.data or "")
    elif chat and user and chat.type == Chat.PRIVATE:
        incoming = _in_private(update)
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
    return Arrival(f"{bot.id}:{update.update_id}", user, incoming, sent_at)


def _in_private(update: Update) -> Incoming | None:
    if update.edited_message and update.edited_message.text is not None:
        return Incoming(act=Act.EDITED, text=update.edited_message.text)
    if update.message is None:
        return None
    if update.message.text is None:
        return Incoming(act=Act.SENT_MEDIA)
    return Incoming(act=Act.SAID, text=update.message.text)


def _membership_change(change: ChatMemberUpdated) -> Incoming | None:
    if change.old_chat_member.status in _OUTSIDE and change.new_chat_member.status not in _OUTSIDE:
        group = GroupChat(chat=str(change.chat.id), title=change.chat.title or "")
        return Incoming(act=Act.ADDED_BOT, group=group)
    return None


async def _in_group(bot: Bot, message: Message) -> Incoming | None:
    group = GroupChat(
        chat=str(message.chat.id),
        thread=str(message.message_thread_id) if message.is_topic_message else "",
        title=message.chat.title or "",
    )
    if message.migrate_to_chat_id:
        return Incoming(act=Act.MOVED_GROUP, text=str(message.migrate_to_chat_id), group=group)

    text = message.text or ""
    if command := Incoming(act=Act.SAID, text=text).command:
        _, _, addressee = text.split()[0].partition("@")
        if addressee and addressee.casefold() != (bot.username or "").casefold():
            return None
        if command[0] in ADMIN_COMMANDS:
            group = group.model_copy(update={"sender_is_admin": await _is_admin(bot, message)})
        elif command[0] not in COMMANDS:
            return None
        return Incoming(act=Act.SAID, text=text, group=group)

    replied_to = message.reply_to_message
    if replied_to and replied_to.from_user and replied_to.from_user.id == bot.id:
        return Incoming(act=Act.REPLIED_IN_GROUP, group=group)
    return None


async def _is_admin(bot: Bot, message: Message) -> bool | None:
    if message.sender_chat or not message.from_user:
        # Only an admin can speak as the group itself.
        return message.sender_chat == message.chat
    try:
        member = await bot.get_chat_member(message.chat.id, message.from_user.id, read_timeout=5)
    except TelegramError:
        return None
    return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
