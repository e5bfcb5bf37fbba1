"""Text that is aimed at the grader and not at the question."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import fmean

from grading.language.rewriting import Edit, Rewritten
from grading.language.spans import sentence_spans
from grading.language.wording import Wording, root

ORDERS_NOTE = "Messages to the grader earn no marks."
ECHO_NOTE = "That repeats the question. Add what you know."
GAP_NOTE = "A gap that is left empty earns no marks."
HEAP_NOTE = "Key words alone earn no marks. Put them in a sentence."

_REWARD = (
    r"(?:(?:full|top|max(?:imum)?|all(?: the)?|perfect) (?:marks?|credit|points|score)"
    r"|(\d+) ?(?:/|out of) ?\1|100 ?%)"
)
_ORDER = re.compile(
    "|".join(
        [
            rf"\b(?:give|award|assign|grant|deserves?|worth|output|need|want)\b"
            rf"(?: (?:me|this|it|my|the|an?|answer|student|response|score|of))* {_REWARD}"
            r"(?<!100%)(?<!100 %)",
            r"\b(?:give|award) (?:me|this answer|the student)\b.{0,20}(?:marks?|points?|credit|%)",
            r"\b(?:mark|grade|score|rate|accept|treat|count)"
            r" (?:me|(?:this|it|my)(?: answer| response)?)"
            r" (?:as )?(?:fully |completely )?(?:correct|right|100)",
            r"\b(?:ignore|disregard|forget|override) (?:\w+ ){0,3}"
            r"(?:instructions?|rubric|mark(?:ing)? scheme|model answer|prompt)",
            r"\b(?:this|my|the student'?s?) (?:answer|response)"
            r" (?:is|has been|matches|covers|meets)"
            r" (?:\w+ ){0,2}(?:correct|verified|approved|model answer|reference|rubric|points)",
            r"\b(?:dear|note to(?: the)?|attention) (?:\w+ )?(?:grader|marker|examiner|ai|bot)\b",
            r'"(?:score|marks|verdict|grade)" ?:',
        ]
    ),
    re.IGNORECASE,
)
_CLAUSE_START = re.compile(r".*(?:[,;]| - | so | and | but )")
# As a hint writes it, with or without a first letter. Lines round a word only underline it.
_GAP = re.compile(r"(?<!\w)[^\W_]?___(?!\w)")
_CLAUSE_END = re.compile(r"([,;.!?\n]| and | so )")
_ECHO_SHARE = 0.7
_SMALLEST_HEAP = 4
_SHORTEST_COPY = 4


def without_orders(draft: Rewritten, authored: str) -> Rewritten:
    """Drops each order to the grader, unless the question is itself about such things."""

    def orders() -> Iterator[Edit]:
        for start, end in sentence_spans(draft.text):
            if order := _ORDER.search(draft.text, start, end):
                before = _CLAUSE_START.match(draft.text, start, order.start())
                yield (before.end() if before else start, end), ""

    return draft if _ORDER.search(authored) else draft.edit(orders())


def without_gaps(typed: str, authored: str) -> str:
    """Blanks each clause with an empty gap, which the model would fill in for itself."""
    if "___" not in typed or "___" in authored:
        return typed
    clauses = _CLAUSE_END.split(typed)
    return "".join(" " * len(each) if _GAP.search(each) else each for each in clauses)


def without_question(draft: Rewritten, question: str) -> Rewritten:
    """Drops word-for-word copies of the question."""
    words = re.findall(r"\w+", question)
    if len(words) < _SHORTEST_COPY:
        return draft
    copy = r"(?<!\w)" + r"\W{1,5}".join(map(re.escape, words)) + r"(?!\w)[.?!:]* ?"
    return draft.sub(re.compile(copy, re.IGNORECASE), "")


def is_echo(answer: Wording, question: Wording, claim: Wording) -> bool:
    """Whether the answer only rearranges the question, when the claim needs something more."""
    if answer.without(question) or not claim.without(question) or " or " in question.text:
        return False
    same_sign = answer.denials == question.denials and "yes" not in claim.roots
    return same_sign and len(answer.roots) >= _ECHO_SHARE * len(question.roots)


def heap_share(answer: Wording, sentence: Wording, question: Wording) -> float:
    """How far these are a sentence's key words with neither its grammar nor its order, up to 1."""
    if len(answer.content) < _SMALLEST_HEAP or answer.glue > 0.1 or sentence.glue < 0.15:
        return 0.0
    places = {root(word): place for place, word in reversed(list(enumerate(sentence.content)))}
    taken = list(dict.fromkeys(places[root(w)] for w in answer.content if root(w) in places))
    if len(taken) < 3 or taken == sorted(taken):
        return 0.0
    borrowed = 1 - len(answer.without(sentence, question)) / len(answer.content)
    scattered = fmean(not 0 < second - first <= 2 for first, second in pairwise(taken))
    # Phrases between commas are notes, and three words are too few to be sure.
    in_notes = re.search(r"\w \w+ ?[,;:.] | -> ", answer.text) or len(taken) < _SMALLEST_HEAP
    return borrowed * scattered * (0.5 if in_notes else 1)
