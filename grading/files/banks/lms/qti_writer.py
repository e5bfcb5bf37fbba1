"""Banks as a QTI 1.2 quiz in the form that Canvas exports, alone or in a package."""

import hashlib
import io
from collections.abc import Sequence
from pathlib import PurePath
from zipfile import ZIP_DEFLATED, ZipFile

from lxml import etree

from grading.files.banks.lms.exporting import add, as_html, exported, xml_bytes
from grading.files.banks.lms.items import ItemType
from grading.files.banks.lms.numbers import digits
from grading.files.banks.lms.qti import GENERAL_FEEDBACK, OWN_ID
from grading.files.banks.options import Option
from grading.files.safe_xml import Element
from grading.question import Question

_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_PACKAGING = "http://www.imsglobal.org/xsd/imscp_v1p1"
_MEMBER = "quiz.xml"
_RESPONSE = "response1"
_TYPES = {
    ItemType.SHORT: "short_answer_question",
    ItemType.NUMBER: "numerical_question",
    ItemType.ESSAY: "essay_question",
    ItemType.CHOICE: "multiple_choice_question",
    ItemType.SEVERAL_CHOICES: "multiple_answers_question",
    ItemType.TRUE_FALSE: "true_false_question",
}
_CHOICES = (ItemType.CHOICE, ItemType.SEVERAL_CHOICES, ItemType.TRUE_FALSE)


def write_qti(name: str, questions: Sequence[Question]) -> bytes:
    root = etree.Element("questestinterop", xmlns=_QTI)
    quiz = add(root, "assessment", ident=_ident(*(q.question for q in questions)))
    quiz.set("title", " ".join(filter(str.isprintable, PurePath(name).stem.split())))
    section = add(quiz, "section", ident="root_section")
    for question in questions:
        _add_item(section, question)
    return xml_bytes(root)


def write_package(name: str, questions: Sequence[Question]) -> bytes:
    manifest = etree.Element("manifest", identifier="manifest", xmlns=_PACKAGING)
    add(manifest, "organizations")
    about = {"identifier": "quiz", "type": "imsqti_xmlv1p2", "href": _MEMBER}
    add(add(manifest, "resources/resource", None, **about), "file", href=_MEMBER)
    out = io.BytesIO()
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        archive.writestr("imsmanifest.xml", xml_bytes(manifest))
        archive.writestr(_MEMBER, write_qti(name, questions))
    return out.getvalue()


def _ident(*texts: str) -> str:
    """An identifier hashed from the texts.

    A platform may take two things with one identifier for the same, across all its imports.
    """
    return f"i{hashlib.sha256(repr(texts).encode()).hexdigest()[:31]}"


def _add_item(section: Element, question: Question) -> None:
    item_type, options = exported(question)
    item = add(section, "item", ident=_ident(question.id, question.question), title=question.id)
    about = add(item, "itemmetadata/qtimetadata")
    fields = {"question_type": _TYPES[item_type], "points_possible": repr(question.marks)}
    for label, value in (fields | {OWN_ID: question.id}).items():
        field = add(about, "qtimetadatafield")
        add(field, "fieldlabel", label)
        add(field, "fieldentry", value)
    _add_presentation(item, question.question, item_type, options)

    rules = add(item, "resprocessing")
    limits = {"minvalue": "0", "maxvalue": "100"}
    add(rules, "outcomes/decvar", None, varname="SCORE", vartype="Decimal", **limits)
    if question.explanation:
        add(_add_feedback(item, rules, GENERAL_FEEDBACK, question.explanation), "other")
    if item_type is not ItemType.ESSAY:
        _add_scoring(item, rules, item_type, options)
        return
    add(add(rules, "respcondition", None, **{"continue": "No"}), "conditionvar/other")
    if options[0].text:
        solution = add(add(item, "itemfeedback", ident="solution"), "solution/solutionmaterial")
        _add_material(solution, options[0].text)


def _add_presentation(
    item: Element, stem: str, item_type: ItemType, options: Sequence[Option]
) -> None:
    presentation = add(item, "presentation")
    _add_material(presentation, stem)
    count = "Multiple" if item_type is ItemType.SEVERAL_CHOICES else "Single"
    tag = "response_lid" if item_type in _CHOICES else "response_str"
    response = add(presentation, tag, ident=_RESPONSE, rcardinality=count)
    if item_type in _CHOICES:
        listed = add(response, "render_choice")
        for number, option in enumerate(options, start=1):
            _add_material(add(listed, "response_label", ident=str(number)), option.text)
    else:
        kind = "Decimal" if item_type is ItemType.NUMBER else "String"
        add(add(response, "render_fib", fibtype=kind), "response_label", ident="answer1")


def _add_scoring(
    item: Element, rules: Element, item_type: ItemType, options: Sequence[Option]
) -> None:
    values = [str(n) if item_type in _CHOICES else o.text for n, o in enumerate(options, start=1)]
    for number, (value, option) in enumerate(zip(values, options, strict=True), start=1):
        if option.feedback:
            _add_test(_add_feedback(item, rules, f"{number}_fb", option.feedback), value, option)
    if item_type is ItemType.SEVERAL_CHOICES:
        every = add(_add_full_marks(rules), "and")
        for value, option in zip(values, options, strict=True):
            _add_test(every if option.share > 0 else add(every, "not"), value, option)
        return
    for value, option in zip(values, options, strict=True):
        if option.is_right:
            _add_test(_add_full_marks(rules), value, option)


def _add_test(parent: Element, value: str, option: Option) -> None:
    if not (interval := option.interval):
        add(parent, "varequal", value, respident=_RESPONSE)
        return
    either = add(parent, "or")
    add(either, "varequal", digits(interval.value), respident=_RESPONSE)
    both = add(either, "and")
    add(both, "vargte", digits(interval.value - interval.margin), respident=_RESPONSE)
    add(both, "varlte", digits(interval.value + interval.margin), respident=_RESPONSE)


def _add_full_marks(rules: Element) -> Element:
    """Adds a rule that gives every mark, and returns its empty condition."""
    rule = add(rules, "respcondition", None, **{"continue": "No"})
    condition = add(rule, "conditionvar")
    add(rule, "setvar", "100", action="Set", varname="SCORE")
    return condition


def _add_feedback(item: Element, rules: Element, ident: str, text: str) -> Element:
    """Adds a rule that shows this text, and returns its empty condition."""
    _add_material(add(add(item, "itemfeedback", ident=ident), "flow_mat"), text)
    rule = add(rules, "respcondition", None, **{"continue": "Yes"})
    condition = add(rule, "conditionvar")
    add(rule, "displayfeedback", feedbacktype="Response", linkrefid=ident)
    return condition


def _add_material(parent: Element, text: str) -> None:
    add(parent, "material/mattext", as_html(text), texttype="text/html")
