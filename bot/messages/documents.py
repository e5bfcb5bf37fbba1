"""The bytes of a message's document."""

from bot.messages.parts import Document
from classroom.privacy import copies
from classroom.queues import jobs


def bytes_of(document: Document) -> bytes:
    """The contents of a job's file, or of the copy of a person's data."""
    if document.job is not None:
        return jobs.file_of(document.job)
    assert document.person is not None
    return copies.of(document.person)
