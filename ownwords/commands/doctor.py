"""`ownwords doctor`"""

import os
from typing import Annotated

import typer

from ownwords.config import Config, SetupError


def doctor(
    wait: Annotated[
        float, typer.Option(min=1, help="Seconds to wait for a worker, and for the public URL.")
    ] = 10,
) -> None:
    """Check a running installation, and say how to fix whatever is wrong."""
    from ownwords.operations import logs, startup

    config = Config.read(os.environ)
    startup.set_up(config)

    from ownwords.operations.checkup import Checkup, Skipped

    is_well = True
    for name, check in Checkup(config, wait).checks.items():
        try:
            state, finding = "ok", check()
        except Skipped as reason:
            state, finding = "skip", str(reason)
        except SetupError as fault:
            state, finding, is_well = "FAIL", str(fault), False
        print(f"{state:<6}{name:<12}{logs.without(config.secrets, finding)}", flush=True)
    raise typer.Exit(0 if is_well else 1)
