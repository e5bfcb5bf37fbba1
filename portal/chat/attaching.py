"""The files that come with a message from the browser."""

from collections.abc import Sequence
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _

from bot.runtime.incoming import Act, Incoming
from classroom.errors import Refusal
from classroom.library import uploads
from classroom.models import Identity
from classroom.studying import answer_files, file_intake

# What the picker offers, besides files of questions. A phone turns its own photos into these.
ACCEPTED = "image/jpeg,image/png,image/webp,image/gif,audio/*,.m4a,.ogg,.opus"
# A browser may call a recording a video. Its bytes decide.
_SOUND = ("audio/", "video/", "application/ogg")


def stored(identity: Identity, said: Incoming, files: "Sequence[UploadedFile[Any]]") -> Incoming:
    """Store the files, all or none, and return the message that they make of what was typed."""
    if not all((each.content_type or "").startswith(("image/", *_SOUND)) for each in files):
        return _bank(identity, files)
    file_intake.check_count(len(files))
    file_intake.check_sender(identity.person)
    pixels = file_intake.most_pixels(identity.person)
    checked = {
        f"{identity.external_id}:{said.message_id}:{place}": file_intake.checked(
            each.read(), pixels, is_photo=_is_photo(each)
        )
        for place, each in enumerate(files)
    }
    message_id = answer_files.message_id_for(said.message_id)
    file_intake.keep(identity, message_id, checked)
    act = Act.SENT_PICTURE if any(map(_is_photo, files)) else Act.SENT_VOICE
    return said.model_copy(update={"act": act, "message_id": message_id})


def _bank(identity: Identity, files: "Sequence[UploadedFile[Any]]") -> Incoming:
    uploads.check_sender(identity.person)
    if len(files) > 1:
        raise Refusal(_("Send a file of questions by itself."))
    kept = uploads.keep(identity.person, files[0].name or "file", files[0].read())
    return Incoming(act=Act.SENT_FILE, text=kept.name, attachment=kept.id)


def _is_photo(upload: "UploadedFile[Any]") -> bool:
    return (upload.content_type or "").startswith("image/")
