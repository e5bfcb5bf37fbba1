"""A file's contents, and places in it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePath

from bs4.dammit import UnicodeDammit

from grading.errors import InputError
from grading.language.storable import storable

MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Upload:
    """A file that is already in memory. Its name says its format, and is never opened."""

    name: str
    data: bytes


File = str | Path | Upload
Warn = Callable[[str], object]


@dataclass(frozen=True)
class Place:
    file: str
    number: int
    unit: str = "line"
    part: str = ""
    """A workbook's sheet, or an archive's member."""

    @property
    def position(self) -> str:
        return f"{self.part}, {self.unit} {self.number}".removeprefix(", ")

    def __str__(self) -> str:
        return f"{self.file}, {self.position}"

    def error(self, cause: str) -> InputError:
        return InputError(f"{self}: {cause}")


@dataclass(frozen=True)
class Notice:
    """Why something in a file was skipped, or what to know about how it was read."""

    place: Place
    reason: str
    title: str = ""
    """The opening words of the question, if it is about one."""

    def __str__(self) -> str:
        about = f"“{self.title}”: " if self.title else ""
        return f"{self.place}: {about}{self.reason}"


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes

    @classmethod
    def read(cls, file: File, limit: int) -> "Source":
        if isinstance(file, Upload):
            source = cls(storable(file.name), file.data)
        else:
            try:
                with Path(file).open("rb") as opened:
                    source = cls(storable(str(file)), opened.read(limit + 1))
            except OSError as error:
                cause = (error.strerror or "cannot be read").lower()
                raise InputError(f"{file}: {cause}") from None
        if not source.data:
            raise source.error("the file is empty")
        if len(source.data) > limit:
            raise source.error(f"the file is over the limit of {limit // MEGABYTE} MB")
        return source

    @property
    def is_zip(self) -> bool:
        return self.data.startswith(b"PK\x03\x04")

    @cached_property
    def text(self) -> str:
        decoded = UnicodeDammit(self.data, user_encodings=["utf-8", "windows-1252"])
        text = decoded.unicode_markup
        if text is None or "\0" in text or decoded.contains_replacement_characters:
            raise self.error("this is not a text file. Save it as UTF-8 text, or a sheet as XLSX")
        return text

    def line(self, number: int) -> Place:
        return Place(self.name, number)

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.name}: {cause}")


def suffix_of(file: File) -> str:
    return PurePath(file.name if isinstance(file, Upload) else file).suffix.lower()


def excerpt(text: str, length: int = 60) -> str:
    """The start of the text on one line, without control characters that would drive a terminal."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text[: 4 * length]).split())
    return line if len(line) <= length else f"{line[: length - 1]}…"
