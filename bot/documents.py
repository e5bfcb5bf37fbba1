"""The bytes of a message's document."""

from bot.messages import Document
from classroom.privacy import copies
from classroom.queues import errands


def bytes_of(document: Document) -> bytes:
    """For a channel that was told to send it."""
    if document.errand is not None:
        return errands.file_of(document.errand)
    assert document.person is not None
    return copies.of(document.person)
