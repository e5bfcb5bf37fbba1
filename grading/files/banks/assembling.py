"""From what a reader found to checked questions, each with an id of its own."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from grading.errors import InputError
from grading.files.banks.entry import Entry, Found, Skip
from grading.files.banks.naming import id_from_text, is_distinctive
from grading.files.source import (
    Notice,
    Place,
    Source,
    excerpt,
)
from grading.key.worth import split_worth
from grading.question import Question
from grading.records import build_question
from grading.records.errors import RecordError

_UNNAMED = "?"


@dataclass(frozen=True)
class Written:
    """What a file itself says of a question, before ids and defaults are filled in."""

    id: str
    """Empty if it has neither an id nor a name that serves as one."""
    fields: frozenset[str]
    """Those that it gives a value."""
    blank: frozenset[str] = frozenset()
    """Those that have a column in its sheet, and an empty cell."""


@dataclass(frozen=True)
class Bank:
    name: str
    questions: tuple[Question, ...]
    places: Mapping[str, Place]
    """By question id."""
    skips: tuple[Notice, ...] = ()
    warnings: tuple[Notice, ...] = ()
    written: Mapping[str, Written] = field(default_factory=dict)
    """By question id."""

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
    questions = tuple(_named(_told_apart_by_tab(kept)))
    pairs = [(question, entry) for question, (entry, _) in zip(questions, kept, strict=True)]
    places = {question.id: entry.place for question, entry in pairs}
    written = {question.id: _written(question, entry) for question, entry in pairs}
    return Bank(source.name, questions, places, tuple(skips), tuple(warnings), written)


def _written(question: Question, entry: Entry) -> Written:
    given = {name for name, value in entry.fields.items() if value not in (None, "", [], ())}
    given |= {
        name for name in ("answers", "scheme", "points", "classes") if getattr(question, name)
    }
    if split_worth(str(entry.fields["question"]))[1] is not None:
        given.add("marks")
    id = entry.fields.get("id") or (entry.name if entry.name == question.id else "")
    return Written(str(id), frozenset(given & Question.model_fields.keys()), entry.blank)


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
    """Notes a question with no id in `seen`, and gives its earlier place if it is a repeat."""
    if question.id != _UNNAMED:
        return None
    first = seen.get(untagged := question.model_copy(update={"tags": ()}))
    seen.setdefault(untagged, place)
    return first


def _told_apart_by_tab(kept: Sequence[tuple[Entry, Question]]) -> list[tuple[Entry, Question]]:
    """Puts its tab's name before an id that several tabs of a workbook use."""
    own = {(e.place.part, q.id) for e, q in kept if e.fields.get("id") and not e.is_foreign}
    tabs = Counter(id for _, id in own)
    return [
        (e, q.model_copy(update={"id": f"{e.place.part} #{q.id}"}) if tabs[q.id] > 1 else q)
        for e, q in kept
    ]


def _named(kept: Sequence[tuple[Entry, Question]]) -> Iterator[Question]:
    """A question's own id, or else its name if that is distinctive, or else one from its text."""
    taken: dict[str, Entry] = {}
    for entry, question in kept:
        is_taken = entry.fields.get("id") and taken.setdefault(question.id, entry) is not entry
        # Moodle's ids are unique only within a category.
        if is_taken and not entry.is_foreign:
            id, first = str(entry.fields["id"]), taken[question.id].place.position
            hint = ". A spreadsheet makes 1.1 of 1.10, unless the column is formatted as text"
            advice = hint if "." in id and id.replace(".", "").isdigit() else ""
            raise entry.place.error(f"the id {id!r} is already used on {first}{advice}")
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
