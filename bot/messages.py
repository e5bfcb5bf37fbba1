"""What the bot says, in a form that every channel can show.

There is no markup: style lies beside the text, so nothing that a person types can become any.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from pydantic import BaseModel, ConfigDict


class Style(StrEnum):
    PLAIN = "plain"
    BOLD = "bold"
    ITALIC = "italic"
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


class Message(_Frozen):
    lines: tuple[Line, ...]
    buttons: tuple[tuple[Button, ...], ...] = ()

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)


def bold(text: str) -> Span:
    return Span(text=text, style=Style.BOLD)


def italic(text: str) -> Span:
    return Span(text=text, style=Style.ITALIC)


def invitation(code: str) -> Span:
    return Span(text=code, style=Style.INVITATION)


def line(*parts: str | Span, tone: Tone = Tone.PLAIN) -> Line:
    spans = (Span(text=part) if isinstance(part, str) else part for part in parts)
    return Line(spans=tuple(spans), tone=tone)


def aside(text: str) -> Line:
    return line(italic(text), tone=Tone.ASIDE)


def button(label: str, action: str, *ids: int) -> Button:
    """A button for one of the router's actions. Whoever presses it is checked afresh."""
    return Button(label=label, value=":".join([action, *map(str, ids)]))


def message(*lines: str | Span | Line, buttons: Iterable[Sequence[Button]] = ()) -> Message:
    return Message(
        lines=tuple(part if isinstance(part, Line) else line(part) for part in lines),
        buttons=tuple(tuple(row) for row in buttons if row),
    )
