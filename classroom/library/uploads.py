"""A bank that an instructor sends in: a worker reads it, they see the preview, and they confirm."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.models import Attachment, Errand, Identity, Person
from classroom.queues import errands

MAX_BYTES = 10 * 1024 * 1024


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(
            _("That file is over the limit of 10 MB. Export the questions without their pictures.")
        )


def check_sender(person: Person) -> None:
    if not courses.courses_run(person).exists():
        raise Refusal(_("I can only read text, not files. Please type it."))


def keep(person: Person, name: str, data: bytes) -> Attachment:
    """For a channel, which takes a file in before the conversation sees its message."""
    check_sender(person)
    check_size(len(data))
    return person.attachments.create(name=name, data=data)


def take(person: Person, attachment_id: int) -> tuple[str, bytes]:
    attachment = person.attachments.filter(id=attachment_id).first()
    if attachment is None:
        raise Refusal(_("I no longer have that file. Please send it again."))
    attachment.delete()
    return attachment.name, bytes(attachment.data)


def preview(
    person: Person, course_id: int, name: str, data: bytes, reply_to: Identity | None = None
) -> Errand:
    courses.require_owner(person, course_id)
    check_size(len(data))
    kind = Errand.Kind.READ_BANK
    return errands.start(person, course_id, kind, file=data, reply_to=reply_to, name=name[-200:])


def confirm(
    person: Person, preview_id: int, *, for_practice: bool, reply_to: Identity | None = None
) -> Errand:
    course_id = _read(person, preview_id).values_list("course", flat=True).first()
    if course_id is None:
        raise Refusal(_("That preview was cancelled, or is too old. Send the file again."))
    courses.require_owner(person, course_id)
    return errands.start(
        person,
        course_id,
        Errand.Kind.IMPORT_BANK,
        reply_to=reply_to,
        preview=preview_id,
        for_practice=for_practice,
    )


def discard(person: Person, preview_id: int) -> None:
    _read(person, preview_id).delete()


def _read(person: Person, preview_id: int) -> QuerySet[Errand]:
    return person.errands.filter(id=preview_id, kind=Errand.Kind.READ_BANK, result__isnull=False)
