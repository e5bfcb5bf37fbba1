"""What a question's text says that it is worth."""

import re

from grading.language.foreign_words import MARKS_STATED

_NUMBER = r"\d{1,4}(?:\.\d{1,20}|,\d{1,2})?"
_WORTH = re.compile(
    rf"(?:[(\[]\s?(?:total(?: for (?:the |this )?question(?: \d+)?)?\s?(?::|=|is)?\s?)?"
    rf"(?P<worded>{_NUMBER})\s?(?:marks?|mks?|points?|pts?)\s?[)\]]"
    rf"|\[total:?\s?(?P<total>{_NUMBER})\]"
    # A bare number in brackets may be an index or a factor, so it must stand apart.
    rf"|(?:(?<=[^\W\d]{{2}}\s)|(?<=[.?!_])|(?<=[.?!_]\s)|(?<=\n))\[(?P<square>[1-9]\d?)\]"
    rf"|(?:(?<=[.?!])|(?<=[.?!]\s))\((?P<round>[1-9]\d?)\)"
    rf"|(?<=[.?!]\s)(?P<bare>[1-9]\d?)\smarks?)\.?$",
    re.IGNORECASE,
)
_IN_ANOTHER_LANGUAGE = re.compile(rf"{MARKS_STATED}\.?$", re.IGNORECASE)
_FIRST_OPTION = re.compile(r"\n[^\S\n]*\(?[Aa][.):]?\s(?=.*\n[^\S\n]*\(?[Bb][.):]?\s)")
_LONGEST_WORTH = 60


def split_worth(text: str) -> tuple[str, float | None]:
    """The text without its "(2 marks)" or "[2]", and that number.

    They close the text, or stand before its lettered options.
    """
    options = _FIRST_OPTION.search(text)
    if options and (found := _closing_worth(text[: options.start()]))[1] is not None:
        is_a_part = _closing_worth(text)[1] is not None
        return (text.strip(), None) if is_a_part else (found[0] + text[options.start() :], found[1])
    return _closing_worth(text)


def _closing_worth(text: str) -> tuple[str, float | None]:
    text = text.strip()
    body = text[:-_LONGEST_WORTH] + re.sub(
        r"(?<=\S)[^\S\n]+(?=[(\[][^(\[]*$)", " ", text[-_LONGEST_WORTH:]
    )
    start = max(len(body) - _LONGEST_WORTH, 0)
    worth = _WORTH.search(body, start) or _IN_ANOTHER_LANGUAGE.search(body, start)
    if not worth or not worth.start():
        return text, None
    return body[: worth.start()].strip(), float(worth[worth.lastgroup or 0].replace(",", "."))
