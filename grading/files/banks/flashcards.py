"""Anki's and Quizlet's text exports. A card's front is the question, and its back the answer."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, takewhile

from grading.files.banks.entry import Entry, Found, Skip
from grading.files.banks.lms.items import BLANK, NEEDS_MEDIA
from grading.files.banks.sheet_reader import NO_HEADER
from grading.files.html_text import Shown, from_html
from grading.files.source import Notice, Place, Source, excerpt
from grading.key.points import MAX_TEXT_LENGTH

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches"
    r"|(?:notetype|deck|tags|guid) column):(.*)"
)
_NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_SEPARATORS = ("\t", " - ", " – ", ";", "|", ",", ": ")
_HTML = re.compile(r"</(?:div|b|i|u|span|p)>|<br ?/?>|<img |&nbsp;")
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c(\d{1,3})::((?:(?!\{\{|\}\}).)*)\}\}", re.DOTALL)
_MAX_SETTING_LENGTH = 2000

_Rows = Iterator[tuple[int, list[str]]]


def is_anki(text: str) -> bool:
    return bool(_SETTING.match(text.lstrip()))


def anki_entries(source: Source) -> Iterator[Found]:
    lines = io.StringIO(source.text, None).readlines()
    top = list(takewhile(lambda line: not line.strip() or _SETTING.match(line), lines))
    if any(len(line) > _MAX_SETTING_LENGTH for line in top):
        raise source.error(f"a # line is over the limit of {_MAX_SETTING_LENGTH:,} characters")
    settings = {
        found[1]: found[2].rstrip("\t") or "\t" for found in map(_SETTING.match, top) if found
    }
    named = settings.get("separator", "tab")
    if len(separator := _NAMED.get(named.strip(" ,;").lower(), named)) != 1 or separator == '"':
        raise source.line(1).error(f"the separator {named[:20]!r} is not known")
    is_html = "true" in settings["html"].lower() if "html" in settings else _has_html(source)
    columns = {
        int(number) - 1: name.removesuffix(" column")
        for name, value in settings.items()
        if name.endswith(" column") and re.fullmatch(r"\d{1,3}", number := value.strip(" ,;"))
    }
    for number, cells in _quoted_rows(source, lines, separator, len(top)):
        about = {columns[n]: cell for n, cell in enumerate(cells) if n in columns}
        about["tags"] = f"{settings.get('tags', '')} {about.get('tags', '')}"
        sides = [cell for n, cell in enumerate(cells) if n not in columns]
        yield from _cards(source.line(number), sides, about, is_html)


def plain_entries(source: Source) -> Iterator[Found]:
    """Reads Quizlet's export and older Anki's, which declare nothing."""
    lines = io.StringIO(source.text, None).readlines()
    if not (opening := list(islice(filter(str.strip, lines), 50))):
        return
    separator = _separator(source, opening)
    if len(opening) == 1 and separator != ";" and opening[0].count(separator) > 1:
        rows = _loose_rows(((1, card) for card in opening[0].split(";")), separator, ";")
    elif len(separator) == 1 and _is_quoted(lines, separator):
        rows = _quoted_rows(source, lines, separator, 0)
    elif all(line.count("\t") > 1 for line in lines if line.strip()):
        # A third column, such as older Anki's tags, is no part of the answer.
        rows = ((n, line.split("\t")) for n, line in enumerate(lines, start=1) if line.strip())
    else:
        rows = _loose_rows(enumerate(lines, start=1), separator, "")
    is_html = _has_html(source)
    yield Notice(source.line(1), "there is no header row, so every row is read as a flashcard")
    for number, cells in rows:
        yield from _cards(source.line(number), cells, {}, is_html)


def _separator(source: Source, opening: Sequence[str]) -> str:
    """The separator on most lines. A tab is never punctuation, so it needs no majority."""
    counts = {mark: sum(mark in line.strip() for line in opening) for mark in _SEPARATORS}
    separator = "\t" if counts["\t"] else max(counts, key=counts.__getitem__)
    widths = {len(line.strip().split(separator)) for line in opening}
    is_table = len(opening) > 1 and len(widths) == 1 and min(widths) > 2 + (separator == "\t")
    if is_table or not (counts["\t"] or counts[separator] * 2 > len(opening)):
        raise source.error(f"{NO_HEADER}, and the lines are not a term, a tab and a definition")
    return separator


def _is_quoted(lines: Sequence[str], separator: str) -> bool:
    """Whether the lines are quoted CSV. Quizlet quotes nothing, so its quotation marks are text."""
    if not any(line.startswith('"') or f'{separator}"' in line for line in lines):
        return False
    try:
        rows = csv.reader(lines, delimiter=separator, strict=True)
        return len({len(cells) for cells in rows if cells}) == 1
    except csv.Error:
        return False


def _quoted_rows(source: Source, lines: Sequence[str], separator: str, skipped: int) -> _Rows:
    reader = csv.reader(lines[skipped:], delimiter=separator, strict=True)
    number = skipped + 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield number, cells
            number = skipped + reader.line_num + 1
    except csv.Error as error:
        cause = f"the card cannot be read ({error}). Check its quotation marks"
        raise source.line(number).error(cause) from None


def _loose_rows(pieces: Iterable[tuple[int, str]], separator: str, joiner: str) -> _Rows:
    """Cuts each piece into a term and a definition.

    A piece without the separator continues the definition before it.
    """
    start, front, back = 0, "", [""]
    for number, piece in pieces:
        term, found, definition = piece.partition(separator)
        if not piece.replace(separator, "").strip():
            continue
        if found or not start:
            if start:
                yield start, [front, joiner.join(back)]
            start, front, back = number, term, [definition]
        else:
            back.append(piece)
    if start:
        yield start, [front, joiner.join(back)]


def _has_html(source: Source) -> bool:
    return bool(_HTML.search(source.text))


def _cards(
    place: Place, sides: Sequence[str], about: Mapping[str, str], is_html: bool
) -> Iterator[Found]:
    front, back = (_shown(side, is_html) for side in [*sides, "", ""][:2])
    warnings = ["a picture or sound on its back is left out"] * back.has_media
    warnings += ["its fields after the second are left out"] * any(map(str.strip, sides[2:]))
    if front.has_media:
        yield Skip(place, NEEDS_MEDIA, excerpt(front.text))
        return
    clozes = list(_clozes(front.text)) if len(front.text) < MAX_TEXT_LENGTH else []
    for suffix, question, answer in clozes or [("", front.text, back.text)]:
        if not question or not answer:
            side = "back" if question else "front"
            yield Skip(place, f"the card has no text on its {side}", excerpt(question or answer))
            continue
        fields = {"question": question, "answers": [answer], "tags": about.get("tags", "").split()}
        name = f"anki-{about['guid']}{suffix}" if about.get("guid") else ""
        yield Entry(place, fields, name=name, warnings=warnings, is_foreign=True)


def _shown(side: str, is_html: bool) -> Shown:
    side, sounds = _SOUND.subn("", side.replace("\xa0", " "))
    shown = from_html(side.replace("\n", "<br>")) if is_html else Shown(side.strip())
    return Shown(shown.text, shown.has_media or bool(sounds))


def _clozes(text: str) -> Iterator[tuple[str, str, str]]:
    """A question for each number among a note's deletions, as Anki makes a card for each."""
    pieces = _CLOZE.split(text)
    for wanted in dict.fromkeys(pieces[1::3]):
        question, answers = [pieces[0]], []
        for number, hidden, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
            answer, _, hint = hidden.partition("::")
            if number == wanted:
                answers.append(answer)
                answer = f"{BLANK} ({hint})" if hint else BLANK
            question += [answer, after]
        yield f"-c{wanted}", "".join(question), ", ".join(answers).strip()
