"""A bank that an instructor sends in: a worker reads it, they see the preview, and they confirm."""

from django.utils.translation import gettext as _

from classroom import courses, errands
from classroom.errors import Refusal
from classroom.models import Errand, Identity, Person

MAX_BYTES = 10 * 1024 * 1024


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(
            _("That file is over the limit of 10 MB. Export the questions without their pictures.")
        )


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
    read = person.errands.filter(id=preview_id, kind=Errand.Kind.READ_BANK, result__isnull=False)
    course_id = read.values_list("course", flat=True).first()
    if course_id is None:
        raise Refusal(_("That preview is too old. Send the file again."))
    courses.require_owner(person, course_id)
    return errands.start(
        person,
        course_id,
        Errand.Kind.IMPORT_BANK,
        reply_to=reply_to,
        preview=preview_id,
        for_practice=for_practice,
    )
