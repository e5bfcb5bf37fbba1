"""Taking in a photo or a voice note: the limits, and what is stored of it.

A channel does this before the conversation sees the message. `answer_files` has what follows.
"""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Exists, OuterRef, Sum, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.library import pictures
from classroom.models import AnswerFile, Identity, InboxMessage, Person
from classroom.models.answer_files import JPEG
from classroom.studying import recordings

_MB = 1024 * 1024
MAX_SECONDS = 180
# As many as a Telegram album holds.
MAX_IN_AN_ANSWER = 10
MAX_FOR_A_PERSON = 50 * _MB
# Anyone who can open the sample chat can become one.
MAX_FOR_A_GUEST = 5 * _MB
_UNUSED_LIFE = timedelta(days=1)


@dataclass(frozen=True)
class Checked:
    content_type: str
    data: bytes


def check_sender(person: Person, adding: int = 0) -> None:
    """Refuse someone who has no question to answer, or no room for that many more bytes."""
    if not courses.memberships(person).exists():
        raise Refusal(_("Join a course first: send /start and the code from your instructor."))
    most = MAX_FOR_A_GUEST if person.is_guest else MAX_FOR_A_PERSON
    if bytes_kept(person) + adding >= most:
        full = _("I keep {limit} MB of your photos and voice notes, and that is full. Please type.")
        raise Refusal(full.format(limit=most // _MB))


def check_extent(size: int, seconds: float = 0) -> None:
    if size > pictures.MAX_BYTES:
        raise Refusal(_("That file is too large. The limit is 10 MB."))
    if round(seconds) > MAX_SECONDS:
        too_long = _("That recording is too long. The limit is {limit} minutes.")
        raise Refusal(too_long.format(limit=MAX_SECONDS // 60))


def check_count(count: int) -> None:
    if count > MAX_IN_AN_ANSWER:
        too_many = _("An answer can have up to {limit} photos and voice notes.")
        raise Refusal(too_many.format(limit=MAX_IN_AN_ANSWER))


def most_pixels(person: Person) -> int:
    return pictures.MAX_PIXELS if courses.is_instructor(person) else pictures.MAX_FROM_A_STUDENT


def checked(upload: bytes, pixels: int, *, is_photo: bool) -> Checked:
    """What may be stored of an upload. It uses no database, so any thread can do it."""
    if is_photo:
        return Checked(JPEG, pictures.cleaned(upload, pixels))
    recording = recordings.read(upload)
    if recording is None:
        raise Refusal(_("I can't take a video, or that kind of sound. Send Ogg, M4A, MP3 or WAV."))
    check_extent(len(upload), recording.seconds)
    return Checked(recording.content_type, upload)


def keep(identity: Identity, message_id: str, files: dict[str, Checked]) -> None:
    """Store a message's files, by their external ids. A second delivery is not kept again."""
    kept = AnswerFile.objects.filter(external_id__in=files).values_list("external_id", flat=True)
    new = [
        AnswerFile(
            sender=identity,
            external_id=external_id,
            message_id=message_id,
            content_type=file.content_type,
            size=len(file.data),
            data=file.data,
        )
        for external_id, file in files.items()
        if external_id not in kept
    ]
    if new:
        check_sender(identity.person, sum(each.size for each in new))
        AnswerFile.objects.bulk_create(new, ignore_conflicts=True)


def bytes_kept(person: Person) -> int:
    return AnswerFile.objects.filter(sender__person=person).aggregate(n=Sum("size"))["n"] or 0


def drop_unused() -> None:
    """Delete the files of messages that never became answers, unless their captions still may."""
    messages = InboxMessage.objects.alias(sent_as=Cast(KT("content__message_id"), TextField()))
    held = messages.filter(
        screening__is_held=True, identity=OuterRef("sender"), sent_as=OuterRef("message_id")
    )
    unused = AnswerFile.objects.filter(~Exists(held), submission=None)
    old = unused.filter(created_at__lt=timezone.now() - _UNUSED_LIFE)
    # Looking first keeps an idle bot from taking SQLite's write lock.
    if old.exists():
        old.delete()
