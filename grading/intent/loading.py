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
                # Everything works without it, so a hub that does not answer is not waited for.
                FILES.fetch(patiently=False)
    except (MissingFiles, OSError) as error:
        return (
            f"There is no sentence encoder: {error}. Without it, more remarks are marked and more "
            f"calls for help are missed. {FILES.advice}, and restart."
        )
    return None


def shared_reader() -> IntentReader:
    """One that goes by spelling alone, until the encoder's files are here."""
    try:
        return reader_with_encoder()
    except (MissingFiles, OSError):
        return _reader_by_spelling()


@cache
def reader_with_encoder() -> IntentReader:
    encoder = Encoder(FILES.find())
    return IntentReader(Heads(), encoder.encode)


@cache
def _reader_by_spelling() -> IntentReader:
    log.warning("Until there is a sentence encoder, messages are read by their spelling alone.")
    return IntentReader(Heads(), None)
