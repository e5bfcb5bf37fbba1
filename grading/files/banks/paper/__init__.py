"""A test as a teacher pastes it, split into questions and their typed keys.

Only the layout is read here. What a key means is for `grading.key`.
"""

from collections.abc import Iterator
from dataclasses import replace

from grading.files.banks.assembling import Bank, assemble
from grading.files.banks.entry import Entry, Found, Skip
from grading.files.banks.paper.layouts import mostly
from grading.files.banks.paper.lines import asks, is_scheme_heading, key_start, lines_of, text_of
from grading.files.banks.paper.messages import is_its_mark_scheme, joined, starts_again
from grading.files.banks.paper.sections import read_paper
from grading.files.source import Notice, Source, excerpt

__all__ = [
    "MAX_LENGTH",
    "has_labelled_keys",
    "is_its_mark_scheme",
    "is_paper",
    "joined",
    "load_paper",
    "paper_entries",
    "starts_again",
]

MAX_LENGTH = 200_000
NO_KEY = "has no key"

_TWO_KEYS = "two keys were given for it, and the later one is used"
_NO_QUESTIONS = "no questions were found. Number them, or begin lines with “Q:” and “A:”"


def is_paper(text: str) -> bool:
    """Whether the text is a test: it has a key, or is several questions that await theirs."""
    items = read_paper(text).items if len(text) <= MAX_LENGTH else []
    if any(item.has_key for item in items):
        return True
    return len(items) > 1 and mostly([asks(item.lines) for item in items])


def has_labelled_keys(text: str) -> bool:
    """Whether the text labels its keys as a test does. Flashcards are pairs too, but unlabelled."""
    lines = lines_of(text) if len(text) <= MAX_LENGTH else []
    if key_start(lines) is None and not any(map(is_scheme_heading, lines)):
        return False
    items = read_paper(text).items
    return mostly([item.has_key and asks([*item.stem, *item.lines]) for item in items])


def load_paper(text: str, name: str = "The pasted text") -> Bank:
    """Reads a pasted test as a bank. Each question's id is its label, such as "2(b)"."""
    source = Source(name, text.encode(errors="replace"))
    found = [
        replace(each, fields={**each.fields, "id": each.name}) if isinstance(each, Entry) else each
        for each in _found(source, text)
    ]
    return assemble(source, found)


def paper_entries(source: Source) -> Iterator[Found]:
    """Reads a file that is a test. Its labels are not ids, since every test has a question 1."""
    for each in _found(source, source.text):
        yield replace(each, name="") if isinstance(each, Entry) else each


def _found(source: Source, text: str) -> Iterator[Found]:
    if len(text) > MAX_LENGTH:
        raise source.error(f"a test can have at most {MAX_LENGTH:,} characters")
    paper = read_paper(text)
    if not paper.items:
        raise source.error(_NO_QUESTIONS)
    for item in paper.items:
        place, fields = source.line(item.lines[0].number), item.fields()
        if fields["answer"]:
            warnings = [_TWO_KEYS] * (len(item.keys) > 1)
            yield Entry(place, fields, name=item.label, warnings=warnings, is_foreign=True)
        else:
            title = excerpt(text_of(item.lines))
            yield Skip(place, f"question {item.label} {NO_KEY}", title)
    for stray in paper.strays:
        place = source.line(stray.lines[0].number)
        yield Notice(place, stray.reason, excerpt(text_of(stray.lines), 200))
