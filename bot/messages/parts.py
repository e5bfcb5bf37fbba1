"""What the bot says, in a form that every channel can show.

There is no markup: style lies beside the text, so nothing that a person types can become any.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from string import Formatter

from pydantic import BaseModel, ConfigDict, Field

from classroom.privacy.mentions import Subject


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
    # Whose name or words it is, if not the reader's. See `bot.messages.mentions`.
    about: tuple[Subject, ...] = Field(default=(), exclude=True)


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
    about: tuple[Subject, ...] = Field(default=(), exclude=True)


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


class File(_Frozen):
    """A photo or a voice note of an answer."""

    id: int
    is_photo: bool


class Message(_Frozen):
    lines: tuple[Line, ...]
    buttons: tuple[tuple[Button, ...], ...] = ()
    # Shown above the text: a stored picture's id, or a chart.
    image: int | Chart | None = None
    # Its text is short enough for a caption.
    document: Document | None = None
    # Shown above the text, which is short enough for a caption.
    files: tuple[File, ...] = ()

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    def mentions(self) -> Iterator[tuple[str, Subject]]:
        """The path to each text that is someone else's, and whose it is."""
        for row, line in enumerate(self.lines):
            for place, span in enumerate(line.spans):
                yield from ((f"lines.{row}.spans.{place}.text", each) for each in span.about)
        for row, buttons in enumerate(self.buttons):
            for place, button in enumerate(buttons):
                yield from ((f"buttons.{row}.{place}.label", each) for each in button.about)


def bold(text: str) -> Span:
    return Span(text=text, style=Style.BOLD)


def italic(text: str) -> Span:
    return Span(text=text, style=Style.ITALIC)


def copyable(text: str) -> Span:
    return Span(text=text, style=Style.COPYABLE)


def invitation(code: str) -> Span:
    return Span(text=code, style=Style.INVITATION)


def line(*parts: str | Span | Line, tone: Tone = Tone.PLAIN) -> Line:
    spans: list[Span] = []
    for part in parts:
        if isinstance(part, Line):
            spans += part.spans
        else:
            spans.append(Span(text=part) if isinstance(part, str) else part)
    return Line(spans=tuple(spans), tone=tone)


def filled(template: str, **parts: str | Span | Line) -> Line:
    """A sentence with styled parts in it, kept whole so that it can be translated."""
    pieces: list[str | Span | Line] = []
    for text, name, *_format in Formatter().parse(template):
        pieces += [text, parts[name]] if name else [text]
    return line(*pieces)


def aside(*parts: str | Span | Line) -> Line:
    spans = (each.model_copy(update={"style": Style.ITALIC}) for each in line(*parts).spans)
    return line(*spans, tone=Tone.ASIDE)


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
