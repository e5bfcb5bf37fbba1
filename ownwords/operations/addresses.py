"""Where the web servers of a home can be reached, so that other commands print the right links."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import quote, unquote

from filelock import FileLock, Timeout

from ownwords.operations.presence import is_locked

_LOCK = ".lock"


def url_for(host: str, port: int) -> str:
    """How this machine reaches a server that listens there."""
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return f"http://{'127.0.0.1' if host in ('', '*') else host}:{port}"
    if address.version == 6:
        return f"http://[{'::1' if address.is_unspecified else address}]:{port}"
    return f"http://{'127.0.0.1' if address.is_unspecified else address}:{port}"


@contextmanager
def serving(home: Path, url: str) -> Iterator[None]:
    """Note the address, and hold a lock beside the note for as long as the server runs."""
    note = home / "addresses" / quote(url, safe="")
    note.parent.mkdir(exist_ok=True)
    note.touch()
    with ExitStack() as held:
        # Several servers may stand behind one public address.
        with suppress(Timeout):
            held.enter_context(FileLock(f"{note}{_LOCK}", timeout=1))
        yield


def latest(home: Path, *, or_stopped: bool = True) -> str | None:
    """The address of a server that is running, or else of the one that started last."""
    notes = [each for each in home.glob("addresses/http*") if each.suffix != _LOCK]
    running = [each for each in notes if is_locked(Path(f"{each}{_LOCK}"))]
    if not (running or (notes and or_stopped)):
        return None
    return unquote(max(running or notes, key=lambda note: note.stat().st_mtime).name)
