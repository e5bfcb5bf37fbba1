"""Cut lines into blocks at their labels, telling a label from a list inside a question or a key."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from grading.files.banks.paper.labels import BARE, WITH_PART, Label, Reader
from grading.files.banks.paper.lines import Line, is_question, is_section_heading

# How many later labels are weighed against one, which bounds the work for each line.
_LOOKAHEAD = 60
_WIDEST_GAP = 5


@dataclass
class Block:
    label: Label
    lines: list[Line]
    lead: list[Line] = field(default_factory=list)
    """What comes before it and belongs to no block: a title, or a section's heading."""


@dataclass(frozen=True)
class _Candidate:
    place: int
    line: Line
    label: Label

    def follows(self, other: "_Candidate") -> bool:
        return self.looks_like(other) and self.label.value == other.label.value + 1

    def looks_like(self, other: "_Candidate") -> bool:
        return (self.label.style, self.line.indent) == (other.label.style, other.line.indent)


def blocks_in(lines: Sequence[Line], read: Reader, known: Collection[int] = ()) -> list[Block]:
    """Cuts the lines into blocks, one at each label.

    `known` holds the labels to expect, when the lines are keys to questions already read.
    """
    labelled = ((place, line, read(line.tail)) for place, line in enumerate(lines))
    candidates = [_Candidate(place, line, label) for place, line, label in labelled if label]
    starts = _Chooser(lines, read, known).choose(candidates)
    repeats = {each.place: each.label for each in candidates if each.label.style == WITH_PART}
    blocks: list[Block] = []
    lead: list[Line] = []
    for place, line in enumerate(lines):
        if label := starts.get(place):
            blocks.append(Block(label, [replace(line.saying(label.rest), indent="")], lead))
            lead = []
        elif lead or not blocks or is_section_heading(line):
            lead.append(line)
        elif place in repeats and repeats[place].value == blocks[-1].label.value:
            blocks[-1].lines.append(replace(line, tail=repeats[place].rest))
        else:
            blocks[-1].lines.append(line)
    if blocks:
        blocks[-1].lines += lead
    return blocks


class _Chooser:
    """Goes through the lines that begin like a label, and keeps those that are one."""

    def __init__(self, lines: Sequence[Line], read: Reader, known: Collection[int]) -> None:
        self._lines, self._read, self._known = lines, read, known
        self._kept: list[_Candidate] = []
        self._listed: _Candidate | None = None
        """The latest item of a list inside the last block."""
        self._is_spaced = True

    def choose(self, candidates: Sequence[_Candidate]) -> dict[int, Label]:
        previous = 0
        for number, each in enumerate(candidates):
            later = candidates[number + 1 : number + 1 + _LOOKAHEAD]
            opens_section = any(map(is_section_heading, self._lines[previous : each.place]))
            previous = each.place
            if not self._kept or (opens_section and each.label.value == 1):
                is_label = self._is_first(each, later)
            else:
                is_label = self._is_next(each, later)
            if is_label:
                self._keep(each)
            elif each.label.style == WITH_PART:
                continue
            elif each.label.value == 1 or (self._listed and each.follows(self._listed)):
                self._listed = each
        return {each.place: each.label for each in self._kept}

    def _keep(self, kept: _Candidate) -> None:
        self._is_spaced &= kept.line.follows_gap or not self._kept
        self._kept.append(kept)
        inner = self._read(kept.label.rest)
        self._listed = replace(kept, label=inner) if inner and inner.value == 1 else None

    def _is_first(self, each: _Candidate, later: Sequence[_Candidate]) -> bool:
        """Whether this is the first label. A bare number may only open a title: "45 minutes"."""
        label = each.label
        if label.style != BARE:
            return True
        if later and later[0].label.value == 1 and later[0].label.style not in (BARE, WITH_PART):
            return label.value == 1 and any(other.follows(each) for other in later)
        if self._known:
            return label.value in self._known
        return label.value == 1 or any(other.follows(each) for other in later[:3])

    def _is_next(self, each: _Candidate, later: Sequence[_Candidate]) -> bool:
        last, label = self._kept[-1], each.label
        step, is_bare = label.value - last.label.value, label.style == BARE
        if is_bare and each.place == last.place + 1 and _is_only_labels(last.label.rest):
            return False
        if self._listed and each.follows(self._listed):
            return step == 1 and self._ends_list(each, later)
        if step < 1:
            asks = label.style == "Q" or label.rest.endswith("?")
            is_part = label.style == WITH_PART
            return not self._known and asks and each.looks_like(last) and not is_part
        if not label.fits(last.label):
            asks = label.rest[:1].isupper() and is_question(label.rest)
            is_expected = label.value in self._known if self._known else asks or not is_bare
            rivals = (other for other in later if other.label.fits(last.label))
            return step == 1 and is_expected and all(o.label.value != label.value for o in rivals)
        if step > 1:
            is_expected = label.value in self._known or (not is_bare and step <= _WIDEST_GAP)
            passed = range(last.label.value + 1, label.value + (label.style != WITH_PART))
            return is_expected and not any(other.label.value in passed for other in later)
        return not self._has_better(each, later)

    def _ends_list(self, each: _Candidate, later: Sequence[_Candidate]) -> bool:
        """Whether its number starts the next block, and does not continue a list in this one."""
        last = self._kept[-1]
        if not each.label.fits(last.label) or each.line.indent != last.line.indent:
            return False
        if self._known and each.label.value not in self._known:
            return False
        if len(self._kept) > 1 and self._is_spaced:
            return each.line.follows_gap
        item = each
        for other in later:
            if not other.follows(item) and other.label.fits(last.label):
                return other.label.value != each.label.value
            item = other if other.follows(item) else item
        return last.label.style != WITH_PART

    def _has_better(self, each: _Candidate, later: Sequence[_Candidate]) -> bool:
        """Whether a later line has a better claim to its number, as where this one is "3 kg"."""
        rival = next((other for other in later if other.label.value >= each.label.value), None)
        if rival is None or rival.label.value != each.label.value:
            return False
        if rival.label.style == WITH_PART:
            # A question's number may stand alone over its parts, but a key's does not.
            return bool(self._known and each.label.style == BARE and each.label.rest)
        if each.label.style == WITH_PART:
            return rival.looks_like(self._kept[-1])
        return rival.line.follows_gap > each.line.follows_gap and rival.label.fits(each.label)


def _is_only_labels(text: str) -> bool:
    return all(word.startswith("(") and word.endswith(")") for word in text.split())
