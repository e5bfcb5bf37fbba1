"""How a question, an answer and a claim are laid out for the model, in training and in use."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from grading.result import Span

OUTCOMES = ("correct", "partial", "wrong", "contradictory")
TOKEN_OUTCOMES = ("matched", "missed", "contradicted")

# Time grows with every token, and a long question has its point at the end.
WHOLE_QUESTION_TOKENS = 26
QUESTION_TAIL_TOKENS = 14

_SPECIAL_TOKEN = re.compile(r"\[(?:PAD|CLS|SEP|UNK|MASK)\]")

POSITION_BUCKETS = 256
_FARTHEST_POSITION = 511


@dataclass(frozen=True)
class Pair:
    ids: list[int]
    answer: slice
    claim: slice
    answer_spans: list[Span]
    claim_spans: list[Span]


class PairEncoder:
    """Writes `[CLS] question Answer: answer [SEP] claim [SEP]`. Only the question is ever cut."""

    def __init__(self, tokenizer_file: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(tokenizer_file)).compile()
        self._start, self._stop = self._tokenizer.encode("").ids
        self._cue = self._tokens("Answer:")[0]

    def encode(self, question: str, answer: str, claim: str) -> Pair:
        context = self._tokens(question)[0]
        if len(context) > WHOLE_QUESTION_TOKENS:
            context = context[-QUESTION_TAIL_TOKENS:]
        answer_ids, answer_spans = self._tokens(answer)
        claim_ids, claim_spans = self._tokens(claim)
        lead = [self._start, *context, *self._cue]
        claim_start = len(lead) + len(answer_ids) + 1
        return Pair(
            ids=[*lead, *answer_ids, self._stop, *claim_ids, self._stop],
            answer=slice(len(lead), claim_start - 1),
            claim=slice(claim_start, claim_start + len(claim_ids)),
            answer_spans=answer_spans,
            claim_spans=claim_spans,
        )

    def _tokens(self, text: str) -> tuple[list[int], list[Span]]:
        """Each token's id, and the span of the word that it is a piece of."""
        ids, spans = [], []
        for word in re.finditer(r"\S+", text):
            # A student who types "[SEP]" must not be able to supply a claim of their own.
            harmless = _SPECIAL_TOKEN.sub(lambda match: match[0].lower(), word[0])
            for token in self._tokenizer.encode(harmless, add_special_tokens=False).ids:
                ids.append(token)
                spans.append(word.span())
        return ids, spans


def relative_positions(length: int) -> NDArray[np.int64]:
    """DeBERTa's position row for each pair of tokens: exact when near, logarithmic when far."""
    distance = np.subtract.outer(np.arange(length), np.arange(length))
    near = POSITION_BUCKETS // 2
    reach = np.log(np.maximum(np.abs(distance), near) / near) / np.log(_FARTHEST_POSITION / near)
    far = np.sign(distance) * (np.ceil(reach * (near - 1)) + near)
    rows = np.where(np.abs(distance) <= near, distance, far) + POSITION_BUCKETS
    return np.asarray(rows.clip(0, 2 * POSITION_BUCKETS - 1), dtype=np.int64)
