"""Numbers and formulae among words that are not English, which their checkers cannot read."""

import re

from grading.checkers.finding import Finding, Task
from grading.checkers.term.context import doubted
from grading.language import foreign_words as words
from grading.language.alphabets import UNSPACED, WORD, folded

_CHANGES_IT = f"{words.NOT}|{words.DENIALS}|{words.OR}"
_CHINESE_NUMERAL = re.compile("[〇零二两兩三四五六七八九十百千万萬亿億半负負]")
_LONGEST_SYMBOL = 3


def without_unspaced(answer: str) -> str:
    """The answer with the letters of unspaced scripts blanked, so that "是12米" holds a 12."""
    return re.sub(f"[{UNSPACED}]", " ", answer)


def with_doubt(finding: Finding | None, task: Task, answer: str) -> Finding | None:
    """The finding, in doubt if the words round the value may deny it or give another."""
    if finding is None:
        return None
    key = folded(" ".join(text for point in task.points for text in point.wordings))
    said = [word for word in WORD.findall(folded(answer)) if word not in key]
    # A lone Latin letter is a variable or a unit.
    text = " ".join(word for word in said if len(word) > 1 or not word.isascii())
    if _CHINESE_NUMERAL.search(text):
        return doubted(finding)
    if finding.earned:
        return doubted(Finding.missed()) if re.search(_CHANGES_IT, text) else finding
    asked = folded(task.question)
    new = (word for word in without_unspaced(text).split() if word not in asked)
    has_no_value = bool(text) and not re.search(r"[\dA-Za-z]", answer)
    is_unread = has_no_value or any(len(word) > _LONGEST_SYMBOL for word in new)
    return doubted(finding) if is_unread else finding
