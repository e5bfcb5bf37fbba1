"""`ownwords health`"""

import os
from enum import StrEnum

from ownwords.commands.web import DEFAULT_PORT, Port
from ownwords.config import Config, SetupError
from ownwords.operations.heartbeat import STALE_SECONDS, Heartbeat


class Process(StrEnum):
    BOT = "bot"
    WEB = "web"
    WORKER = "worker"


def health(
    process: Process,
    port: Port = DEFAULT_PORT,
) -> None:
    """Exit with 0 if that process is well on this host."""
    if process is Process.WEB:
        _check_web(port)
    elif not Heartbeat(Config.read(os.environ).home, process).is_fresh():
        raise SetupError(f"No {process} has been working in the last {STALE_SECONDS} seconds.")
    print("ok")


def _check_web(port: int) -> None:
    import requests

    with requests.Session() as session:
        session.trust_env = False  # An outbound proxy cannot reach this host's loopback.
        try:
            session.get(f"http://127.0.0.1:{port}/health", timeout=10).raise_for_status()
        except requests.ConnectionError as error:
            raise SetupError(f"No web server is listening on port {port}.") from error
        except requests.RequestException as error:
            raise SetupError(f"The web server is not well: {error}") from error
