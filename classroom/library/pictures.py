"""The pictures that go with questions."""

from datetime import timedelta
from io import BytesIO
from threading import BoundedSemaphore

from django.utils import timezone
from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from classroom.errors import Refusal
from classroom.models import Person, Picture

MAX_BYTES = 10 * 1024 * 1024
MAX_PIXELS = 50_000_000
_LONGEST_SIDE = 1600
# Telegram refuses a photo that is narrower than this.
_NARROWEST = 20
_UNUSED_LIFE = timedelta(days=1)
# A large picture takes much memory while it is open, and a class may send theirs all at once.
_AT_ONCE = BoundedSemaphore(2)


def keep(person: Person, upload: bytes) -> Picture:
    return Picture.objects.create(owner=person, data=cleaned(upload))


def cleaned(upload: bytes) -> bytes:
    """A picture as a small JPEG, stripped of what the camera recorded about it."""
    try:
        with _AT_ONCE, Image.open(BytesIO(upload), formats=["JPEG", "PNG", "WEBP", "GIF"]) as image:
            if len(upload) > MAX_BYTES or image.width * image.height > MAX_PIXELS:
                raise Refusal(_("That picture is too large. The limit is 10 MB and 50 megapixels."))
            # With no gap, a JPEG is decoded at the smallest scale that will do, which is quick.
            image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), reducing_gap=1)
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise Refusal(_("I can't read that picture. Send a JPEG or a PNG.")) from None
    least = max(upright.size) // _NARROWEST + 1
    paper = Image.new("RGB", (max(upright.width, least), max(upright.height, least)), "white")
    paper.paste(upright, mask=upright)
    paper.save(stored := BytesIO(), "JPEG", quality=88)
    return stored.getvalue()


def own(person: Person, picture_id: int) -> Picture:
    picture = person.pictures.filter(id=picture_id).defer("data").first()
    if picture is None:
        raise Refusal(_("I no longer have that picture. Please send it again."))
    return picture


def drop_unused() -> None:
    old = Picture.objects.filter(created_at__lt=timezone.now() - _UNUSED_LIFE)
    old.filter(versions=None).only("id").delete()
