"""Moodle XML."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from grading.files.banks.entry import Found
from grading.files.banks.lms.items import MAX_OPTIONS, NO_KEY, Item, ItemType, interpret
from grading.files.banks.lms.numbers import Interval, number
from grading.files.banks.lms.pmatch import Untranslatable, translate
from grading.files.banks.options import Option
from grading.files.html_text import Shown, from_html
from grading.files.safe_xml import Element, line_of, text_in
from grading.files.source import Source, excerpt

_TYPES = {
    "shortanswer": ItemType.SHORT,
    "numerical": ItemType.NUMBER,
    "multichoice": ItemType.CHOICE,
    "truefalse": ItemType.TRUE_FALSE,
}
_TAG = re.compile(r"</[a-z]\w*>|<(?:br|img|p)\b[^<>]*>|&(?:[a-z]{2,8}|#\d{2,5});", re.IGNORECASE)


def moodle_entries(source: Source, root: Element) -> Iterator[Found]:
    category: list[str] = []
    for question in root.iterfind("question"):
        if question.get("type") == "category":
            category = category_tags(text_in(question.find("category")))
        else:
            yield _answered(_item(source, question, category), question)


def shown(text: str, style: str | None) -> Shown:
    """What Moodle shows for text in this format. Its own format may hold HTML, or a plain `x<y`."""
    if style == "html":
        return from_html(text)
    if style not in ("plain", "plain_text") and _TAG.search(text):
        return from_html(text.replace("\n", "<br>"))
    return Shown(text.replace("\xa0", " ").strip())


def category_tags(path: str) -> list[str]:
    """The innermost category, unless it is one that Moodle makes."""
    name = re.split(r"(?<!/)/(?!/)", path.strip())[-1].replace("//", "/").strip()
    return [] if re.fullmatch(r"|top|\$\w+\$|Default for .*", name) else [name]


def _shown(element: Element | None, default: str | None = None) -> Shown:
    if element is None or (text := element.find("text")) is None:
        return Shown("" if element is None else (element.text or "").strip())
    # Files written by hand leave their HTML unescaped, which makes it elements.
    has_media = len(text) > 0 and text.find(".//img") is not None
    found = shown(text_in(text), element.get("format", default))
    return Shown(found.text, found.has_media or has_media)


def _item(source: Source, question: Element, category: list[str]) -> Item:
    name = text_in(question.find("name"))
    stem = _shown(question.find("questiontext"))
    item = Item(source.line(line_of(question)), stem, name, has_wildcards=True)
    tags = [*category, *map(text_in, question.iterfind("tags/tag"))]
    hints = [text for hint in question.iterfind("hint") if (text := _shown(hint).text)]
    item.fields = {"tags": list(dict.fromkeys(filter(None, tags))), "hint": "\n".join(hints)}
    item.fields["id"] = text_in(question.find("idnumber"))
    if marks := number(question.findtext("defaultgrade")):
        item.fields["marks"] = float(marks)
    item.general_feedback = _shown(question.find("generalfeedback")).text
    item.is_case_sensitive = text_in(question.find("usecase")) in ("1", "true")
    return item


def _answered(item: Item, question: Element) -> Found:
    name = question.get("type", "untyped")
    if name == "pmatch":
        return _pattern_match(item, question)
    # Several plug-ins extend the essay.
    if name == "essay" or question.find("graderinfo") is not None:
        return interpret(item, ItemType.ESSAY, [Option(_shown(question.find("graderinfo")).text)])
    if name == "description":
        return item.skip("it is a description, not a question")
    if name in ("cloze", "multianswer"):
        return item.skip("it embeds its answers in several blanks")
    if name.startswith("calculated"):
        return item.skip("its numbers are drawn afresh for each student")
    if not (item_type := _TYPES.get(name)):
        return item.unsupported(name)
    if item_type is ItemType.CHOICE and text_in(question.find("single")) in ("false", "0"):
        item_type = ItemType.SEVERAL_CHOICES
    answers = question.findall("answer")
    options = [_option(answer, _shown(answer)) for answer in answers]
    if item_type is ItemType.NUMBER:
        units = question.iterfind("units/unit")
        base = (unit for unit in units if number(unit.findtext("multiplier")) == 1)
        unit = next((text_in(unit.find("unit_name")) for unit in base), "")
        options = [_numeric(*pair, unit) for pair in zip(options, answers, strict=True)]
    return interpret(item, item_type, options)


def _option(answer: Element, text: Shown) -> Option:
    share = float(number(answer.get("fraction")) or 0) / 100
    return Option(text.text, share, _shown(answer.find("feedback")).text, has_media=text.has_media)


def _numeric(option: Option, answer: Element, unit: str) -> Option:
    if (value := number(option.text)) is None:
        return option
    margin = abs(number(answer.findtext("tolerance")) or Decimal(0))
    return replace(option, interval=Interval(value, margin, unit))


def _pattern_match(item: Item, question: Element) -> Found:
    """The entry for a pattern-match question, with its rules as patterns.

    Moodle stops at the first rule that matches, so an earlier rule worth nothing is a veto.
    """
    synonyms = {
        text_in(synonym.find("word")).lower(): text_in(synonym.find("synonyms"))
        for synonym in question.iterfind("synonym")
    }
    rules = [_option(a, Shown(text_in(a.find("text")))) for a in question.findall("answer")]
    if len(rules) > MAX_OPTIONS:
        return item.skip(f"it has over the limit of {MAX_OPTIONS} rules")
    model = text_in(question.find("modelanswer"))
    patterns: list[str] = []
    unless: list[str] = []
    vetoes: list[str] = []
    wordings = []
    last = max((n for n, rule in enumerate(rules) if rule.share >= 1), default=-1)
    for place, rule in enumerate(rules):
        if rule.text == "*" or (rule.share <= 0 and place > last):
            continue
        try:
            if 0 < rule.share < 1:
                raise Untranslatable("it gives part marks")
            translation = translate(rule.text, synonyms)
        except Untranslatable as error:
            item.warnings.append(f"the rule “{excerpt(rule.text)}” is left out: {error}")
            continue
        item.warnings += translation.warnings
        if rule.share <= 0:
            # Once a rule has given the marks, a veto binds only the rules after it.
            (vetoes if patterns else unless).append(translation.pattern)
        else:
            guarded = [f"({translation.pattern})", *(f"NOT({veto})" for veto in vetoes)]
            patterns.append(" & ".join(guarded) if vetoes else translation.pattern)
            wordings.append(translation.wording)
    if not model and not (model := next(filter(None, wordings), "")):
        return item.skip(
            "it has no model answer, nor a rule to make one of" if last >= 0 else NO_KEY
        )
    if not text_in(question.find("modelanswer")):
        item.warnings.append("its model answer is made from its first rule, so check the wording")
    if any(rule.feedback for rule in rules):
        item.warnings.append("the feedback on its rules is left out")
    if item.is_case_sensitive:
        item.warnings.append("letter case counts in Moodle, but not in a pattern")
    point = {"text": model, "patterns": patterns, "unless": unless, "weight": item.settle_marks()}
    return item.entry({"answers": [model], "points": [point] if patterns or unless else []})
