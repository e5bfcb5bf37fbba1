"""A file's text, and places in it."""

from dataclasses import dataclass
from pathlib import Path

from bs4.dammit import UnicodeDammit

from grading.errors import InputError

MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Place:
    path: Path
    line: int

    def error(self, cause: str) -> InputError:
        return InputError(f"{self.path}, line {self.line}: {cause}")


def read_text(path: Path, limit: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: {(error.strerror or 'cannot be read').lower()}") from None
    if len(data) > limit:
        raise InputError(f"{path}: the file is over the limit of {limit // MEGABYTE} MB")
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise InputError(f"{path}: this is not a text file. Save it as CSV or YAML, in UTF-8")
    return text
