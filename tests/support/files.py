"""Photos and recordings, made up."""

import struct
from io import BytesIO

from PIL import Image

PLACE = "Behind the bike sheds"


def photo(colour="teal", size=(60, 40)):
    """A JPEG that says where it was taken."""
    exif = Image.Exif()
    exif.get_ifd(0x8825)[0x1C] = PLACE.encode()
    Image.new("RGB", size, colour).save(jpeg := BytesIO(), "JPEG", exif=exif, comment=PLACE)
    return jpeg.getvalue()


def voice_note(seconds=5):
    """The first and last pages of Ogg Opus, which are all that is read."""

    def page(samples, packet):
        return b"OggS\0\0" + struct.pack("<qIIIBB", samples, 1, 0, 0, 1, len(packet)) + packet

    return page(0, b"OpusHead\1\1" + bytes(9)) + page(seconds * 48_000, b"\xf8\xff\xfe")
