"""What is made of a group's updates, with admins looked up over HTTP."""

import asyncio

import pytest
from telegram import Bot, Update

from bot.runtime.incoming import Act
from bot.telegram.updates import translate
from tests.support.bot_api import BOT, TOKEN, ApiError
from tests.support.telegram_users import Group, User


@pytest.fixture
def admin(api):
    return User(api, "Admin")


@pytest.fixture
def group(api, admin):
    return Group(api, "10B", admins=[admin])


@pytest.fixture
def arrival(api):
    async def translated(update):
        async with Bot(TOKEN, base_url=f"{api.url}/bot") as bot:
            return await translate(bot, Update.de_json(update, bot))

    return lambda update: asyncio.run(translated(update))


def test_telegram_is_asked_who_is_an_admin(api, admin, group, arrival):
    def is_admin(user):
        return arrival(group.send(user, "/link@Loopback_Bot")).incoming.group.sender_is_admin

    assert is_admin(admin) is True
    assert is_admin(User(api, "Member")) is False
    api.faults["getChatMember"] = [ApiError(500, "Internal Server Error")]
    assert is_admin(admin) is None


def test_whoever_speaks_as_a_chat_is_nobody_and_an_admin_only_of_that_chat(
    api, admin, group, arrival
):
    anonymous = arrival(group.send(admin, "/link", sender_chat=group.chat))
    assert (anonymous.user, anonymous.incoming.group.sender_is_admin) == (None, True)
    outsider = arrival(group.send(admin, "/unlink", sender_chat=Group(api, "Other").chat))
    assert (outsider.user, outsider.incoming.group.sender_is_admin) == (None, False)


@pytest.mark.parametrize("text", ["hello all", "/link@other_bot", "/roll"])
def test_a_group_s_own_talk_is_not_kept(admin, group, arrival, text):
    assert arrival(group.send(admin, text)) is None


def test_an_answer_typed_under_a_post_is_noticed_but_not_kept(admin, group, arrival):
    reply = arrival(group.send(admin, "my answer", reply_to_message=group.message(BOT, text="?")))
    assert (reply.incoming.act, reply.incoming.text) == (Act.REPLIED_IN_GROUP, "")


def test_only_a_forum_s_topic_is_a_thread(admin, group, arrival):
    topic = group.send(admin, "/link", message_thread_id=7, is_topic_message=True)
    assert arrival(topic).incoming.group.thread == "7"
    assert arrival(group.send(admin, "/link", message_thread_id=7)).incoming.group.thread == ""


def test_being_added_and_moving_are_noticed(admin, group, arrival):
    assert arrival(group.change_bot(admin, "left", "member")).incoming.act is Act.ADDED_BOT
    assert arrival(group.change_bot(admin, "member", "left")) is None
    moved = arrival(group.send(admin, None, migrate_to_chat_id=-1009)).incoming
    assert (moved.act, moved.text) == (Act.MOVED_GROUP, "-1009")
