"""From the bot's messages to Telegram's: plain text with entities, never markup."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, MessageEntity
from telegram.constants import MessageLimit

from bot.messages.parts import Button, Line, Message, Press, Span, Style

_ENTITIES = {
    Style.BOLD: MessageEntity.BOLD,
    Style.ITALIC: MessageEntity.ITALIC,
    Style.COPYABLE: MessageEntity.CODE,
}
_LIMIT = int(MessageLimit.MAX_TEXT_LENGTH)
_MAX_ENTITIES = int(MessageLimit.MESSAGE_ENTITIES)


def units(text: str) -> int:
    """A length as Telegram counts it, in UTF-16, where an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def with_links(content: Message, username: str) -> Message:
    def linked(span: Span) -> Span:
        if span.style is not Style.INVITATION:
            return span
        link = _link(username, "start", span.text)
        return Span(text=_("{link} or by sending /start {code}").format(link=link, code=span.text))

    lines = tuple(Line(spans=tuple(map(linked, line.spans))) for line in content.lines)
    return content.model_copy(update={"lines": lines})


def split(content: Message) -> list[Message]:
    """Parts that each fit a message, cut between lines where possible. The last has the buttons."""
    if content.document is not None:
        return [content]
    if content.files:
        alone = [Message(lines=(), files=(each,)) for each in content.files[:-1]]
        return [*alone, content.model_copy(update={"files": content.files[-1:]})]
    if content.image is not None:
        if units(content.text) <= MessageLimit.CAPTION_LENGTH:
            return [content]
        text = content.model_copy(update={"image": None})
        return [Message(lines=(), image=content.image), *split(text)]
    parts: list[list[Line]] = [[]]
    used = styled = 0
    for line in (piece for whole in content.lines for piece in _cut(whole)):
        styles = sum(span.style in _ENTITIES for span in line.spans)
        if used + units(line.text) > _LIMIT or styled + styles > _MAX_ENTITIES:
            parts.append([])
            used = styled = 0
        styled += styles
        parts[-1].append(line)
        used += units(line.text) + len("\n")
    # Telegram refuses a message of nothing but white space.
    *leading, last = (tuple(part) for part in parts if any(line.text.strip() for line in part))
    return [
        *(Message(lines=part) for part in leading),
        Message(lines=last, buttons=content.buttons),
    ]


def entities(content: Message) -> list[MessageEntity]:
    found = []
    offset = 0
    for line in content.lines:
        for span in line.spans:
            if span.style in _ENTITIES and span.text:
                found.append(MessageEntity(_ENTITIES[span.style], offset, units(span.text)))
            offset += units(span.text)
        offset += len("\n")
    return found


def keyboard(content: Message, username: str) -> InlineKeyboardMarkup | None:
    rows = [[_key(button, username) for button in row] for row in content.buttons]
    return InlineKeyboardMarkup(rows) if rows else None


def _key(button: Button, username: str) -> InlineKeyboardButton:
    if button.press is Press.ACTION:
        return InlineKeyboardButton(button.label, callback_data=button.value)
    parameter = "startgroup" if button.press is Press.START_IN_GROUP else "start"
    return InlineKeyboardButton(button.label, url=_link(username, parameter, button.value))


def _link(username: str, parameter: str, payload: str) -> str:
    return f"https://t.me/{username}" + (f"?{parameter}={payload}" if payload else "")


def _cut(line: Line) -> Iterator[Line]:
    """A line in pieces that each fit a message."""
    spans: list[Span] = []
    room = _LIMIT
    for span in line.spans:
        text = span.text
        while units(text) > room:
            # Decoding drops half of an emoji, which then leads the next piece.
            head = text.encode("utf-16-le")[: room * 2].decode("utf-16-le", errors="ignore")
            yield Line(spans=(*spans, Span(text=head, style=span.style)))
            spans, room, text = [], _LIMIT, text[len(head) :]
        spans.append(Span(text=text, style=span.style))
        room -= units(text)
    yield Line(spans=tuple(spans))
