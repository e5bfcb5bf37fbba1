"""Banks as Moodle XML. Moodle marks only exact words and numbers, so the rest become essays."""

import html
import re
from collections.abc import Sequence

from lxml import etree

from grading.files.banks.lms.items import ALTERNATIVE
from grading.files.banks.lms.numbers import number
from grading.files.safe_xml import Element
from grading.key.writing import scheme_text
from grading.question import Question

MOST_WORDS = 3
"""In an answer that a student can be expected to type exactly."""

_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write_moodle(name: str, questions: Sequence[Question]) -> bytes:
    quiz = etree.Element("quiz")
    for question in questions:
        _add_question(quiz, question)
    return etree.tostring(quiz, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _add_question(quiz: Element, question: Question) -> None:
    kind = _kind(question)
    element = etree.SubElement(quiz, "question", type=kind)
    _add(_add(element, "name"), "text", question.id)
    _add_html(element, "questiontext", question.question)
    _add(element, "defaultgrade", repr(question.marks))
    _add(element, "idnumber", question.id[:100])
    if kind == "essay":
        _add(element, "responseformat", "plain")
        _add(element, "responserequired", "1")
        _add(element, "responsefieldlines", "5")
        keys = [*question.answers, question.scheme or scheme_text(question.points, question.marks)]
        text = f"\n{ALTERNATIVE}\n".join(filter(None, keys))
        _add_html(element, "graderinfo", text or question.model_answer)
    else:
        _add_answers(element, question, kind)
    if question.hint:
        _add_html(element, "hint", question.hint)
    if question.tags:
        tags = _add(element, "tags")
        for tag in question.tags:
            _add(_add(tags, "tag"), "text", tag)


def _kind(question: Question) -> str:
    if question.key.listed or any(len(answer.split()) > MOST_WORDS for answer in question.answers):
        return "essay"
    is_numeric = all(
        number(answer) is not None and "," not in answer for answer in question.answers
    )
    return "numerical" if is_numeric else "shortanswer"


def _add_answers(element: Element, question: Question, kind: str) -> None:
    answers: list[tuple[str, str, str | None]] = [(text, "100", None) for text in question.answers]
    if kind == "shortanswer":
        _add(element, "usecase", "0")
        answers += [(idea.text, "0", idea.feedback) for idea in question.wrong]
    for text, fraction, feedback in answers:
        answer = etree.SubElement(element, "answer", fraction=fraction, format="plain_text")
        _add(answer, "text", text.replace("*", r"\*"))
        _add_html(answer, "feedback", feedback or "")
        if kind == "numerical":
            _add(answer, "tolerance", repr(question.tolerance or 0))


def _add(parent: Element, tag: str, text: str | None = None) -> Element:
    element = etree.SubElement(parent, tag)
    element.text = text and _NOT_XML.sub(" ", text)
    return element


def _add_html(parent: Element, tag: str, text: str) -> None:
    escaped = html.escape(text, quote=False)
    if re.search(r"  |\t|\n ", text):
        escaped = f"<pre>{escaped}</pre>"
    else:
        escaped = escaped.replace("\n", "<br>")
    _add(etree.SubElement(parent, tag, format="html"), "text", escaped)
