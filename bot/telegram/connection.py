"""Signing in to Telegram, then receiving and sending until cancelled."""

import asyncio
import logging

from telegram import Bot, BotCommandScopeAllChatAdministrators, BotCommandScopeAllPrivateChats
from telegram.error import InvalidToken, TelegramError
from telegram.request import HTTPXRequest

from bot.runtime import commands
from bot.telegram.delivery import TelegramSender
from bot.telegram.polling import pause_after, poll_forever
from bot.telegram.updates import UPDATE_KINDS
from bot.telegram.webhook import Webhook, read_stored, read_stored_forever
from classroom.queues.sending import send_forever

log = logging.getLogger(__name__)


class TokenRejected(Exception):
    """Telegram refused the token. It replaces the library's error, whose message holds it."""


async def run_telegram(token: str, api_url: str, webhook: Webhook | None = None) -> None:
    """Receive and send until cancelled. Without a `webhook`, it polls."""
    clients = HTTPXRequest(read_timeout=15, pool_timeout=15), HTTPXRequest()
    bot = Bot(
        token,
        base_url=f"{api_url}/bot",
        base_file_url=f"{api_url}/file/bot",
        request=clients[0],
        get_updates_request=clients[1],
    )
    try:
        await _sign_in(bot, webhook)
        async with asyncio.TaskGroup() as tasks:
            # Even when polling: a webhook may have taken some in before the operator switched.
            await read_stored(bot, tasks)
            tasks.create_task(read_stored_forever(bot) if webhook else poll_forever(bot))
            tasks.create_task(send_forever(TelegramSender(bot)))
    except* InvalidToken:
        raise TokenRejected from None
    finally:
        for client in clients:
            await client.shutdown()


async def _sign_in(bot: Bot, webhook: Webhook | None) -> None:
    failures = 0
    while True:
        try:
            await bot.initialize()
            if webhook is None:
                # Telegram refuses to be polled while one is set. Its pending updates are kept.
                await bot.delete_webhook()
            else:
                await bot.set_webhook(
                    webhook.url, secret_token=webhook.secret, allowed_updates=UPDATE_KINDS
                )
            break
        except InvalidToken:
            raise
        except TelegramError as error:
            await pause_after(error, failures)
            failures += 1
    log.info("Connected to Telegram: https://t.me/%s", bot.username)
    try:
        await bot.set_my_commands(
            commands.menu(for_instructors=False), BotCommandScopeAllPrivateChats()
        )
        await bot.set_my_commands(
            list(commands.for_group_admins().items()), BotCommandScopeAllChatAdministrators()
        )
    except TelegramError as error:
        log.warning("Could not set the command menu: %s", error)
