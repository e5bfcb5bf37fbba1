"""Long answers, in pieces that the model can read. Nothing is cut off."""

import re
from collections.abc import Iterable, Iterator, Sequence

from grading.language.rewriting import Rewritten
from grading.language.spans import sentence_spans
from grading.language.wording import Wording, coverage, wording
from grading.result import Span

LONGEST_PASSAGE = 900
"""In characters. The model was trained on no more than about this."""
_DIGEST = 500
_PIECE = re.compile(r"\S.{0,298}(?=\s|$)|\S{299}")


def passages(answer: Rewritten) -> list[Rewritten]:
    """A short answer whole, or a long one in runs of sentences."""
    if len(answer.text) <= LONGEST_PASSAGE:
        return [answer]
    return [_only(answer, [span]) for span in stretches(answer.text)]


def digest(answer: Rewritten, claim: Wording) -> Rewritten:
    """The sentences of a long answer that are nearest the claim, in their order."""
    pieces = _pieces(answer.text)
    nearness = {
        span: coverage(claim.content, wording(answer.text[slice(*span)])) for span in pieces
    }
    ranked = sorted(pieces, key=lambda span: -nearness[span])
    best = nearness[ranked[0]]
    near = [span for span in ranked if nearness[span] >= best / 4]
    return _only(answer, sorted(next(_batches(near, _DIGEST + len(claim.text)))))


def stretches(text: str) -> list[Span]:
    """A long text in runs of sentences, each short enough to read."""
    return [(batch[0][0], batch[-1][1]) for batch in _batches(_pieces(text), _DIGEST)]


def _pieces(text: str) -> list[Span]:
    return [m.span() for span in sentence_spans(text) for m in _PIECE.finditer(text, *span)]


def _batches(spans: Iterable[Span], size: int) -> Iterator[list[Span]]:
    batch: list[Span] = []
    used = 0
    for start, end in spans:
        if batch and used + end - start > size:
            yield batch
            batch, used = [], 0
        batch.append((start, end))
        used += end - start + 1
    yield batch


def _only(answer: Rewritten, spans: Sequence[Span]) -> Rewritten:
    edges = [0, *(edge for span in spans for edge in span), len(answer.text)]
    gaps = zip(edges[::2], edges[1::2], strict=True)
    return answer.edit(((start, end), " ") for start, end in gaps if start < end)
