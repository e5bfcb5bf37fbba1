"""From a file in any of the formats to checked questions, each with an id of its own."""

import io
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from grading.errors import InputError
from grading.files.banks.entry import MAX_QUESTIONS, TOO_MANY, Entry, Found, Skip
from grading.files.banks.flashcards import anki_entries, is_anki, plain_entries
from grading.files.banks.lms.gift import gift_entries, is_gift
from grading.files.banks.lms.moodle import moodle_entries
from grading.files.banks.lms.qti import package_entries, qti_entries
from grading.files.banks.naming import id_from_text, is_distinctive
from grading.files.banks.sheet_reader import NO_HEADER, has_headings, sheet_entries
from grading.files.banks.yaml_reader import yaml_entries
from grading.files.safe_xml import parse_xml
from grading.files.source import (
    MEGABYTE,
    File,
    Notice,
    Place,
    Source,
    Upload,
    Warn,
    excerpt,
    suffix_of,
)
from grading.question import Question
from grading.records import RecordError, build_question

MAX_TEXT_SIZE = 10 * MEGABYTE
MAX_EXPORT_SIZE = 50 * MEGABYTE
MAX_NOTICES = 10_000

_UNNAMED = "?"


@dataclass(frozen=True)
class Bank:
    name: str
    questions: tuple[Question, ...]
    places: Mapping[str, Place]
    """By question id."""
    skips: tuple[Notice, ...] = ()
    warnings: tuple[Notice, ...] = ()

    def require_questions(self) -> None:
        if not self.questions:
            raise InputError(f"{self.name}: none of its questions can be used")


def load_bank(file: File) -> Bank:
    """Its questions are none only where all were skipped."""
    if not (known := FORMATS.get(suffix_of(file))):
        name = file.name if isinstance(file, Upload) else file
        raise InputError(f"{name}: a bank's name should end in one of {', '.join(FORMATS)}")
    read, limit = known
    source = Source.read(file, limit)
    return assemble(source, list(_within_limits(read(source))))


def read_bank(file: File, warn: Warn = lambda _: None) -> list[Question]:
    """Only the questions. `warn` is told of each one that was skipped."""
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
    """Spreadsheets, flashcard programs and Moodle share `.csv` and `.txt`."""
    if not source.is_zip and is_anki(source.text):
        return anki_entries(source)
    if (entries := sheet_entries(source)) is not None:
        return entries
    if not source.is_zip and suffix_of(source.name) == ".txt" and is_gift(source.text):
        return gift_entries(source)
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


def assemble(source: Source, found: Sequence[Found]) -> Bank:
    kept: list[tuple[Entry, Question]] = []
    skips: list[Notice] = []
    warnings: list[Notice] = []
    seen: dict[Question, Place] = {}
    for item in found:
        if not isinstance(item, Entry):
            (skips if isinstance(item, Skip) else warnings).append(item)
        elif isinstance(built := _build(item, len(kept) + 1), Skip):
            skips.append(built)
        elif first := _repeated(built, item.place, seen):
            skips.append(Skip(item.place, f"it repeats {first.position}", excerpt(built.question)))
        else:
            kept.append((item, built))
            warnings += (Notice(item.place, w, excerpt(built.question)) for w in item.warnings)
    if not kept and not skips:
        raise source.error("the bank has no questions")
    questions = tuple(_named(kept))
    places = {q.id: entry.place for q, (entry, _) in zip(questions, kept, strict=True)}
    return Bank(source.name, questions, places, tuple(skips), tuple(warnings))


def _build(entry: Entry, number: int) -> Question | Skip:
    given = entry.fields.get("id")
    try:
        return build_question({**entry.fields, "id": given or _UNNAMED}, entry.classes)
    except RecordError as error:
        if entry.is_foreign:
            return Skip(entry.place, str(error), excerpt(str(entry.fields.get("question", ""))))
        cause = f"question {str(given or number)[:80]!r}: {error}"
        raise entry.place_of(error.location).error(cause) from None


def _repeated(question: Question, place: Place, seen: dict[Question, Place]) -> Place | None:
    """Where a question without an id has already been, even if under other tags."""
    if question.id != _UNNAMED:
        return None
    first = seen.get(untagged := question.model_copy(update={"tags": ()}))
    seen.setdefault(untagged, place)
    return first


def _named(kept: Sequence[tuple[Entry, Question]]) -> Iterator[Question]:
    """A question's own id, or else its name if that is distinctive, or else one from its text."""
    taken: dict[str, Entry] = {}
    for entry, question in kept:
        is_taken = entry.fields.get("id") and taken.setdefault(question.id, entry) is not entry
        # Moodle's ids are unique only within a category.
        if is_taken and not entry.is_foreign:
            first = taken[question.id].place.position
            hint = ". A spreadsheet makes 1.1 of 1.10, unless the column is formatted as text"
            advice = hint if "." in question.id and question.id.replace(".", "").isdigit() else ""
            raise entry.place.error(f"the id {question.id!r} is already used on {first}{advice}")
    names = Counter(entry.name for entry, _ in kept)
    uses: Counter[str] = Counter()
    for entry, question in kept:
        if taken.get(question.id) is not entry:
            usable = names[entry.name] == 1 and is_distinctive(entry.name)
            stem = entry.name if usable and entry.name not in taken else None
            name = stem = stem or id_from_text(question.question)
            while name in taken:
                uses[stem] += 1
                name = f"{stem}-{uses[stem] + 1}"
            taken[name] = entry
            question = question.model_copy(update={"id": name})
        yield question
