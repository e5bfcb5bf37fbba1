"""`ownwords worker`"""

import logging
import os
from typing import Annotated

import typer

from grading import prepare_grader
from ownwords.config import Config


def worker(
    processes: Annotated[
        int, typer.Option(min=1, help="How many answers to grade at once. Each loads a grader.")
    ] = 1,
) -> None:
    """Grade answers from the queue. Run as many as you like."""
    from ownwords.operations.startup import start

    config = Config.read(os.environ)
    config.require_redis("worker")
    start(config)

    from ownwords.operations import presence
    from ownwords.operations.heartbeat import Heartbeat
    from worker.app import create_app
    from worker.running import run_worker_pool

    with presence.running(config.home, "worker"):
        prepare_grader(config.method)
        logging.getLogger(__name__).info("Grading with the %s method.", config.method)
        beat = Heartbeat(config.home, "worker").beat
        raise typer.Exit(run_worker_pool(create_app(config.redis_url), processes, beat))
