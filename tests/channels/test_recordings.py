"""Telling a recording's format and length."""

import wave
from io import BytesIO

import pytest

from classroom.studying import recordings
from tests.support.files import voice_note


def _wav(seconds):
    with wave.open(file := BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(8000 * seconds))
    return file.getvalue()


def _mp4(track):
    header = b"mvhd" + bytes(12) + (600).to_bytes(4) + (4200).to_bytes(4)
    return b"\0\0\0\x10ftypM4A " + header + b"hdlr" + bytes(8) + track


@pytest.mark.parametrize(
    ("data", "found"),
    [
        (voice_note(7), "audio/ogg"),
        (_wav(7), "audio/wav"),
        (_mp4(b"soun"), "audio/mp4"),
        (b"ID3\4\0\0\0\0\0\2ab\xff\xfb\x10\0" + bytes(28_000), "audio/mpeg"),
        (_mp4(b"soun") + _mp4(b"vide"), None),
        (b"\x1a\x45\xdf\xa3 V_VP9 A_OPUS", None),
        (b"", None),
    ],
    ids=range(7),
)
def test_a_recording_is_told_by_its_bytes(data, found):
    read = recordings.read(data)
    assert (read and (read.content_type, round(read.seconds))) == (found and (found, 7))
