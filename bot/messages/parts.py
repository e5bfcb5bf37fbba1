"""What the bot says, in a form that every channel can show.

There is no markup: style lies beside the text, so nothing that a person types can become any.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from string import Formatter

from pydantic import BaseModel, ConfigDict


class Style(StrEnum):
    PLAIN = "plain"
    BOLD = "bold"
    ITALIC = "italic"
    # Text to copy and change.
    COPYABLE = "copyable"
    # The text is a code for /start, which a channel shows in its best way to pass one on.
    INVITATION = "invitation"


class Tone(StrEnum):
    """What a line means, for channels that can colour it."""

    PLAIN = "plain"
    MARK = "mark"
    RIGHT = "right"
    WRONG = "wrong"
    MISSING = "missing"
    ASIDE = "aside"


class Press(StrEnum):
    """What a button does with its value."""

    ACTION = "action"
    START_PRIVATELY = "start_privately"
    START_IN_GROUP = "start_in_group"
    # Only in the browser. The value is a path on this site.
    OPEN_PAGE = "open_page"


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Span(_Frozen):
    text: str
    style: Style = Style.PLAIN


class Line(_Frozen):
    spans: tuple[Span, ...]
    tone: Tone = Tone.PLAIN

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class Button(_Frozen):
    label: str
    value: str
    press: Press = Press.ACTION


class Bar(_Frozen):
    label: str
    value: int


class Chart(_Frozen):
    """The figures for a summary's chart, which is drawn when a channel asks for it."""

    spread_title: str
    spread: tuple[Bar, ...]
    missed_title: str
    missed: tuple[Bar, ...]
    students: int


class Document(_Frozen):
    """The file that a job wrote, or else a copy of a person's data, made when it is sent."""

    name: str
    job: int | None = None
    person: int | None = None


class Message(_Frozen):
    lines: tuple[Line, ...]
    buttons: tuple[tuple[Button, ...], ...] = ()
    # Shown above the text: a stored picture's id, or a chart.
    image: int | Chart | None = None
    # Its text is short enough for a caption.
    document: Document | None = None

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)


def bold(text: str) -> Span:
    return Span(text=text, style=Style.BOLD)


def italic(text: str) -> Span:
    return Span(text=text, style=Style.ITALIC)


def copyable(text: str) -> Span:
    return Span(text=text, style=Style.COPYABLE)


def invitation(code: str) -> Span:
    return Span(text=code, style=Style.INVITATION)


def line(*parts: str | Span, tone: Tone = Tone.PLAIN) -> Line:
    spans = (Span(text=part) if isinstance(part, str) else part for part in parts)
    return Line(spans=tuple(spans), tone=tone)


def filled(template: str, **parts: str | Span) -> Line:
    """A sentence with styled parts in it, kept whole so that it can be translated."""
    pieces: list[str | Span] = []
    for text, name, *_format in Formatter().parse(template):
        pieces += [text, parts[name]] if name else [text]
    return line(*pieces)


def aside(text: str) -> Line:
    return line(italic(text), tone=Tone.ASIDE)


def button(label: str, action: str, *ids: int) -> Button:
    """A button for one of `bot.runtime.registry.ACTIONS`. Whoever presses it is checked afresh."""
    return Button(label=label, value=":".join([action, *map(str, ids)]))


def in_rows(buttons: Sequence[Button], width: int) -> list[Sequence[Button]]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


Part = str | Span | Line
Rows = Iterable[Sequence[Button]]


def message(*lines: Part, buttons: Rows = (), image: int | Chart | None = None) -> Message:
    return Message(
        image=image,
        lines=tuple(part if isinstance(part, Line) else line(part) for part in lines),
        buttons=tuple(tuple(row) for row in buttons if row),
    )
