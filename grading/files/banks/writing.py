"""Banks written out. What a format loses is found by reading the file back, so none is missed."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from grading.errors import InputError
from grading.files.banks.lms.gift_writer import write_gift
from grading.files.banks.lms.moodle_writer import write_moodle
from grading.files.banks.lms.qti_writer import write_package, write_qti
from grading.files.banks.losses import lost_fields
from grading.files.banks.reading import load_bank
from grading.files.banks.sheet_writer import write_bank_sheet
from grading.files.banks.yaml_writer import write_yaml
from grading.files.sheets.writing import SUFFIXES
from grading.files.source import Upload, suffix_of
from grading.question import Question

WRITERS: dict[str, Callable[[str, Sequence[Question]], bytes]] = {
    **dict.fromkeys([".yaml", ".yml"], write_yaml),
    **dict.fromkeys(SUFFIXES, write_bank_sheet),
    ".xml": write_moodle,
    ".gift": write_gift,
    ".qti": write_qti,
    ".zip": write_package,
}


@dataclass(frozen=True)
class Loss:
    field: str
    """Such as `hint`, or `points.hint` for that of a point."""
    question_ids: tuple[str, ...]

    def __str__(self) -> str:
        named = ", ".join(repr(name[:60]) for name in self.question_ids[:5])
        more = f" and {len(self.question_ids) - 5:,} more" if self.question_ids[5:] else ""
        return f"{self.field}, in {named}{more}"


@dataclass(frozen=True)
class WrittenBank:
    data: bytes
    losses: tuple[Loss, ...]
    """What the format left out or altered."""


def write_bank(name: str, questions: Sequence[Question]) -> WrittenBank:
    """Writes the questions in the format that the name's ending says, and lists what it loses."""
    if not (write := WRITERS.get(suffix_of(name))):
        raise InputError(f"{name}: a bank is written as one of {', '.join(WRITERS)}")
    data = write(name, questions)
    if write is write_yaml or not questions:
        return WrittenBank(data, ())
    try:
        copy = load_bank(Upload(name, data), known=questions)
    except InputError as error:
        raise InputError(f"this format cannot hold the bank, but YAML can. {error}") from None
    # Copies are paired by their order, since an id is among the things that can be lost.
    found = [*zip(copy.places.values(), copy.questions, strict=True)]
    copies = sorted([*found, *((s.place, None) for s in copy.skips)], key=lambda p: p[0].number)
    lost = defaultdict(list)
    for question, (_, read) in zip(questions, copies, strict=True):
        for field in lost_fields(question, read) if read else ["the whole question"]:
            lost[field].append(question.id)
    return WrittenBank(data, tuple(Loss(field, tuple(ids)) for field, ids in lost.items()))
