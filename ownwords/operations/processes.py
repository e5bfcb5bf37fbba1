"""The long-running parts, wired to the settings. `serve` runs them all in one process."""

import asyncio
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.http.request import split_domain_port
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from bot.runtime import chores, service
from bot.telegram.connection import TokenRejected, run_telegram
from bot.telegram.webhook import Webhook
from classroom.library import pictures
from classroom.queues.sending import send_forever
from ownwords.config import Config, SetupError
from ownwords.operations import addresses, housekeeping
from portal.lti import events
from portal.lti.sender import LmsSender

WebServer = BaseWSGIServer | MultiSocketServer

MAX_REQUEST_BYTES = pictures.MAX_BYTES + 256 * 1024
# This server speaks only HTTP, so an https address means that a proxy stands in front. The last
# address that it forwards is the visitor's, which the limits on guessing go by.
_BEHIND_PROXY: dict[str, Any] = {
    "url_scheme": "https",
    "trusted_proxy": "*",
    "trusted_proxy_headers": {"x-forwarded-for"},
}


def run_bot(config: Config, beat: Callable[[], None]) -> None:
    """Run the bot's loops until Ctrl-C or SIGTERM."""
    token = config.telegram_token
    webhook = None
    if config.webhook_secret and config.public_url:
        webhook = Webhook(config.public_url, config.webhook_secret)
    channels = [partial(run_telegram, token, config.telegram_api_url, webhook)] if token else []
    loops: list[service.Loop] = [
        *channels,
        partial(send_forever, LmsSender()),
        partial(chores.every, chores.SLOW_SECONDS, events.ask_for_routine_syncs),
        housekeeping.erase_forever,
        partial(housekeeping.expire_forever, config.retention),
    ]
    stop_on_sigterm()
    is_rejected = False
    try:
        # After a task group has failed, as in an outage, Python 3.11 cancels instead.
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(service.run(loops, beat))
    except* TokenRejected:
        is_rejected = True
    # Raised inside `except*`, it would be wrapped in a group before Python 3.11.4.
    if is_rejected:
        raise SetupError(
            "Telegram does not accept TELEGRAM_BOT_TOKEN. Copy it again from @BotFather."
        )


def stop_on_sigterm() -> None:
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    # A shell starts a background job with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@contextmanager
def web_thread(server: WebServer) -> Iterator[None]:
    """Serve in a thread. On leaving, requests under way get a few seconds to finish."""
    threading.Thread(target=server.run, name="web", daemon=True).start()
    try:
        yield
    finally:
        server.task_dispatcher.shutdown()


def bind_web(host: str, port: int, *, sample: bool = False) -> WebServer:
    """Make a web server and take its port. Nothing is served until it is run."""
    if sample:
        settings.ROOT_URLCONF = "portal.chat.sample_urls"
    if not settings.IS_PUBLIC:
        settings.SITE_URL = addresses.url_for(host, port)
        settings.ALLOWED_HOSTS.append(split_domain_port(urlsplit(settings.SITE_URL).netloc)[0])
    try:
        server = create_server(
            get_wsgi_application(),
            host=host,
            port=port,
            ident="ownwords",
            max_request_body_size=MAX_REQUEST_BYTES,
            **(_BEHIND_PROXY if settings.SECURE_SSL_REDIRECT else {}),
        )
    except (OSError, ValueError) as error:
        raise SetupError(
            f"Cannot listen on {host}:{port} ({error}). Choose another with --port."
        ) from error
    return server
