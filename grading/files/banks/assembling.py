"""From what a reader found to checked questions, each with an id of its own."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from grading.errors import InputError
from grading.files.banks.entry import Entry, Found, Skip
from grading.files.banks.naming import id_from_text, is_distinctive
from grading.files.source import (
    Notice,
    Place,
    Source,
    excerpt,
)
from grading.question import Question
from grading.records import build_question
from grading.records.errors import RecordError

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


def assemble(source: Source, found: Sequence[Found], known: Sequence[Question] = ()) -> Bank:
    by_id = {question.id: question for question in known}
    kept: list[tuple[Entry, Question]] = []
    skips: list[Notice] = []
    warnings: list[Notice] = []
    seen: dict[Question, Place] = {}
    for item in found:
        if not isinstance(item, Entry):
            (skips if isinstance(item, Skip) else warnings).append(item)
        elif isinstance(built := _build(item, len(kept) + 1, by_id), Skip):
            skips.append(built)
        elif first := _repeated(built, item.place, seen):
            skips.append(Skip(item.place, f"it repeats {first.position}", excerpt(built.question)))
        else:
            kept.append((item, built))
            reasons = [*item.warnings, *map(_not_used, built.key.unplaced)]
            warnings += (Notice(item.place, w, excerpt(built.question)) for w in reasons)
    if not kept and not skips:
        raise source.error("the bank has no questions")
    questions = tuple(_named(kept))
    places = {q.id: entry.place for q, (entry, _) in zip(questions, kept, strict=True)}
    return Bank(source.name, questions, places, tuple(skips), tuple(warnings))


def _build(entry: Entry, number: int, known: Mapping[str, Question]) -> Question | Skip:
    given = entry.fields.get("id")
    try:
        fields = {**entry.fields, "id": given or _UNNAMED}
        return build_question(fields, entry.classes, like=known.get(str(given)))
    except RecordError as error:
        if entry.is_foreign:
            return Skip(entry.place, str(error), excerpt(str(entry.fields.get("question", ""))))
        cause = f"question {str(given or number)[:80]!r}: {error}"
        raise entry.place_of(error.location).error(cause) from None


def _not_used(text: str) -> str:
    return f"this part of its key is not used in marking: “{excerpt(text, 200)}”"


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
