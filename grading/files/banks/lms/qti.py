"""QTI 1.2 as Canvas writes it: alone, in a quiz's zip, or in a course's Common Cartridge."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from grading.files.archive import unpack
from grading.files.banks.entry import Found
from grading.files.banks.lms.items import BLANK, MAX_OPTIONS, Item, ItemType, interpret
from grading.files.banks.lms.numbers import Interval, number
from grading.files.banks.options import Option, without_praise
from grading.files.html_text import Shown, from_html
from grading.files.safe_xml import Element, line_of, parse_xml, text_in
from grading.files.source import Place, Source, excerpt

GENERAL_FEEDBACK = "general_fb"
OWN_ID = "ownwords_id"
"""The metadata field for a question's id, which need not be fit for an identifier."""

_TYPES = {
    "short_answer_question": ItemType.SHORT,
    "fill_in_multiple_blanks_question": ItemType.SHORT,
    "numerical_question": ItemType.NUMBER,
    "essay_question": ItemType.ESSAY,
    "multiple_choice_question": ItemType.CHOICE,
    "multiple_dropdowns_question": ItemType.CHOICE,
    "multiple_answers_question": ItemType.SEVERAL_CHOICES,
    "true_false_question": ItemType.TRUE_FALSE,
}
_REFUSALS = {
    "calculated_question": "its numbers are drawn afresh for each student",
    "text_only_question": "it is a description, not a question",
}
_SHARED_FEEDBACK = {GENERAL_FEEDBACK, "correct_fb", "general_incorrect_fb"}


def package_entries(source: Source) -> Iterator[Found]:
    """Reads every quiz and question bank in a zip.

    A cartridge holds each quiz twice. Canvas's own copy, in a `.qti` file, is the fuller.
    """
    members = unpack(source, (".xml", ".qti"))
    names = [name for name, data in members.items() if b"<questestinterop" in data]
    if not names:
        raise source.error("the archive holds no QTI 1.2 quiz or question bank")
    seen: set[str | None] = set()
    for name in sorted(names, key=lambda name: (not name.lower().endswith(".qti"), name)):
        part = excerpt(name, 120)
        root = parse_xml(members[name], source.name, part)
        quizzes = {quiz.get("ident") for quiz in root.iterfind("assessment")}
        if name.lower().endswith(".qti"):
            seen |= quizzes
        elif quizzes & seen:
            continue
        yield from qti_entries(source, root, part)


def qti_entries(source: Source, root: Element, part: str = "") -> Iterator[Found]:
    for element in root.iter("item"):
        about = {
            text_in(field.find("fieldlabel")): text_in(field.find("fieldentry"))
            for field in element.iter("qtimetadatafield")
        }
        place = Place(source.name, line_of(element), part=part)
        name = about.get("assessment_question_identifierref") or element.get("ident", "")
        item = Item(place, _stem(element), name, {"id": about.get(OWN_ID)})
        if marks := number(about.get("points_possible") or about.get("cc_weighting")):
            item.fields["marks"] = float(marks)
        yield _answered(item, element, about.get("question_type") or _likely_type(element))


def _stem(element: Element) -> Shown:
    materials = element.iterfind("presentation//material")
    return _shown([m for m in materials if next(m.iterancestors("response_lid"), None) is None])


def _shown(materials: list[Element]) -> Shown:
    parts = [
        from_html(text_in(text)) if "html" in text.get("texttype", "") else Shown(text_in(text))
        for material in materials
        for text in material.iter("mattext")
    ]
    media = (found for m in materials for found in m.iter("matimage", "mataudio", "matvideo"))
    has_media = next(media, None) is not None or any(part.has_media for part in parts)
    return Shown("\n".join(part.text for part in parts if part.text), has_media)


def _likely_type(element: Element) -> str:
    """Guesses an item's type, for the plain cartridge and other programs that do not give it."""
    if (choices := element.find(".//response_lid")) is not None:
        labels = {text_in(label).lower() for label in choices.iter("response_label")}
        if labels == {"true", "false"}:
            return "true_false_question"
        is_multiple = choices.get("rcardinality", "").lower() == "multiple"
        return "multiple_answers_question" if is_multiple else "multiple_choice_question"
    if element.find(".//vargte") is not None:
        return "numerical_question"
    return "essay_question" if element.find(".//varequal") is None else "short_answer_question"


def _answered(item: Item, element: Element, name: str) -> Found:
    if name in _REFUSALS:
        return item.skip(_REFUSALS[name])
    if not (item_type := _TYPES.get(name)):
        return item.unsupported(name.removesuffix("_question").replace("_", " "))
    if len(blanks := list(element.iter("response_lid", "response_str", "response_num"))) > 1:
        return item.skip("it has several blanks")
    if len(element.findall(".//varequal")) > 3 * MAX_OPTIONS:
        return item.skip(f"it has over the limit of {MAX_OPTIONS} answers")
    feedback = {f.get("ident", ""): _shown([f]).text for f in element.iter("itemfeedback")}
    if_right = without_praise(feedback.get("correct_fb", ""))
    item.general_feedback = f"{feedback.get(GENERAL_FEEDBACK, '')}\n{if_right}".strip()
    if item_type is ItemType.ESSAY:
        solution = _shown(element.findall("itemfeedback/solution"))
        return interpret(item, item_type, [Option(solution.text)])
    if feedback.get("general_incorrect_fb"):
        item.warnings.append("its feedback for any wrong answer is left out")
    item.is_case_sensitive = any(each.get("case") == "Yes" for each in element.iter("varequal"))
    if item_type is ItemType.NUMBER:
        return interpret(item, item_type, list(_numbers(element, feedback)))
    labels = {
        label.get("ident", ""): _shown([label])
        for label in element.iterfind(".//render_choice//response_label")
    }
    if blanks and (blank := text_in(blanks[0].find("material"))):
        item.stem = replace(item.stem, text=item.stem.text.replace(f"[{blank}]", BLANK))
    shares = dict(_scored_values(element))
    if item_type is ItemType.SHORT and labels:
        # For a blank, Canvas lists every accepted answer as a choice, and scores only the first.
        shares = dict.fromkeys(labels, 1.0)
    elif item_type is ItemType.SEVERAL_CHOICES:
        right = [value for value, share in shares.items() if share > 0 and value in labels]
        shares = {value: 1 / len(right) for value in right}
    comments = _comments(element, feedback)
    texts = labels or {value: Shown(value) for value in (*shares, *comments)}
    options = [
        Option(shown.text, shares.get(value, 0), comments.get(value, ""), has_media=shown.has_media)
        for value, shown in texts.items()
    ]
    return interpret(item, item_type, options)


def _scoring(element: Element) -> Iterator[tuple[Element, float]]:
    """The conditions that set the score, with their shares. Others only show feedback."""
    scores = [
        (condition, score)
        for condition in element.iter("respcondition")
        if (score := number(condition.findtext("setvar"))) and score > 0
    ]
    best = max((score for _, score in scores), default=1)
    return ((condition, float(score / best)) for condition, score in scores)


def _values(condition: Element) -> Iterator[str]:
    for equal in condition.iter("varequal"):
        if next(equal.iterancestors("not"), None) is None:
            yield text_in(equal)


def _scored_values(element: Element) -> Iterator[tuple[str, float]]:
    for condition, share in _scoring(element):
        yield from ((value, share) for value in _values(condition))


def _comments(element: Element, feedback: Mapping[str, str]) -> dict[str, str]:
    """The feedback for each value, from the first condition that shows any."""
    comments: dict[str, str] = {}
    for condition in element.iter("respcondition"):
        if text := _comment(condition, feedback):
            comments = dict.fromkeys(_values(condition), text) | comments
    return comments


def _comment(condition: Element, feedback: Mapping[str, str]) -> str:
    links = (link.get("linkrefid", "") for link in condition.findall("displayfeedback")[:5])
    texts = (feedback.get(ident) for ident in links if ident not in _SHARED_FEEDBACK)
    return "\n".join(filter(None, texts))


def _numbers(element: Element, feedback: Mapping[str, str]) -> Iterator[Option]:
    shares = dict(_scoring(element))
    for condition in element.iter("respcondition"):
        if interval := _interval(condition):
            yield Option("", shares.get(condition, 0), _comment(condition, feedback), interval)


def _interval(condition: Element) -> Interval | None:
    exact, low, high = (
        number(text_in(next(condition.iter(*tags), None)))
        for tags in (["varequal"], ["vargte", "vargt"], ["varlte", "varlt"])
    )
    if low is None or high is None:
        return None if exact is None else Interval(exact)
    interval = Interval.between(low, high)
    # The limits are floats, so their midpoint can miss the exact answer by a hair.
    if exact is not None and abs(exact - interval.value) <= interval.margin / 1000:
        return Interval(exact, round(interval.margin, 12 - interval.margin.adjusted()))
    return interval
