"""Telling a recording's format and length from its headers. No sound is decoded."""

import re
from dataclasses import dataclass

_HEAD = 4096
# Layer III's bit rates in kbit/s, by the index in a frame's header.
_MPEG_1 = (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0)
_MPEG_2 = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0)
_MP3_FRAME = re.compile(rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb]")


@dataclass(frozen=True)
class Recording:
    content_type: str
    # Nought where the headers do not say, as in a file that was written while it was recorded.
    seconds: float


def read(data: bytes) -> Recording | None:
    """What the bytes hold. None for anything but sound, and so for a video."""
    head = data[:_HEAD]
    if head.startswith(b"OggS") and b"\x80theora" not in head:
        return Recording("audio/ogg", _ogg_seconds(data))
    if head[4:8] == b"ftyp":
        tracks = set(re.findall(rb"hdlr\0{8}(soun|vide|pict)", data))
        return Recording("audio/mp4", _mp4_seconds(data)) if tracks == {b"soun"} else None
    if head.startswith(b"RIFF") and head[8:12] == b"WAVE":
        bytes_a_second = int.from_bytes(_after(head, b"fmt ", 12, 4), "little")
        return Recording("audio/wav", _ratio(len(data), bytes_a_second))
    if head.startswith(b"\x1a\x45\xdf\xa3"):
        is_sound = re.search(rb"A_(OPUS|VORBIS)", head) and not re.search(rb"V_(VP|AV|MPEG)", head)
        return Recording("audio/webm", 0) if is_sound else None
    frames = data[_id3_length(head) :].lstrip(b"\0")
    return Recording("audio/mpeg", _mp3_seconds(frames)) if _MP3_FRAME.match(frames) else None


def _ogg_seconds(data: bytes) -> float:
    """The last page counts the samples so far."""
    head, last = data[:_HEAD], data.rfind(b"OggS\0")
    vorbis_rate = int.from_bytes(_after(head, b"\x01vorbis", 5, 4), "little")
    samples = int.from_bytes(data[last + 6 : last + 14], "little", signed=True)
    return _ratio(samples, 48_000 if b"OpusHead" in head else vorbis_rate)


def _mp4_seconds(data: bytes) -> float:
    header = _after(data, b"mvhd", 0, 32)
    is_wide = header.startswith(b"\x01")
    scale, length = (header[20:24], header[24:]) if is_wide else (header[12:16], header[16:20])
    return _ratio(int.from_bytes(length, signed=True), int.from_bytes(scale))


def _mp3_seconds(frames: bytes) -> float:
    """Where the bit rate varies, the first frame counts the others. If not, the size tells."""
    header = int.from_bytes(frames[:4].ljust(4, b"\0"))
    version = header >> 19 & 3
    if count := int.from_bytes(_after(frames[:64], b"Xing", 4, 4)):
        # MPEG-2 halves both the samples in a frame and their rate. MPEG-2.5 halves the rate again.
        samples = count * (2304 if version == 0 else 1152)
        return _ratio(samples, (44_100, 48_000, 32_000, 0)[header >> 10 & 3])
    rates = _MPEG_1 if version == 3 else _MPEG_2
    return _ratio(len(frames) * 8, rates[header >> 12 & 15] * 1000)


def _id3_length(head: bytes) -> int:
    """The length of the tags before an MP3's sound, which is written seven bits to a byte."""
    if not head.startswith(b"ID3"):
        return 0
    return 10 + sum(byte << 7 * place for place, byte in enumerate(reversed(head[6:10])))


def _after(data: bytes, marker: bytes, gap: int, length: int) -> bytes:
    found = data.find(marker)
    start = found + len(marker) + gap
    return data[start : start + length] if found >= 0 else b""


def _ratio(amount: int, per_second: int) -> float:
    return max(amount, 0) / per_second if per_second else 0
