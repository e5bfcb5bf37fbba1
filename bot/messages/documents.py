"""The bytes of a message's document."""

from bot.messages.parts import Document
from classroom.privacy import copies
from classroom.queues import jobs


def bytes_of(document: Document) -> bytes:
    """For a channel that was told to send it."""
    if document.job is not None:
        return jobs.file_of(document.job)
    assert document.person is not None
    return copies.of(document.person)
