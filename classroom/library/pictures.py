"""The pictures that go with questions."""

import re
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
# A tiny file can hold a vast picture, and only a plain JPEG can be opened at less than its size.
# Anyone may send one while the bot waits, so a student's other kinds have a phone camera's size.
MAX_FROM_A_STUDENT = 13_000_000
# A picture one pixel wide, or a JPEG that is drawn over and over, is as costly as a vast one.
_MAX_SIDE, _MAX_SCANS = 65_535, 50
_SCAN = re.compile(rb"\xff\xda\x00[\x08\x0a\x0c\x0e][\x01-\x04]")
_LONGEST_SIDE = 1600
# Telegram refuses a photo that is narrower than this.
_NARROWEST = 20
_UNUSED_LIFE = timedelta(days=1)
# A large picture takes much memory while it is open, and a class may send theirs all at once.
_AT_ONCE = BoundedSemaphore(2)


def keep(person: Person, upload: bytes) -> Picture:
    return Picture.objects.create(owner=person, data=cleaned(upload))


def cleaned(upload: bytes, most_pixels: int = MAX_PIXELS) -> bytes:
    """A picture as a small JPEG, stripped of what the camera recorded about it.

    `most_pixels` limits the kinds that must be opened at full size.
    """
    try:
        with _AT_ONCE, Image.open(BytesIO(upload), formats=["JPEG", "PNG", "WEBP", "GIF"]) as image:
            _check_cost(upload, image, most_pixels)
            # With no gap, a JPEG is decoded at the smallest scale that will do, which is quick.
            image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), reducing_gap=1)
            upright = _upright(image).convert("RGBA")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise Refusal(_("I can't read that picture. Send a JPEG or a PNG.")) from None
    least = max(upright.size) // _NARROWEST + 1
    paper = Image.new("RGB", (max(upright.width, least), max(upright.height, least)), "white")
    paper.paste(upright, mask=upright)
    paper.save(stored := BytesIO(), "JPEG", quality=88)
    return stored.getvalue()


def _check_cost(upload: bytes, image: Image.Image, most_pixels: int) -> None:
    is_jpeg = image.format in ("JPEG", "MPO")
    if max(image.size) > _MAX_SIDE or (is_jpeg and len(_SCAN.findall(upload)) > _MAX_SCANS):
        raise ValueError
    most = MAX_PIXELS if is_jpeg and not image.info.get("progressive") else most_pixels
    if len(upload) > MAX_BYTES or image.width * image.height > most:
        too_large = _("That picture is too large. The limit is 10 MB and {n} megapixels.")
        raise Refusal(too_large.format(n=most // 1_000_000))


def _upright(image: Image.Image) -> Image.Image:
    # Read and then dropped, or Pillow writes the camera's data back and fails on any odd entry.
    image.getexif()
    image.info.pop("exif", None)
    ImageOps.exif_transpose(image, in_place=True)
    return image


def own(person: Person, picture_id: int) -> Picture:
    picture = person.pictures.filter(id=picture_id).defer("data").first()
    if picture is None:
        raise Refusal(_("I no longer have that picture. Please send it again."))
    return picture


def drop_unused() -> None:
    old = Picture.objects.filter(created_at__lt=timezone.now() - _UNUSED_LIFE)
    old.filter(versions=None).only("id").delete()
