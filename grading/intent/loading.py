"""Fetches the encoder, and loads this process's reader."""

import logging
from functools import cache

from filelock import FileLock

from grading.downloads import MissingFiles, cache_folder
from grading.intent.encoder import FILES, Encoder
from grading.intent.heads import Heads
from grading.intent.reader import IntentReader

log = logging.getLogger(__name__)


def fetch_encoder() -> str | None:
    """Downloads the encoder if it is missing or damaged. Returns what is wrong, if that fails."""
    try:
        try:
            FILES.find()
        except MissingFiles:
            cache_folder().mkdir(parents=True, exist_ok=True)
            with FileLock(cache_folder() / "encoder.lock"):
                # A server with no network goes on without it, so its start must not be held up.
                FILES.fetch(patiently=False)
    except (MissingFiles, OSError) as error:
        return (
            f"There is no sentence encoder: {error}. Without it, more remarks are marked and more "
            f"calls for help are missed. {FILES.advice}, and restart."
        )
    return None


@cache
def shared_reader() -> IntentReader:
    try:
        return IntentReader(Heads(), Encoder(FILES.find()).encode)
    except (MissingFiles, OSError) as error:
        log.warning("Messages are told from answers by their spelling alone: %s", error)
        return IntentReader(Heads(), None)
