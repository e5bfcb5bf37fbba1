"""Terms in scripts that put no spaces between words: Chinese, Japanese and Thai."""

import re
from collections.abc import Sequence

from grading.checkers.finding import Finding
from grading.checkers.term.context import doubted

_UNSPACED = re.compile(r"[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")
_DENIES_OR_LISTS = re.compile(r"[不没沒非无無或和与與、/]|还是|還是|ない|ません|または|ไม่|หรือ")
_FRAME = re.compile(r"[^\w、/]|[是的]|答案|通过|通過|叫做|我认为|です|である|คือ")


def is_unspaced(wording: str) -> bool:
    return bool(_UNSPACED.search(wording))


def among_unspaced(wordings: Sequence[str], answer: str, question: str) -> Finding:
    """The finding for a term. It is sure only if the answer adds nothing that could change it."""
    wording = max((text for text in wordings if text in answer), key=len, default=None)
    if wording is None:
        return doubted(Finding.missed()) if answer.strip() else Finding.missed()
    start = answer.index(wording)
    rest = _FRAME.sub("", answer.replace(wording, ""))
    if _DENIES_OR_LISTS.search(rest):
        return doubted(Finding.missed())
    right = Finding.right((start, start + len(wording)))
    return right if set(rest) <= set(question) else doubted(right)
