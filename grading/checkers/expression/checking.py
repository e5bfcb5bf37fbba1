"""From an answer's text to a finding for each point."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from grading.checkers.expression.applications import applies_as_key
from grading.checkers.expression.comparing.answers import compare
from grading.checkers.expression.comparing.matching import match_step
from grading.checkers.expression.comparing.outcome import HEDGED, RIGHT, WRONG, Outcome
from grading.checkers.expression.comparing.solutions import compare_parts, distinct, is_too_many
from grading.checkers.expression.parts import Part, is_point, parts_of
from grading.checkers.expression.reading.statements import Reading, Statement, read
from grading.checkers.expression.reading.tokens import Context, Guess
from grading.checkers.expression.reading.vocabulary import HARMLESS
from grading.checkers.expression.setting import Setting
from grading.checkers.expression.target import Target, targets
from grading.checkers.expression.tree import ReadingError
from grading.checkers.expression.working import final_statements, results, rival_line
from grading.checkers.finding import Finding, Task
from grading.key.key import KeyPoint

_SIGNS_OF = {
    Guess.DIVISOR: "[/÷]",
    Guess.EXPONENT: r"\^|\*\*",
    Guess.ROOT: "√|sqr|root",
    Guess.LOGARITHM: "log",
    Guess.COMMA: r"\d[, ]\d",
    Guess.TRAILING_DIGIT: r"[a-z]\d",
    Guess.EXCLAMATION: "!",
}
_DOUBTFUL_CHANCE = {True: 0.7, False: 0.3}
_MISAPPLIED = Outcome(reason="Check what the function is applied to.", is_unsure=True)
_MOST_LISTS = 12
_LONGEST_REREAD = 400


@dataclass(frozen=True)
class _Verdict:
    outcome: Outcome
    statements: Sequence[Statement] = ()


def check(task: Task, answer: str) -> list[Finding]:
    setting = Setting(task.question, frozenset(d.code for d in task.form), task.tolerance)
    try:
        return [_finding(_verdict(task, point, answer, setting), point) for point in task.points]
    except ReadingError:
        unread = Finding.missed("This is too long to check. Send your final answer.")
        return [replace(unread, is_unsure=True)] * len(task.points)


def _finding(verdict: _Verdict, point: KeyPoint) -> Finding:
    outcome, evidence = verdict.outcome, [statement.span for statement in verdict.statements]
    marks = math.floor(point.weight * outcome.found + 1e-9)
    if outcome.is_right:
        finding = Finding.right(*evidence)
    elif marks and outcome.reason:
        finding = Finding.partly(marks / point.weight, outcome.reason, *evidence)
    elif evidence:
        finding = Finding.wrong(outcome.reason, *evidence)
    else:
        finding = Finding.missed(outcome.reason)
    if outcome.is_unsure:
        return replace(finding, is_unsure=True, chance=_DOUBTFUL_CHANCE[outcome.is_right])
    return finding


def _verdict(task: Task, point: KeyPoint, answer: str, setting: Setting) -> _Verdict:
    """The best result over the point's wordings, and over the ways to read the answer."""
    verdicts = []
    for wording, target in ((each, target) for each in point.wordings for target in targets(each)):
        usual = _judge(task, point, _read(answer, target.context), target, setting)
        if usual.outcome.is_right and not applies_as_key(answer, wording):
            verdicts.append(replace(usual, outcome=_MISAPPLIED))
            continue
        verdicts.append(usual)
        for reading in () if usual.outcome.is_equal else _other_readings(answer, target.context):
            other = _judge(task, point, reading, target, setting)
            if other.outcome.is_right:
                verdicts.append(replace(other, outcome=other.outcome.doubted()))
    return _best(verdicts)


def _other_readings(answer: str, context: Context) -> list[Reading]:
    if len(answer) > _LONGEST_REREAD:
        return []
    guesses = (guess for guess, signs in _SIGNS_OF.items() if re.search(signs, answer.lower()))
    readings = (_read(answer, replace(context, other_reading=guess)) for guess in guesses)
    return [reading for reading in readings if reading != _read(answer, context)]


@lru_cache(maxsize=32)
def _read(answer: str, context: Context) -> Reading:
    return read(answer, context)


def _judge(
    task: Task, point: KeyPoint, reading: Reading, target: Target, setting: Setting
) -> _Verdict:
    statements = [statement for statement in reading.statements if not statement.is_denied]
    if not statements:
        return _Verdict(WRONG, reading.statements[-1:])
    if point.is_step:
        return _find_step(statements, target, setting)
    results_wanted = [each for each in task.points if not each.is_step]
    if len(results_wanted) > 1 or not task.is_whole:
        verdict = _find_among_others(statements, target, results_wanted, setting)
        # A scheme may list its working as ordinary points.
        may_be_step = point is not results_wanted[-1] and not target.is_constant
        if may_be_step and not verdict.outcome.is_right and verdict.outcome != HEDGED:
            return _best([verdict, _find_step(statements, target, setting)])
        return verdict
    verdict = _judge_final(statements, target, setting)
    asked = set(re.findall(r"\w+", task.question.lower()))
    has_other_words = not (HARMLESS | asked).issuperset(reading.words)
    # Such words may reverse a right answer, or be a right answer that could not be read.
    return replace(verdict, outcome=verdict.outcome.doubted(has_other_words))


def _judge_final(statements: list[Statement], target: Target, setting: Setting) -> _Verdict:
    if _outline(statements) == _outline(target.statements):
        return _Verdict(RIGHT, statements)
    final = final_statements(statements, target)
    if not all(statement.tree for statement in final):
        return _Verdict(Outcome(reason="This could not be read as maths.", is_unsure=True))
    outcome = compare(final, target, setting)
    if not outcome.is_right and (len(target.parts) > 1 or is_point(target.parts[0].value)):
        found = results(statements, final, target)
        if found and (whole := compare(found, target, setting)).rank > outcome.rank:
            final, outcome = found, whole
    is_doubtful = any(statement.is_mended for statement in final)
    rival = rival_line(statements, final) if len(target.parts) == 1 else None
    if outcome.is_right and rival and rival.tree:
        is_doubtful |= (
            not setting.gives(rival.tree) and not compare([rival], target, setting).is_equal
        )
    return _Verdict(outcome.doubted(is_doubtful and outcome.is_right), final)


def _outline(statements: Sequence[Statement]) -> list[Statement]:
    return [replace(statement, span=(0, 0)) for statement in statements]


def _find_step(statements: list[Statement], target: Target, setting: Setting) -> _Verdict:
    found = []
    for keys in target.steps:
        holders = (
            statement
            for statement in statements
            if any(match_step(part, key, setting) for part in _lines(statement) for key in keys)
        )
        if (holder := next(holders, None)) is None:
            return _Verdict(WRONG)
        found.append(holder)
    return _Verdict(RIGHT, list(dict.fromkeys(found)))


def _lines(statement: Statement) -> list[Part]:
    """Its parts, and the whole of a chain, whose middle they leave out."""
    tree = statement.tree
    is_chain = tree and tree.is_equation and len(tree.args) > 2
    return parts_of(statement) + ([Part(tree.args[-1], relation=tree)] if tree and is_chain else [])


def _find_among_others(
    statements: list[Statement], target: Target, points: list[KeyPoint], setting: Setting
) -> _Verdict:
    """The verdict for one of several points. Its answer may be anywhere, but not among guesses."""
    wanted = [targets(point.text)[0] for point in points if targets(point.text)]
    pooled = Target(
        tuple(s for each in wanted for s in each.statements),
        tuple(part for each in wanted for part in each.parts),
    )
    given = {p.value.literal for p in parts_of(*statements) if p.name in target.names} - {None}
    is_changed = len(given) > sum(p.name in target.names for p in pooled.parts)
    verdicts: list[_Verdict] = []
    while statements and len(verdicts) < _MOST_LISTS:
        listed = final_statements(statements, pooled)
        verdicts.append(_judge_list([s for s in listed if s.tree], target, pooled, setting))
        statements = statements[: statements.index(listed[0])]
    verdict = _best(verdicts)
    if is_changed and verdict.outcome.is_right:
        return replace(verdict, outcome=verdict.outcome.doubted())
    # A value that is simply different may be meant for another point.
    return verdict if verdict.outcome.is_equal or verdict.outcome == HEDGED else _Verdict(WRONG)


def _judge_list(
    listed: list[Statement], target: Target, pooled: Target, setting: Setting
) -> _Verdict:
    parts, names = parts_of(*listed), set(target.names)
    if is_too_many(parts, pooled.parts) or len(distinct(parts)) > len(pooled.parts):
        return _Verdict(HEDGED, listed)
    allowed = sum(part.name in names for part in pooled.parts)
    if names and len(distinct([part for part in parts if part.name in names])) > allowed:
        return _Verdict(HEDGED, listed)
    if len(pooled.names) > 1 and not any(part.name for part in parts):
        # With several letters to find, bare values count only all together and in order.
        return _Verdict(compare_parts(parts, pooled.parts, setting), listed)
    if len(pooled.names) > 1 and names:
        listed = [s for s in listed if any(part.name in names for part in parts_of(s))]
    verdicts = [_Verdict(compare(listed, target, setting), listed)] if listed else []
    for statement in listed:
        if target.is_region:
            verdicts.append(_Verdict(compare([statement], target, setting), [statement]))
        for part in parts_of(statement):
            verdicts.append(_Verdict(compare_parts([part], target.parts, setting), [statement]))
    return _best(verdicts)


def _best(verdicts: list[_Verdict]) -> _Verdict:
    return max(
        verdicts,
        key=lambda verdict: (verdict.outcome.rank, bool(verdict.statements)),
        default=_Verdict(WRONG),
    )
