"""How a process without a port shows that it is well: it keeps touching a file."""

import socket
import time
from dataclasses import dataclass
from pathlib import Path

STALE_SECONDS = 30


@dataclass(frozen=True)
class Heartbeat:
    home: Path
    process: str

    def beat(self) -> None:
        self._file.parent.mkdir(exist_ok=True)
        self._file.touch()

    def is_fresh(self) -> bool:
        return self._file.exists() and time.time() - self._file.stat().st_mtime < STALE_SECONDS

    @property
    def _file(self) -> Path:
        # Containers share the home, and each has a host name of its own.
        return self.home / "heartbeats" / f"{self.process}-{socket.gethostname()}"
