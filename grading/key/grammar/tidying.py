"""Puts a pasted key into the shape that the grammar expects."""

import re

from grading.language.alphabets import COMMAS, SEMICOLONS, STOPS
from grading.language.foreign_words import MARKS_STATED

_VERDICT_LAST = re.compile(
    r"(?P<before>\(|[.;] |\n)(?P<words>[^\s().;][^\n().;]{0,40}?) (?:is |are )?"
    r"(?:(?P<also>also )(?:correct|fine|ok|OK|allowed|accept(?:able|ed))"
    r"|(?P<not>not )?(?:accept(?:able|ed)|(?:allowed|ok|OK)(?=\))))(?=[).;\n]|$)"
)
_MARKS_LAST = re.compile(
    r"(?P<before>\(|[.;] |\n)(?P<words>[^\s().;][^\n().;]{0,60}?) (?:alone|only|on its own) "
    r"(?:=|gets|scores|gains|earns|is worth) (?P<marks>\S{1,4} marks?)(?=[).;\n]|$)"
)
_COUNT_FIRST = re.compile(r"(?i)(?<=[.;,] )(all(?: \w+)?|both|two|one) for (\w{1,4} marks?)\b")
_TIER = re.compile(r"(?m)^(\d) ?(points?|pts?)? ?(?::|=|[-–—] )(?= ?[^\W\d]{2})")
_BOLD = re.compile(r"(?<![\w)*])\*\*(?=\w)([^*\n]+)\*\*(?![\w(])")
_INVISIBLE = re.compile(r"[\u200b\ufeff\u00ad]")
_FOREIGN_MARKS = re.compile(rf"(?i) ?{MARKS_STATED}[{COMMAS}{SEMICOLONS}{STOPS}]? ?")


def tidied(key: str) -> str:
    """The key without what pasting leaves behind, and with each instruction before its words."""
    key = re.sub(r"\r\n?|[\v\f\u2028\u2029]", "\n", _INVISIBLE.sub("", key))
    key = _BOLD.sub(r"\1", key).replace("\u00a0", " ").strip()
    key = _FOREIGN_MARKS.sub(_marks_in_english, key).strip()
    key = _COUNT_FIRST.sub(r"\2 for \1", _with_tiers_marked(key))
    key = _MARKS_LAST.sub(_marks_first, key)
    return _VERDICT_LAST.sub(_verdict_first, key)


def _with_tiers_marked(key: str) -> str:
    """Writes numbers that count down the lines as marks, if they are called points or end at 0."""
    tiers = _TIER.findall(key)
    numbers = [number for number, _ in tiers]
    is_falling = len(tiers) > 1 and numbers == sorted(set(numbers), reverse=True)
    is_scale = is_falling and (tiers[0][1] or (numbers[-1] == "0" and len(tiers) > 2))
    return _TIER.sub(r"\1 marks: ", key) if is_scale else key


def _marks_in_english(found: re.Match[str]) -> str:
    return f" ({float(found['marks'].replace(',', '.')):g} marks) "


def _marks_first(found: re.Match[str]) -> str:
    """Turns "(Newton alone gets 1 mark)" into "(only 1 mark for Newton)"."""
    is_the_answer = "answer" in found["words"]
    reworded = f"{found['before']}only {found['marks']} for {found['words']}"
    return found[0] if is_the_answer else reworded


def _verdict_first(found: re.Match[str]) -> str:
    """Turns "(Lyon is not acceptable)" into "(do not accept: Lyon)"."""
    if re.search(r"\b(?:was|were|been?|it|this|they)$", found["words"]):
        return found[0]
    is_guidance = found["before"] == "(" or found["also"] or found["words"][0] in "'‘\"“"
    verdict = "do not accept" if found["not"] else "accept"
    return f"{found['before']}{verdict}: {found['words']}" if is_guidance else found[0]
