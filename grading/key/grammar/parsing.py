"""From a key's clauses to its outline.

key    = { group | instruction }
group  = [ heading ] [ "any N from" | "1 mark each" | "max N" ] { item } [ "max N" | total ]
item   = [ bullet ] ( mark text | text [ mark ] ) { instruction } [ "OR" item ]
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from grading.key.asked import Asked
from grading.key.grammar.clauses import Clause, Gap, clauses_of
from grading.key.grammar.layout import Layout, layout_of
from grading.key.grammar.notation import MARKS, SHARE, Cue
from grading.key.grammar.outline import Group, Instruction, Item, Outline
from grading.key.grammar.phrases import holds, number_in, without_opening
from grading.key.grammar.vocabulary import SAYING, VALUES

_NOTHING = Clause(cue=Cue.USUAL, gap=Gap.BLANK_LINE)
_JOINT = re.compile(r"^(?:[\s,.:](?!\d)|[-–—=]\s|(?:and|AND|plus|then|for)\s)+")
_LOOSE_END = re.compile(r"(?:[\s,:=]|\s[-–—]|\sand)+$")
_ENDS_IN_A_WORD = re.compile(r"(?:[a-z]{3}\)?|[,'’]s?| [a-z]{1,2})$")
_UNFINISHED = re.compile(r"(?i)(?:[=/+×]|\b(?:the|of|to|and|or|is|are|by|from|with|that|than))$")


def parse(key: str, asked: Asked, *, is_declared: bool = False) -> Outline:
    """Parses a typed key into its outline.

    `is_declared` is for a field that can hold only points.
    """
    clauses = clauses_of(key)
    layout = layout_of(key, clauses, asked, is_declared=is_declared)
    outline = Outline(layout)
    if layout.is_listed or any(clause.cue for clause in clauses):
        outline = _Parser(layout, asked).read(clauses)
    is_unfinished = is_declared or (layout.is_declared and key.endswith(":"))
    if outline.items or is_unfinished:
        return outline
    # It has no notation, or nothing else: "AW" can be an answer, and "any two metals" is open.
    is_open = any(clause.cue is Cue.ANY for clause in clauses)
    return Outline(Layout(), [Group([Item(key)])], is_open=is_open)


class _Parser:
    def __init__(self, layout: Layout, asked: Asked) -> None:
        self._asked = asked
        self._layout = layout
        self._group = Group()
        self._outline = Outline(layout, [self._group])
        self._item: Item | None = None
        self._last = _NOTHING
        self._mark: Clause | None = None
        """One that awaits its point."""
        self._follows_or = False
        self._running: Clause | None = None
        """An instruction that the next plain text may go on with."""

    def read(self, clauses: Sequence[Clause]) -> Outline:
        said = [clause for clause in clauses if clause.cue or clause.text.strip(" ,.:")]
        for place, clause in enumerate(said):
            self._take(clause, said[place + 1 : place + 3])
            self._last = clause
        self._settle_mark()
        self._outline.groups = [group for group in self._outline.groups if group.items]
        for item in self._outline.items:
            item.text = _LOOSE_END.sub("", item.text) or item.text
        return self._outline

    def _take(self, clause: Clause, ahead: Sequence[Clause]) -> None:
        following = ahead[0] if ahead else _NOTHING
        if clause.cue is None:
            self._text(clause, ahead)
            return
        self._running = None
        match clause.cue:
            case Cue.MARK | Cue.SCORES:
                self._bare_mark(clause, following)
            case Cue.MARK_FOR | Cue.PART_FOR:
                self._await_point(clause, following)
            case Cue.ANY | Cue.EACH | Cue.MOST:
                self._rule(clause, following)
            case Cue.FULL | Cue.TOTAL:
                self._outline.total = number_in(clause.typed) or self._outline.total
            case Cue.EXAMPLES | Cue.OTHERS:
                self._group.are_examples |= clause.cue is Cue.EXAMPLES
                self._outline.has_others = True
            case Cue.OR:
                self._follows_or = True
            case Cue.AND:
                self._begin_group()
            case Cue.REVERSE if self._item:
                self._item.is_reversible = True
            case Cue.ALLOW | Cue.IGNORE | Cue.REJECT | Cue.REMARK:
                self._instruction(clause.cue, clause)
                self._running = clause

    def _text(self, clause: Clause, ahead: Sequence[Clause]) -> None:
        if self._running and self._running.cue and self._runs_on(self._running, clause):
            self._instruction(self._running.cue, clause)
            return
        self._running = None
        if self._is_heading(clause, ahead):
            self._outline.unplaced.append(clause.text)
            self._begin_group()
        elif self._item and self._goes_on(self._item, clause):
            lead = clause.lead if self._last.cue is None else self._lead_after_notation(clause)
            self._item.text += (" " if self._layout.is_listed and "\n" in lead else lead) + (
                clause.text
            )
        else:
            self._begin_item(clause)

    def _lead_after_notation(self, clause: Clause) -> str:
        if self._last.cue is Cue.ANSWER:
            return self._last.lead or " "
        return clause.lead

    def _runs_on(self, instruction: Clause, clause: Clause) -> bool:
        """Whether the text is more of the instruction: "accept: a; b", or a list beneath it."""
        if instruction.is_aside or clause.is_aside:
            return instruction.is_aside and clause.is_aside
        if instruction.cue is Cue.REMARK and not instruction.typed.endswith(":"):
            return not self._layout.is_listed and clause.gap >= Gap.LINE
        if not instruction.text.strip():
            return clause.gap < Gap.BLANK_LINE or self._last is instruction
        if clause.gap is Gap.SEMICOLON:
            return not self._layout.is_listed or (
                instruction.gap >= Gap.LINE
                and ("\n" not in clause.lead and not self._layout.has_endings and not clause.bullet)
            )
        return clause.gap is Gap.LINE and bool(_UNFINISHED.search(self._last.text))

    def _is_heading(self, clause: Clause, ahead: Sequence[Clause]) -> bool:
        if not self._layout.is_listed or not ahead or self._mark:
            return False
        opens_list = ahead[0].cue in (Cue.ANY, Cue.EACH, Cue.MOST, Cue.POINTS)
        if clause.text.endswith(":"):
            return opens_list or ahead[0].gap >= Gap.LINE or bool(ahead[0].bullet)
        is_above_bullets = bool(ahead[-1 if opens_list else 0].bullet) and not clause.bullet
        stands_apart = clause.gap is Gap.BLANK_LINE or not self._item or clause.text.istitle()
        is_label = clause.gap >= Gap.LINE and not re.search(r"\d", clause.text)
        return is_above_bullets and stands_apart and is_label and self._layout.has_bullets

    def _goes_on(self, item: Item, clause: Clause) -> bool:
        if self._mark or self._follows_or:
            return False
        layout, last = self._layout, self._last
        if not layout.is_listed:
            return True
        if clause.bullet or last.cue in MARKS or not self._group.items:
            return False
        if last.cue is not None:
            return last.is_aside and clause.gap is Gap.NONE and not clause.is_aside
        if clause.gap is Gap.SEMICOLON:
            return not layout.parts_at_semicolons
        if clause.gap is not Gap.LINE:
            return clause.gap < Gap.LINE
        is_open = item.bullet or (layout.has_endings and not item.is_marked_first)
        is_mid_sentence = clause.text[0].islower() and bool(_ENDS_IN_A_WORD.search(item.text))
        is_wrapped = bool(is_open) and (is_mid_sentence or clause.text[0] in "=(")
        return ";" not in clause.lead and (is_wrapped or bool(_UNFINISHED.search(item.text)))

    def _begin_item(self, clause: Clause) -> None:
        text, mark, last = clause.text, self._mark, self._last
        if last.cue in (*MARKS, Cue.ANY, Cue.EACH, Cue.MOST):
            text = _JOINT.sub("", text) or text
        if mark or last.cue is Cue.EACH:
            text = without_opening(text, SAYING)
        if not self._layout.is_listed and clause.bullet[-1:] in (".", ")"):
            text = clause.lead.lstrip() + text
        bullet = clause.bullet or (last.bullet if last.cue else "")
        if self._ends_group(clause, bullet):
            self._begin_group()
        self._item = Item(text, bullet=bullet, follows_or=self._follows_or)
        if mark:
            self._item.marks, self._item.is_step = mark.number, mark.is_step
            self._item.is_part, self._item.is_aside = mark.cue is Cue.PART_FOR, mark.is_aside
            self._item.is_marked_first = True
        self._group.items.append(self._item)
        self._mark, self._follows_or = None, False

    def _ends_group(self, clause: Clause, bullet: str) -> bool:
        """Whether the clause is set out differently, and so is not in the "any two" above it."""
        group = self._group
        if not group.needed or not group.items or self._follows_or:
            return False
        first = group.items[0]
        return bool(first.bullet and not bullet) or bool(self._mark and not first.is_marked_first)

    def _begin_group(self) -> None:
        if self._group.items:
            self._group = Group()
            self._outline.groups.append(self._group)

    def _bare_mark(self, clause: Clause, following: Clause) -> None:
        item, last = self._item, self._last
        is_beside = clause.gap is Gap.NONE and last is not _NOTHING
        if is_beside and last.cue is Cue.OTHERS and clause.number == 1:
            return  # "AVP (1)" is a point that only the teacher can give.
        if clause.cue is Cue.SCORES and last.cue is Cue.ALLOW:
            allowed = self._outline.instructions.pop().text
            self._group.items.append(Item(allowed, clause.number, is_part=True))
            return
        is_awaited = bool(item and item.marks is None and is_beside and last.cue not in MARKS)
        has_text = following.cue in (None, Cue.ANSWER, Cue.USUAL, Cue.ANY) and (
            following.gap is Gap.NONE and (following.is_aside or not clause.is_aside)
        )
        is_for_next = following.text.startswith("for ") and not self._layout.has_closing_marks
        if has_text and (not is_awaited or is_for_next):
            self._await_point(clause, following)
        elif (
            last.cue is Cue.ANY
            or (item and item.marks is not None)
            or not item
            or self._is_total(clause, following)
        ):
            self._limit(clause.number)
        else:
            item.marks, item.is_step = clause.number, clause.is_step

    def _is_total(self, clause: Clause, following: Clause) -> bool:
        """Whether the one mark after several points is for them all."""
        items = self._group.items
        if any(item.marks is not None for item in items) or not (items[1:] or self._group.needed):
            return False
        is_last = following.cue is not None or following.gap is Gap.BLANK_LINE
        is_weight = self._layout.is_declared and clause.opening[-1].isalpha()
        return is_last and (clause.gap > Gap.NONE or (not is_weight and (clause.number or 0) > 1))

    def _await_point(self, clause: Clause, following: Clause) -> None:
        self._settle_mark()
        if following.bullet and clause.cue is Cue.MARK_FOR and following.cue is None:
            self._begin_group()
            self._group.most = clause.number
        elif holds(clause.opening, SHARE):
            whole = (self._item and self._item.marks) or self._asked.worth or 1
            self._mark = replace(clause, number=whole / 2)
        else:
            self._mark = clause

    def _settle_mark(self) -> None:
        """Adds an empty item for a mark with no words, such as "A1 cao". It is for the answer."""
        if self._mark and self._item:
            self._group.items.append(Item("", self._mark.number, is_step=self._mark.is_step))
        self._mark = None

    def _rule(self, clause: Clause, following: Clause) -> None:
        opens = following.cue is None and (clause.cue is Cue.ANY or clause.typed.endswith(":"))
        if opens or (following.bullet and clause.gap >= Gap.LINE and self._group.items):
            is_after_heading = clause.cue is Cue.MOST and not opens
            if not is_after_heading:
                self._begin_group()
        if clause.cue is Cue.EACH:
            self._group.each = clause.number
        elif clause.cue is Cue.MOST:
            self._limit(clause.number)
        else:
            self._outline.has_others |= holds(clause.typed, "(e.g.|such as|for example|including)")
            count = self._asked.count or 1
            self._group.needed = count if clause.number is None else int(clause.number)
            if self._mark:
                self._group.most, self._mark = self._mark.number, None

    def _limit(self, marks: float | None) -> None:
        group = self._group
        is_one_of_several = len(self._outline.groups) > 1 and bool(group.items)
        if is_one_of_several and (group.most or (group.needed and marks != group.needed)):
            self._outline.total = marks
        else:
            group.most = marks

    def _instruction(self, cue: Cue, clause: Clause) -> None:
        item, typed = self._item, clause.typed
        if clause.cue is None and self._running and cue is not Cue.REMARK:
            typed = f"{self._running.opening.strip()} {typed}"
        if cue is Cue.ALLOW and not item and clause.text.strip():
            self._begin_item(replace(clause, text=without_opening(clause.text.strip(), VALUES)))
        elif clause.text.strip() or cue is Cue.REMARK:
            text, reach = clause.text.strip(" ,"), len(item.text) if item else 0
            is_inline = clause.gap < Gap.LINE
            self._outline.instructions.append(Instruction(cue, text, typed, item, reach, is_inline))
