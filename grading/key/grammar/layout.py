"""Whether a key lists points, and what parts them. Prose and code have semicolons and lines too."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from grading.key.asked import Asked
from grading.key.classifying import kind_of
from grading.key.grammar.clauses import Clause, Gap
from grading.key.grammar.notation import DIRECTIVES, MARKS, Cue
from grading.key.grammar.phrases import pattern
from grading.key.key import Kind

_CODE = re.compile(
    r"\{[^{}]*[;:=\n]|\w\([^()\n]*\);|\w\+\+(?:;|\))|[=!]==? ?\w+ ?[):;]|&&|\|\||\w\(['\"]"
    r"|(?m:^\s*(?:def|class|for|while|if|elif|else)\b[^\n]*:$\n[ \t])"
    r"|(?m:^\s*(?:int|float|double|char|var|let|const|return|import|#include)\b[^\n]*[;>]$)"
    r"|(?m:^\s*[\w.\[\]]+ ?[-+*/]?= ?[\w.\[\]+*/ -]+(?<! );$)"
    r"|\b(?:SELECT|DELETE)\b[^;]{0,200}\bFROM\b|\bWHERE\b|\bIF\b[^;]{0,200}\bTHEN\b"
    r"|\b[A-Z]\)? (?:AND|OR|XOR|NAND|NOR) \(?(?:NOT\b|[A-Z]\b)|\bNOT ?\(?[A-Z]\b"
)
_LONGEST_POINT = 160
_LONGEST_NAME = 40


@dataclass(frozen=True)
class Layout:
    is_listed: bool = False
    is_declared: bool = False
    """Its opening words, or the field that it came in, say that it lists points."""
    has_bullets: bool = False
    has_endings: bool = False
    """Each point ends with its mark or a semicolon, so a line without one goes on."""
    parts_at_semicolons: bool = False
    has_closing_marks: bool = False
    """Its marks follow their points, so "(1) for" does not open one."""


def is_code(text: str) -> bool:
    return bool(_CODE.search(text))


def layout_of(key: str, clauses: Sequence[Clause], asked: Asked, *, is_declared: bool) -> Layout:
    cues = [clause.cue for clause in clauses]
    is_declared = is_declared or Cue.POINTS in cues or Cue.ANY in cues
    marks = [place for place, cue in enumerate(cues) if cue in MARKS]
    has_bullets = sum(bool(clause.bullet) for clause in clauses) > 1
    has_own_syntax = is_code(key) or (
        len(clauses) > 1 and not has_bullets and kind_of(key, asked) in (Kind.EXACT, Kind.CHEMISTRY)
    )
    has_semicolons = not has_own_syntax and _ends_points_with_semicolons(key, clauses)
    closing_marks = sum(
        cues[place] is Cue.MARK and clauses[place].gap is Gap.NONE for place in marks
    )
    is_listed = (
        is_declared
        or Cue.EACH in cues
        or len(marks) > 1
        or (bool(marks) and None in cues[: marks[0]] and _has_text(clauses[marks[0] :]))
        or has_semicolons
        or (not has_own_syntax and _is_laid_out_as_points(clauses, asked, has_bullets))
    )
    marks_end_lines = closing_marks > 1 and "\n" in key and not is_declared
    return Layout(
        is_listed,
        is_declared,
        has_bullets,
        has_endings=marks_end_lines or (has_semicolons and key.count(";\n") > 0),
        parts_at_semicolons=is_listed and not has_bullets and not marks_end_lines,
        has_closing_marks=any(
            mark.cue is Cue.MARK and before.cue is None and _closes(mark, after)
            for before, mark, after in zip(clauses, clauses[1:], [*clauses[2:], None], strict=False)
        ),
    )


def _closes(mark: Clause, after: Clause | None) -> bool:
    return mark.gap is Gap.NONE and not (after and after.text.startswith("for "))


def _has_text(clauses: Sequence[Clause]) -> bool:
    return any(clause.cue is None and clause.text.strip(" .,") for clause in clauses)


def _ends_points_with_semicolons(key: str, clauses: Sequence[Clause]) -> bool:
    texts = [clause for clause in clauses if clause.cue is None]
    endings = len(re.findall(r"(?m) ;|;[^\S\n]*$", key))
    return len(texts) > 1 and (endings > 1 or key.endswith(";"))


def _is_laid_out_as_points(clauses: Sequence[Clause], asked: Asked, has_bullets: bool) -> bool:
    """Whether the key's bullets, lines or semicolons part points, though no marks say so.

    Plain lines are points where that accounts for the worth.
    """
    starts = [c for c in clauses if c.cue is None and (c.gap >= Gap.SEMICOLON or c.bullet)]
    texts = [clause for clause in clauses if clause.cue is None]
    if len(starts) < 2:
        return False
    stated = [c.number for c in clauses if c.cue in (Cue.TOTAL, Cue.MARK) and c.number]
    worth = stated[-1] if stated else asked.worth
    if any(clause.cue is Cue.MOST for clause in clauses):
        return True
    length = sum(len(clause.text) for clause in texts) / len(starts)
    is_numbered = starts[-1].bullet.endswith((".", ")"))
    shares_one_mark = worth is not None and (worth == 1 or worth % 1) and asked.count != 1
    if length > (_LONGEST_NAME if is_numbered and shares_one_mark else _LONGEST_POINT):
        return False
    if has_bullets:
        # A bullet or two in the course of a long answer do not make it a list.
        others = [c for c in starts if not c.bullet and not c.text[:1].islower()]
        if shares_one_mark:
            return all(c is starts[0] and len(c.text) <= _LONGEST_NAME for c in others)
        return len(others) <= max(1, len(starts) // 2)
    if clauses[0].cue is Cue.EXAMPLES:
        return True
    if clauses[0].cue is Cue.ANSWER and pattern("* (should|must)").match(clauses[0].typed):
        return clauses[0].typed.endswith(":")
    lines = [clause for clause in starts if clause.gap >= Gap.LINE]
    return len(starts) == worth or (len(lines) > 1 and _has_instructions_between(clauses))


def _has_instructions_between(clauses: Sequence[Clause]) -> bool:
    """Whether a plain line follows an instruction, as where guidance follows each point."""
    for place, clause in enumerate(clauses):
        if clause.cue in DIRECTIVES and clause.text.strip():
            return any(c.cue is None and c.gap >= Gap.LINE for c in clauses[place:])
    return False
