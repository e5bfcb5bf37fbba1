"""`ownwords web`"""

import os
from typing import Annotated

import typer

from ownwords.config import Config

DEFAULT_PORT = 8000
Port = Annotated[
    int, typer.Option(min=1, max=65535, envvar="OWNWORDS_PORT", help="The web server's port.")
]


def web(
    host: Annotated[
        str, typer.Option(envvar="OWNWORDS_HOST", help="The address to listen on.")
    ] = "127.0.0.1",
    port: Port = DEFAULT_PORT,
) -> None:
    """Serve the web pages. The sample chat is not among them."""
    from ownwords.operations.startup import start

    config = Config.read(os.environ)
    start(config)

    from django.conf import settings

    from ownwords.operations import addresses, presence
    from ownwords.operations.processes import bind_web, stop_on_sigterm
    from worker.app import create_app

    create_app(config.redis_url)
    server = bind_web(host, port)
    stop_on_sigterm()
    with presence.running(config.home, "web"), addresses.serving(config.home, settings.SITE_URL):
        print(f"Serving http://{host}:{port}/", flush=True)
        server.run()
