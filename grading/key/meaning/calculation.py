"""Sort the points of a calculation into its steps and its answer."""

import re
from itertools import pairwise

from grading.key.asked import Asked
from grading.key.classifying import MATHS, can_read, kind_of
from grading.key.grammar.outline import Group, Item, Outline
from grading.key.grammar.phrases import holds, pattern, without_opening
from grading.key.grammar.vocabulary import METHOD, THE_ANSWER, THE_UNIT
from grading.key.key import Kind
from grading.key.models import BEFORE_EXAMPLES

UNITS_REQUIRED = "units required"

_FOUND = (
    "[an|the] [correct|final] (answer|value|sight|finding|getting|obtaining|evaluation) [of|:|=]"
)
_SEEN = re.compile(r"(?i)\s+(?:seen|shown|soi|only)(?: or implied)?\.?$")
_WORDS = re.compile(
    r"(?<![\w.])(?!(?:sin|cos|tan|log|sqrt|exp|mol)\b)"
    r"(?:[^\W\d]{3,}|of|to|or|by|in|e\.?g)\b[.,:]*|:"
)
_OPERATION = re.compile(r"[\w)²³]\s*(?:[-+−–×*÷·]|\sx\s|\s/\s)\s*[\w(√]|√|\d\s*/\s*\d.*=|=.*=")
_STANDARD_FORM = re.compile(r"\s*[×x*]\s*10\s*(?:\^\s*\(?[-−]?\d+\)?|[⁻⁰¹²³⁴-⁹]+)")
_NAMED = re.compile(r"\(?\s*(?P<name>[^\W\d][\w ]*?)\s*=")
_UNIT_ALONE = re.compile(r"[^\W\d]{1,3}[23²³]?(?:[/ ][^\W\d]{1,3}[-⁻]?[123¹²³]?)?")


def is_maths(text: str, asked: Asked) -> bool:
    return kind_of(text, Asked(asked.text)) in MATHS


def kind_of_step(text: str, asked: Asked) -> Kind:
    if (kind := kind_of(text, Asked(asked.text))) in MATHS:
        return kind
    return next((k for k in (Kind.NUMBER, Kind.EXPRESSION) if can_read(k, text)), Kind.PROSE)


def settle_calculation(outline: Outline, group: Group, asked: Asked) -> bool:
    """Puts the steps before the answer. False if the group is no calculation."""
    _join_labels(outline, group)
    items = [item for item in group.items if not item.is_part]
    if len(items) < 2 or group.needed or group.whole or outline.is_ordered:
        return False
    unit = items.pop() if _is_unit(items[-1].text, items[-2].text, asked) else None
    first, *rest = items
    is_first = bool(rest) and all(item.is_marked_first or item.marks for item in rest)
    is_algebra = re.search(r"[^\W\d]", first.text) and "=" not in first.text
    is_algebra = is_algebra and kind_of(items[-1].text, Asked(asked.text)) is Kind.EXPRESSION
    is_working = first.is_step or bool(_OPERATION.search(first.text) and not is_algebra)
    is_worth_most = all(item.is_marked_first for item in rest) and (first.marks or 0) > max(
        (item.marks or 0 for item in rest), default=0
    )
    has_asides = any(item.is_aside for item in rest)
    is_first &= first.marks is None or has_asides or (is_worth_most and not is_working)
    answer = first if is_first and _maths_in(first.text, asked) else items[-1]
    if all(item.is_step for item in items) or not (text := _maths_in(answer.text, asked)):
        return False
    answer.text, answer.is_step = text, False
    others = [item for item in items if item is not answer]
    if answer is first and others:
        _weigh_first(outline, group, others, asked, spent=unit.marks or 1 if unit else 0)
    for item in [item for item in group.items if item in others]:
        # A bare value in a declared list of points is wanted for itself.
        can_lead = not outline.layout.is_declared or _OPERATION.search(item.text)
        item.is_step |= answer is first or bool(can_lead and _leads_to(item.text, text, asked))
        if item.is_step:
            _read_step(outline, item, answer, asked)
    group.items.sort(key=lambda item: (item is unit, item is answer))
    if unit:
        _add_unit(outline, answer, unit)
    return True


def spread_working(outline: Outline, asked: Asked) -> None:
    """Makes steps of the stages of "P = I × V = 2 × 12 = 24 W", as far as the marks go."""
    (group,), (answer,) = outline.groups, outline.items
    *stages, result = (stage.strip() for stage in answer.text.split("="))
    is_chain = not re.search(r"[,;\n] ?\D|\b(?:so|and|or|then)\b", "=".join([*stages, result]))
    if not is_chain or kind_of(result, Asked(asked.text)) is not Kind.NUMBER:
        return
    if len(stages) > 1 and not _OPERATION.search(stages[0]) and not re.search(r"\d", stages[1]):
        stages[:2] = [f"{stages[0]} = {stages[1]}"]
    steps = [stage for stage in stages if _OPERATION.search(stage) or "=" in stage or "/" in stage]
    worth = answer.marks or group.most or asked.worth or 1
    steps = steps[max(len(steps) - int(worth) + 1, 0) :]
    if steps and asked.kind in (None, Kind.NUMBER):
        answer.text, answer.marks = result, worth - len(steps)
        group.items[:0] = (Item(step, 1, is_step=True) for step in steps)


def _join_labels(outline: Outline, group: Group) -> None:
    """Moves the mark of a line such as "substitution (1)" to the working beneath it."""
    for label, working in pairwise(list(group.items)):
        is_label = any(pattern(each).fullmatch(label.text) for each in (METHOD, THE_ANSWER))
        if is_label and label.marks and working.marks is None:
            working.marks, working.is_step = label.marks, not pattern(THE_ANSWER).match(label.text)
            outline.remove(label, working)


def _weigh_first(
    outline: Outline, group: Group, others: list[Item], asked: Asked, spent: float
) -> None:
    """Gives an answer that comes first the mark "for the answer", or what its steps leave."""
    answer = group.items[0]
    for item in others:
        is_named = not item.text or pattern(THE_ANSWER).match(item.text)
        value = _maths_in(item.text, asked)
        if not item.is_step and (is_named or value in (answer.text, _value(answer.text))):
            answer.marks = item.marks
            outline.remove(item, answer)
            return
    spent += sum(item.marks or 1 for item in others)
    answer.marks = max((answer.marks or group.most or asked.worth or 0) - spent, 0) or 1


def _read_step(outline: Outline, step: Item, answer: Item, asked: Asked) -> None:
    if text := _maths_in(step.text, asked):
        step.text = text
    elif "=" not in step.text:
        # No checker can tell "a correct method", so only the right answer earns its mark.
        answer.marks = (answer.marks or 1) + (step.marks or 1)
        outline.set_aside(step, answer)


def _maths_in(text: str, asked: Asked) -> str | None:
    """The text, or the working that it gives as an example of a method."""
    if kind_of(text, Asked(asked.text)) is Kind.CHEMISTRY:
        return None
    text = _SEEN.sub("", without_opening(text, _FOUND))
    if example := BEFORE_EXAMPLES.search(text):
        text = text[example.end() :].removesuffix(")" if example[0].startswith("(") else "") or text
    first = re.split(r"\s/\s|\sOR\s", text)[0]
    if is_maths(text, asked) or (is_maths(first, asked) and re.search(r"\d", first)):
        return text
    runs = [run.strip(" ,.") for run in _WORDS.split(text) if _OPERATION.search(run)]
    longest = max(runs, key=len, default="").removeprefix("=").strip()
    if longest.count("(") != longest.count(")"):
        longest = longest.strip("() ")
    return longest if longest and kind_of_step(longest, asked) in MATHS else None


def _leads_to(text: str, answer: str, asked: Asked) -> bool:
    """Whether it is working. "x = 3" beside "y = 4" is another answer."""
    if not _maths_in(text, asked):
        return holds(text, METHOD) or "=" in text
    name, final = _NAMED.match(text), _NAMED.match(answer)
    is_working = bool(_OPERATION.search(_STANDARD_FORM.sub("", text)))
    if is_working or ("=" in text and not name):
        return not _OPERATION.search(answer) or not _asks_for_two(asked)
    if name and final and name["name"] == final["name"]:
        return not re.search(r"= *[-−]?[\d./]+$", text)
    letter = name["name"] if name and final and len(name["name"]) == 1 else None
    is_unknown = letter and re.search(rf"(?<![^\W\d]){letter}\b", asked.text)
    return not (_asks_for_two(asked) or is_unknown)


def _asks_for_two(asked: Asked) -> bool:
    request = re.split(r"(?i)\b(?:calculate|find|work out|what|give|state|write)\b", asked.text)[-1]
    several = r"(?i)\b(?:and|both|each|roots|solutions|values|factors|terms|numbers|solve)\b"
    return asked.wants_several or bool(re.search(several, request))


def _is_unit(text: str, value: str, asked: Asked) -> bool:
    if pattern(THE_UNIT).match(text):
        return True
    is_bare = bool(re.search(r"\d$", value) and _UNIT_ALONE.fullmatch(text))
    return is_bare and kind_of(f"{value} {text}", Asked(asked.text)) is Kind.NUMBER


def _value(quantity: str) -> str:
    return re.sub(r"(?<=\d)\s*[^\d\s.,=×^][^=]{0,8}$", "", quantity)


def _add_unit(outline: Outline, answer: Item, unit: Item) -> None:
    """Makes the bare value a step, and gives the unit's mark to the value with its unit."""
    outline.remarks.append(UNITS_REQUIRED)
    if pattern(THE_UNIT).match(unit.text):
        unit.text, answer.text = answer.text, _value(answer.text)
    else:
        unit.text = f"{answer.text} {unit.text}"
    answer.is_step = True
