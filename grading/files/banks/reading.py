"""Reading a bank in whichever format its name and contents show."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from grading.errors import InputError
from grading.files.banks.assembling import Bank, assemble
from grading.files.banks.entry import MAX_QUESTIONS, TOO_MANY, Entry, Found
from grading.files.banks.flashcards import anki_entries, is_anki, plain_entries
from grading.files.banks.lms.gift import gift_entries, is_gift
from grading.files.banks.lms.moodle import moodle_entries
from grading.files.banks.lms.qti import package_entries, qti_entries
from grading.files.banks.paper import has_labelled_keys, paper_entries
from grading.files.banks.sheet_reader import NO_HEADER, has_headings, sheet_entries
from grading.files.banks.yaml_reader import yaml_entries
from grading.files.safe_xml import parse_xml
from grading.files.source import (
    MEGABYTE,
    File,
    Notice,
    Source,
    Upload,
    Warn,
    excerpt,
    suffix_of,
)
from grading.question import Question

MAX_TEXT_SIZE = 10 * MEGABYTE
MAX_EXPORT_SIZE = 50 * MEGABYTE
MAX_NOTICES = 10_000


def load_bank(file: File, known: Sequence[Question] = ()) -> Bank:
    """Reads a bank, with its skips and warnings. It has no questions only if all were skipped.

    A question with the id and the typed key of a `known` one takes that key without reading it.
    """
    if not (format := FORMATS.get(suffix_of(file))):
        name = file.name if isinstance(file, Upload) else file
        raise InputError(f"{name}: a bank's name should end in one of {', '.join(FORMATS)}")
    read, limit = format
    source = Source.read(file, limit)
    return assemble(source, list(_within_limits(read(source))), known)


def read_bank(file: File, warn: Warn = lambda _: None) -> list[Question]:
    """Reads a bank's questions. `warn` is told of each one that was skipped."""
    bank = load_bank(file)
    for skip in bank.skips:
        warn(f"skipped {skip}")
    bank.require_questions()
    return list(bank.questions)


def _xml_entries(source: Source) -> Iterable[Found]:
    root = parse_xml(source.data, source.name)
    if root.tag == "quiz":
        return moodle_entries(source, root)
    if root.tag == "questestinterop":
        return qti_entries(source, root)
    raise source.error(f"this is neither Moodle XML nor QTI 1.2: it starts <{excerpt(root.tag)}>")


def _tabular_entries(source: Source) -> Iterable[Found]:
    """Picks a reader by the file's contents, since several formats share `.csv` and `.txt`."""
    if not source.is_zip and is_anki(source.text):
        return anki_entries(source)
    if (entries := sheet_entries(source)) is not None:
        return entries
    if not source.is_zip and suffix_of(source.name) == ".txt" and is_gift(source.text):
        return gift_entries(source)
    if not source.is_zip and suffix_of(source.name) == ".txt" and has_labelled_keys(source.text):
        return paper_entries(source)
    if source.is_zip or any(map(has_headings, islice(io.StringIO(source.text, None), 3))):
        raise source.error(NO_HEADER)
    return plain_entries(source)


FORMATS: dict[str, tuple[Callable[[Source], Iterable[Found]], int]] = {
    **dict.fromkeys([".yaml", ".yml"], (yaml_entries, MAX_TEXT_SIZE)),
    **dict.fromkeys([".csv", ".tsv", ".txt", ".xlsx"], (_tabular_entries, MAX_TEXT_SIZE)),
    ".gift": (gift_entries, MAX_TEXT_SIZE),
    **dict.fromkeys([".xml", ".qti"], (_xml_entries, MAX_EXPORT_SIZE)),
    **dict.fromkeys([".zip", ".imscc"], (package_entries, MAX_EXPORT_SIZE)),
}


def _within_limits(found: Iterable[Found]) -> Iterator[Found]:
    questions = notices = 0
    for item in found:
        questions += isinstance(item, Entry)
        notices += isinstance(item, Notice)
        if questions > MAX_QUESTIONS:
            raise item.place.error(TOO_MANY)
        if notices > MAX_NOTICES:
            raise item.place.error(f"over the limit of {MAX_NOTICES:,} items cannot be used")
        yield item
