"""Moodle's GIFT: `::name:: question {=right ~wrong #feedback}`, with blank lines between."""

import io
import re
from collections.abc import Iterator
from typing import Any

from grading.files.banks.entry import Found, Skip
from grading.files.banks.lms.items import BLANK, MAX_OPTIONS, TRUTHS, Item, ItemType, interpret
from grading.files.banks.lms.moodle import category_tags, shown
from grading.files.banks.lms.numbers import Interval, number
from grading.files.banks.options import Option
from grading.files.html_text import Shown
from grading.files.source import Place, Source, excerpt

_BLOCK = re.compile(r"\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])|^::.{1,200}::|^\$CATEGORY:", re.M)
_ESCAPE = re.compile(r"\\([~=#{}:n\\])")
# While a question is cut up, what it escapes is held as code points that no text can have.
_HIDDEN = {mark: chr(0xD800 + n) for n, mark in enumerate("~=#{}:n\\")}
_RESTORED = {ord(code): "\n" if mark == "n" else mark for mark, code in _HIDDEN.items()}
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_WEIGHT = re.compile(r"\s*%(-?\d{1,3}(?:[.,]\d{1,10})?)%")
_LABEL = re.compile(r"\[(id|tag):((?:\\\]|[^\]]){1,200})\]")
_TRUTHS = dict.fromkeys(["T", "TRUE"], TRUTHS) | dict.fromkeys(["F", "FALSE"], TRUTHS[::-1])
"""The right option, then the wrong one."""


def is_gift(text: str) -> bool:
    return bool(_BLOCK.search(text))


def gift_entries(source: Source) -> Iterator[Found]:
    category: list[str] = []
    for start, lines, comments in _paragraphs(source.text):
        if lines[0].startswith("$CATEGORY:"):
            category = category_tags(lines.pop(0).removeprefix("$CATEGORY:"))
            start += 1
        if lines:
            labels = [(kind, v.replace("\\]", "]").strip()) for kind, v in _LABEL.findall(comments)]
            tags = [*category, *(value for kind, value in labels if kind == "tag")]
            given = next((value for kind, value in labels if kind == "id"), "")
            yield _question(source.line(start), "\n".join(lines), {"id": given, "tags": tags})


def _paragraphs(text: str) -> Iterator[tuple[int, list[str], str]]:
    """Yields each paragraph's first line number, lines and comments.

    A blank line between answers does not end one.
    """
    start, is_open = 0, False
    lines: list[str] = []
    comments: list[str] = []
    after_blank = False
    for count, raw in enumerate(io.StringIO(text, None), start=1):
        if not (line := raw.strip()):
            after_blank = True
            continue
        is_comment = line.startswith("//")
        if is_open and is_comment:
            continue
        if after_blank and lines and not (is_open and line.startswith(tuple("=~#}"))):
            yield start, lines, " ".join(comments)
            lines, comments, is_open = [], [], False
        after_blank = False
        if is_comment:
            comments.append(line)
            continue
        start = start if lines else count
        lines.append(line)
        if braces := re.findall("[{}]", _ESCAPE.sub("", line)):
            is_open = braces[-1] == "{"
    if lines:
        yield start, lines, " ".join(comments)


def _question(place: Place, text: str, fields: dict[str, Any]) -> Found:
    text, title = _ESCAPE.sub(lambda found: _HIDDEN[found[1]], text), ""
    if text.startswith("::") and "::" in text[2:]:
        title, _, text = text[2:].partition("::")
    style = found[1] if (found := _FORMAT.match(text)) else "moodle"
    pieces = re.split("([{}])", text)
    if pieces[1::2] != ["{", "}"]:
        return Skip(place, _fault(pieces[1::2]), excerpt(_shown(text, style).text))
    before, _, block, _, after = pieces
    stem = _shown(before + after, style)
    if _shown(after, style).text:
        stem = _shown(f"{before}{BLANK}{after}", style)
    name = title.translate(_RESTORED).strip()
    item = Item(place, stem, name, fields, has_wildcards=True)
    block, _, general = block.partition("####")
    item.general_feedback = _shown(general, style).text
    return _answered(item, block.strip(), style)


def _fault(braces: list[str]) -> str:
    if not braces:
        return "it has no answers between { and }"
    if braces == ["{", "}"] * (len(braces) // 2):
        return "it has several blanks, or lacks a blank line before the next question"
    return r"its braces do not pair up. Write \{ and \} for the signs themselves"


def _answered(item: Item, block: str, style: str) -> Found:
    if not block:
        return interpret(item, ItemType.ESSAY, [])
    truth, *feedback = block.split("#", 2)
    if texts := _TRUTHS.get(truth.strip().upper()):
        if_wrong, if_right = (_shown(text, style).text for text in [*feedback, "", ""][:2])
        options = [Option(texts[0], 1, if_right), Option(texts[1], 0, if_wrong)]
        return interpret(item, ItemType.TRUE_FALSE, options)
    if block.startswith("#"):
        options = _options(block[1:], "plain", "=~")
        numbers = [Option(o.text, o.share, o.feedback, _interval(o.text)) for o in options]
        return interpret(item, ItemType.NUMBER, numbers)
    if "~" in block:
        options = _options(block, style, "=~")
        is_single = any(option.share == 1 for option in options)
        return interpret(item, ItemType.CHOICE if is_single else ItemType.SEVERAL_CHOICES, options)
    if "->" in block and block.count("=") > 1:
        return item.unsupported("matching")
    return interpret(item, ItemType.SHORT, _options(block, style, "="))


def _options(block: str, style: str, signs: str) -> list[Option]:
    options = []
    for piece in re.split(f"(?=[{signs}])", block, maxsplit=MAX_OPTIONS + 1):
        share = 0.0 if piece.startswith("~") else 1.0
        text, _, feedback = piece.lstrip(signs).partition("#")
        if weight := _WEIGHT.match(text):
            share, text = float(weight[1].replace(",", ".")) / 100, text[weight.end() :]
        if piece.strip():
            answer, said = _shown(text, style), _shown(feedback, style)
            options.append(Option(answer.text, share, said.text, has_media=answer.has_media))
    return options


def _interval(text: str) -> Interval | None:
    if ".." in text:
        low, high = map(number, text.split("..", 1))
        return None if low is None or high is None else Interval.between(low, high)
    first, _, second = text.partition(":")
    value, margin = number(first), number(second or "0")
    return None if value is None or margin is None else Interval(value, abs(margin))


def _shown(text: str, style: str) -> Shown:
    if found := _FORMAT.match(text):
        style, text = found[1], text[found.end() :]
    return shown(text.translate(_RESTORED), style)
