"""The text of the HTML that learning platforms and flashcard programs export."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from lxml import etree

_BLOCKS = {"p", "div", "li", "tr", "pre", "blockquote", "dt", "dd", "hr", "ul", "ol", "table"}
_BLOCKS |= {f"h{level}" for level in range(1, 7)}
_HIDDEN = {"script", "style", "title", "annotation"}
_MEDIA = {"img", "svg", "audio", "video", "iframe", "object", "embed"}
_SPACES = re.compile(r"[ \t\r\n\f\xa0]+")


@dataclass(frozen=True)
class Shown:
    text: str
    has_media: bool = False
    """It also shows a picture, a sound or a video."""


def from_html(html: str) -> Shown:
    if "<" not in html and "&" not in html:
        return Shown(_SPACES.sub(" ", html).strip())
    reader = _Reader()
    parser = etree.HTMLParser(target=reader, huge_tree=True)  # type: ignore[arg-type]
    parser.feed(f"<body>{html}")
    return Shown(str(parser.close()), reader.has_media)


class _Reader:
    """A target for lxml's parser. Blocks become lines, and 10<sup>3</sup> stays a power."""

    def __init__(self) -> None:
        self.has_media = False
        self._pieces = ["\n"]
        self._hidden = self._verbatim = 0
        self._numbers: list[int | None] = []

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._hidden += tag in _HIDDEN
        self._verbatim += tag == "pre"
        if tag == "br":
            self._pieces.append("\n")
        elif tag in _BLOCKS:
            self._break()
        if tag in ("ol", "ul"):
            self._numbers.append(0 if tag == "ol" else None)
        elif tag == "li":
            self._pieces.append(self._bullet())
        elif tag in ("td", "th") and not self._pieces[-1].endswith("\n"):
            self._pieces.append(" | ")
        elif tag == "sup":
            self._pieces.append("^")
        elif equation := attributes.get("data-equation-content"):
            self.data(equation)
        elif tag in _MEDIA:
            self.has_media = True

    def end(self, tag: str) -> None:
        self._hidden -= tag in _HIDDEN
        self._verbatim -= tag == "pre"
        if tag in _BLOCKS:
            self._break()
        if tag in ("ol", "ul") and self._numbers:
            self._numbers.pop()

    def data(self, text: str) -> None:
        if not self._verbatim:
            text = _SPACES.sub(" ", text)
            text = text.lstrip(" ") if self._pieces[-1][-1].isspace() else text
        if text and not self._hidden:
            self._pieces.append(text)

    def close(self) -> str:
        text = "\n".join(line.rstrip() for line in "".join(self._pieces).split("\n"))
        text = re.sub(r"(?<=\d)\^(?=(?:st|nd|rd|th)\b)", "", text)
        return re.sub(r"\n{3,}", "\n\n", text).strip()

    def _break(self) -> None:
        last = self._pieces[-1]
        if not last.endswith("\n") and not isinstance(last, _Bullet):
            self._pieces.append("\n")

    def _bullet(self) -> str:
        if not self._numbers or (number := self._numbers[-1]) is None:
            return _Bullet("- ")
        self._numbers[-1] = number + 1
        return _Bullet(f"{number + 1}. ")


class _Bullet(str):
    """Marks a piece of text as a bullet, so that its item's paragraph stays on the same line."""
