"""Banks as GIFT."""

import re
from collections.abc import Iterator, Sequence

from grading.files.banks.lms.exporting import exported, percent, printable, without_wildcards
from grading.files.banks.lms.items import KEY_LABEL, ItemType
from grading.files.banks.lms.numbers import digits
from grading.files.banks.options import Option
from grading.question import Question


def write_gift(name: str, questions: Sequence[Question]) -> bytes:
    return printable("\n".join(map(_question, questions))).encode()


def _question(question: Question) -> str:
    labels = [_label("id", question.id), *(_label("tag", tag) for tag in question.tags)]
    opening = f"::{_escaped(question.id)}::[plain]{_escaped(question.question)}{{"
    item_type, options = exported(question)
    general = question.explanation
    if item_type is ItemType.ESSAY and options[0].text:
        # GIFT has no grader information.
        general = f"{KEY_LABEL} {options[0].text}"
    lines = [*_answers(item_type, options), *([f"####{_escaped(general)}"] if general else [])]
    # Moodle looks for the sign of a number straight after the brace.
    opening += "#" if item_type is ItemType.NUMBER else ""
    return "\n".join([f"// {' '.join(labels)}", opening, *(f"\t{line}" for line in lines), "}\n"])


def _answers(item_type: ItemType, options: Sequence[Option]) -> Iterator[str]:
    if item_type is ItemType.TRUE_FALSE:
        wrong, right = sorted(options, key=lambda option: option.share)
        yield right.text.upper() + _feedback(wrong)
    elif item_type is not ItemType.ESSAY:
        for option in options:
            yield _sign(item_type, option) + _text(item_type, option) + _feedback(option)


def _sign(item_type: ItemType, option: Option) -> str:
    is_choice = item_type in (ItemType.CHOICE, ItemType.SEVERAL_CHOICES)
    sign, implied = ("~", 0) if is_choice and not option.is_right else ("=", 1)
    if option.share == implied and not option.text.startswith("%"):
        return sign
    return f"{sign}%{percent(option.share)}%"


def _text(item_type: ItemType, option: Option) -> str:
    if option.interval:
        return f"{digits(option.interval.value)}:{digits(option.interval.margin)}"
    return _escaped(without_wildcards(option.text) if item_type is ItemType.SHORT else option.text)


def _feedback(option: Option) -> str:
    return f"#{_escaped(option.feedback)}" if option.feedback else ""


def _label(name: str, value: str) -> str:
    value = " ".join(value.split()).replace("]", r"\]")
    return f"[{name}:{value}]"


def _escaped(text: str) -> str:
    return re.sub(r"\r\n?|\n", r"\\n", re.sub(r"[~=#{}:\\]", r"\\\g<0>", text))
