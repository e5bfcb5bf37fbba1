"""Runs the model on an answer and a claim."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from numpy.typing import NDArray

from grading.checkers.prose.model.pairs import PairEncoder, relative_positions
from grading.checkers.prose.model.store import EMBEDDINGS, GRAPH, TOKENIZER
from grading.checkers.prose.model.weights import HEADS
from grading.result import Span

Floats = NDArray[np.float32]

# Memory grows as the square of this, and one character can be several tokens.
MAX_TOKENS_AT_ONCE = 1400


class TooLong(Exception):
    """More text than the model reads."""


@dataclass(frozen=True)
class Reading:
    outcome: Floats
    """Log chances, in the order of `pairs.OUTCOMES`."""
    tokens: Floats
    """Log chances for each token of the claim, in the order of `pairs.TOKEN_OUTCOMES`."""
    likeness: Floats
    """The cosine of each claim token (rows) with each answer token (columns), in context."""
    summary: Floats
    """The vector that the outcome was read from."""
    claim_spans: list[Span]
    answer_spans: list[Span]


class Reader:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        # Cores are shared out between worker processes, not within one answer.
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(
            folder / GRAPH,
            options,
            providers=["CPUExecutionProvider"],
            disabled_optimizers=["SkipLayerNormFusion"],  # slower than the two steps that it fuses
        )
        self._embeddings = np.load(folder / EMBEDDINGS, mmap_mode="r")
        self.encoder = PairEncoder(folder / TOKENIZER)

    def read(self, question: str, answer: str, claim: str) -> Reading:
        pair = self.encoder.encode(question, answer, claim)
        if len(pair.ids) > MAX_TOKENS_AT_ONCE:
            raise TooLong
        inputs = _position_inputs(len(pair.ids))
        inputs["embeddings"] = self._embeddings[pair.ids].astype(np.float32)
        inputs["wanted"] = np.r_[0, pair.claim].astype(np.int64)
        outcome, tokens, states, summary = self._session.run(
            ["outcome", "tokens", "states", "summary"], inputs
        )
        states -= states.mean(0)
        states /= np.linalg.norm(states, axis=1, keepdims=True)
        return Reading(
            outcome=log_softmax(outcome[0]),
            tokens=log_softmax(tokens[1:]),
            # Not a matrix product, which would wake a pool of BLAS threads.
            likeness=np.einsum("cw,aw->ca", states[pair.claim], states[pair.answer]),
            summary=summary[0],
            claim_spans=pair.claim_spans,
            answer_spans=pair.answer_spans,
        )


def log_softmax(logits: Floats) -> Floats:
    return np.asarray(logits - np.logaddexp.reduce(logits, axis=-1, keepdims=True))


def _position_inputs(length: int) -> dict[str, NDArray[np.generic]]:
    """Where each pair of tokens finds its two position scores, in token-by-row tables laid flat."""
    rows = relative_positions(length)
    first, last = rows.min(), rows.max() + 1
    starts = np.arange(length) * (last - first) - first
    by_query, by_key = rows + starts[:, None], rows + starts[None, :]
    return {
        "first_row": np.array([first]),
        "last_row": np.array([last]),
        "query_index": np.tile(by_query.astype(np.int32).ravel(), (HEADS, 1)),
        "key_index": np.tile(by_key.astype(np.int32).ravel(), (HEADS, 1)),
    }
