"""Which of the student's own words bear on a claim."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from grading.checkers.prose.scorer import Judgement
from grading.language.spans import trim
from grading.language.wording import DENIALS, Wording, alike, wording
from grading.language.words import Token
from grading.result import Span

_CLAUSE_BREAK = re.compile(
    r"[,;.!?](?= |$)|[，、；。！？،؛؟।۔]"
    r"|(?<= )(?:-|and|but|so|because|whereas|while|also|then|plus)(?= )",
    re.IGNORECASE,
)
_LONGEST_QUOTE = 12
_QUESTION_WORD_WEIGHT = 0.3
_SECOND_CLAUSE_SHARE = 0.25


def evidence_for(judgement: Judgement, part: Span | None = None) -> tuple[Span, ...]:
    """Spans of the answer as typed, for the whole claim or a part of it."""
    said = wording(judgement.passage.text)
    if not said.words:
        return (judgement.passage.original((0, len(said.text))),) if said.text else ()
    start, end = part or (0, len(judgement.claim.text))
    wanted = [word for word in judgement.claim.words.content if start <= word.start < end]
    clauses = list(_clauses(said))
    # How well each clause answers for each word of the claim, and through which of its words.
    fits = [[_fit(judgement, word, clause) for word in wanted] for clause in clauses]
    weights = [_QUESTION_WORD_WEIGHT if judgement.claim.question.credit(w) else 1 for w in wanted]
    totals = [sum(w * fit for w, (fit, _) in zip(weights, row, strict=True)) for row in fits]
    first = totals.index(max(totals))
    gains: dict[int, float] = defaultdict(float)
    for place, weight in enumerate(weights):
        best = max(range(len(clauses)), key=lambda clause: fits[clause][place][0])
        gains[best] += weight * (fits[best][place][0] - fits[first][place][0] > 0.3)
    enough = _SECOND_CLAUSE_SHARE * sum(weights)
    chosen = sorted({first, *(clause for clause, gain in gains.items() if gain and gain >= enough)})
    quotes = (_quote(said, clauses[clause], fits[clause]) for clause in chosen)
    return tuple(judgement.passage.original(quote) for quote in quotes)


def _clauses(said: Wording) -> Iterator[tuple[Token, ...]]:
    breaks = [(0, 0), *(m.span() for m in _CLAUSE_BREAK.finditer(said.text)), (len(said.text), 0)]
    spans = [(start, end) for (_, start), (end, _) in pairwise(breaks)]
    clauses = [tuple(t for t in said.tokens if start <= t.start < end) for start, end in spans]
    yield from [clause for clause in clauses if any(t.is_word for t in clause)] or [said.tokens]


def _fit(judgement: Judgement, word: Token, clause: tuple[Token, ...]) -> tuple[float, Token]:
    if partner := next((token for token in clause if alike(word, token)), None):
        return 1.0, partner
    if (reading := judgement.reading) is None:
        return 0.0, clause[0]
    rows = [
        row for row, (a, b) in enumerate(reading.claim_spans) if a < word.end and word.start < b
    ]
    inside = [
        (column, start)
        for column, (start, end) in enumerate(reading.answer_spans)
        if clause[0].start < end and start < clause[-1].end
    ]
    if not rows or not inside:
        return 0.0, clause[0]
    likeness = reading.likeness[rows].max(0)
    column, start = max(inside, key=lambda pair: likeness[pair[0]])
    return float(likeness[column]), next(token for token in clause if token.end > start)


def _quote(said: Wording, clause: tuple[Token, ...], fits: list[tuple[float, Token]]) -> Span:
    """A short clause whole, or the stretch of a long one that does the work."""
    first, last = 0, len(clause) - 1
    if len(clause) > _LONGEST_QUOTE and fits:
        best = max(fit for fit, _ in fits)
        places = [clause.index(token) for fit, token in fits if fit >= best / 3]
        first, last = min(places), max(places)
        denials = [p for p in range(max(first - 3, 0), first) if clause[p].form in DENIALS]
        first = max(denials[0] - 1, 0) if denials else first
    while first < last and clause[first].form in ("the", "an"):
        first += 1
    return trim(said.text, (clause[first].start, clause[last].end))
