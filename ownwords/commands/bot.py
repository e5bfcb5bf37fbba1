"""`ownwords bot`"""

import os

from ownwords.config import Config


def bot() -> None:
    """Hold the conversations, send the replies, and re-enqueue what stalls."""
    from ownwords.operations.startup import start

    config = Config.read(os.environ)
    config.require_redis("bot")
    start(config)

    from ownwords.operations.heartbeat import Heartbeat
    from ownwords.operations.processes import run_bot
    from worker.app import create_app

    create_app(config.redis_url)
    run_bot(config, Heartbeat(config.home, "bot").beat)
