"""Banks as Moodle XML."""

from collections.abc import Sequence

from lxml import etree

from grading.files.banks.lms.exporting import (
    add,
    as_html,
    exported,
    percent,
    without_wildcards,
    xml_bytes,
)
from grading.files.banks.lms.items import ItemType
from grading.files.banks.lms.numbers import digits
from grading.files.banks.options import Option
from grading.files.safe_xml import Element
from grading.key.key import Kind
from grading.question import Question

_TYPES = {
    ItemType.SHORT: "shortanswer",
    ItemType.NUMBER: "numerical",
    ItemType.ESSAY: "essay",
    ItemType.CHOICE: "multichoice",
    ItemType.SEVERAL_CHOICES: "multichoice",
    ItemType.TRUE_FALSE: "truefalse",
}


def write_moodle(name: str, questions: Sequence[Question]) -> bytes:
    quiz = etree.Element("quiz")
    for question in questions:
        _add_question(quiz, question)
    return xml_bytes(quiz)


def _add_question(quiz: Element, question: Question) -> None:
    item_type, options = exported(question)
    element = add(quiz, "question", type=_TYPES[item_type])
    add(element, "name/text", question.id)
    _add_html(element, "questiontext", question.question)
    if question.explanation:
        _add_html(element, "generalfeedback", question.explanation)
    add(element, "defaultgrade", repr(question.marks))
    add(element, "idnumber", question.id[:100])
    for tag, value in _settings(question, item_type).items():
        add(element, tag, value)
    if item_type is ItemType.ESSAY:
        _add_html(element, "graderinfo", options[0].text)
    else:
        for option in options:
            _add_answer(element, option, item_type)
    if (interval := options[0].interval) and interval.unit:
        unit = add(element, "units/unit")
        add(unit, "multiplier", "1")
        add(unit, "unit_name", interval.unit)
    if question.hint:
        _add_html(element, "hint", question.hint)
    if question.tags:
        tags = add(element, "tags")
        for tag in question.tags:
            add(tags, "tag/text", tag)


def _settings(question: Question, item_type: ItemType) -> dict[str, str]:
    match item_type:
        case ItemType.ESSAY:
            return {"responseformat": "plain", "responserequired": "1", "responsefieldlines": "5"}
        case ItemType.SHORT:
            return {"usecase": "1" if question.key.kind in (Kind.EXACT, Kind.CHEMISTRY) else "0"}
        case ItemType.CHOICE | ItemType.SEVERAL_CHOICES:
            single = "true" if item_type is ItemType.CHOICE else "false"
            # An option such as "Both A and B" depends on their order.
            return {"single": single, "shuffleanswers": "false", "answernumbering": "ABCD"}
    return {}


def _add_answer(element: Element, option: Option, item_type: ItemType) -> None:
    style, text = "plain_text", option.text
    if option.interval:
        text = digits(option.interval.value)
    elif item_type is ItemType.SHORT:
        text = without_wildcards(text)
    elif item_type is ItemType.TRUE_FALSE:
        text = text.lower()
    else:
        style, text = "html", as_html(text)
    answer = add(element, "answer", fraction=percent(option.share), format=style)
    add(answer, "text", text)
    _add_html(answer, "feedback", option.feedback)
    if option.interval:
        add(answer, "tolerance", digits(option.interval.margin))


def _add_html(parent: Element, tag: str, text: str) -> None:
    add(add(parent, tag, format="html"), "text", as_html(text))
