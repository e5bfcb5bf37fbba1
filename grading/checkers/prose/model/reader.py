"""Runs a model on an answer and some claims."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from numpy.typing import NDArray

from grading.checkers.prose.model.layout import Encoder, Layout
from grading.checkers.prose.model.models import TOKENIZER
from grading.checkers.prose.model.store import EMBEDDINGS, GRAPH
from grading.checkers.prose.model.weights import HEADS
from grading.result import Span

Floats = NDArray[np.float32]

# Memory grows as the square of this, and one character can be several tokens.
MAX_TOKENS_AT_ONCE = 1000
TOO_LONG = "This is more than the grader can read."


class CannotRead(Exception):
    """The answer must be left to a person. The message tells the student why."""


@dataclass(frozen=True)
class Reading:
    """What the model makes of one claim."""

    outcome: Floats
    """Log chances, in the order of `layout.OUTCOMES`."""
    tokens: Floats
    """Log chances for each token of the claim, in the order of `layout.TOKEN_OUTCOMES`."""
    likeness: Floats
    """The cosine of each claim token (rows) with each answer token (columns), in context."""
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
        self._encoder = Encoder(folder / TOKENIZER)

    def read(self, question: str, answer: str, claims: Sequence[str]) -> list[Reading]:
        """A reading for each claim. They are read together, as many at once as fit."""
        layout = self._encoder.encode(question, answer, claims)
        if len(layout.ids) <= MAX_TOKENS_AT_ONCE:
            return list(self._run(layout))
        # Each half reads the answer again, which is too dear where that is most of the reading.
        if len(claims) == 1 or layout.shared > MAX_TOKENS_AT_ONCE * 2 / 3:
            raise CannotRead(TOO_LONG)
        halves = claims[: len(claims) // 2], claims[len(claims) // 2 :]
        return [reading for half in halves for reading in self.read(question, answer, half)]

    def arithmetic(self) -> str:
        """A name for how this processor and runtime round, which can move a chance a little."""
        [reading] = self.read("What does ice do when warmed?", "It turns to water.", ["It melts."])
        return hashlib.sha256(reading.outcome.tobytes()).hexdigest()[:6]

    def _run(self, layout: Layout) -> Iterator[Reading]:
        inputs = _position_inputs(layout.position_rows()) | {
            "embeddings": self._embeddings[layout.ids].astype(np.float32),
            "bias": layout.attention_bias(),
            "wanted": np.arange(layout.shared, len(layout.ids), dtype=np.int64),
            "starts": np.array(layout.starts, dtype=np.int64) - layout.shared,
        }
        outcomes, tokens, states = self._session.run(["outcomes", "tokens", "states"], inputs)
        states -= states.mean(0)
        states /= np.linalg.norm(states, axis=1, keepdims=True)
        for claim, outcome in zip(layout.claims, log_softmax(outcomes), strict=True):
            start, stop = claim.places.start - layout.shared, claim.places.stop - layout.shared
            yield Reading(
                outcome=outcome,
                tokens=log_softmax(tokens[start:stop]),
                # Not a matrix product, which would wake a pool of BLAS threads.
                likeness=np.einsum("cw,aw->ca", states[claim.places], states[layout.answer.places]),
                claim_spans=claim.spans,
                answer_spans=layout.answer.spans,
            )


def log_softmax(logits: Floats) -> Floats:
    return np.asarray(logits - np.logaddexp.reduce(logits, axis=-1, keepdims=True))


def _position_inputs(rows: NDArray[np.int64]) -> dict[str, NDArray[np.generic]]:
    """Where each pair of tokens finds its two position scores, in token-by-row tables laid flat."""
    first, last = rows.min(), rows.max() + 1
    starts = np.arange(len(rows)) * (last - first) - first
    by_query, by_key = rows + starts[:, None], rows + starts[None, :]
    return {
        "first_row": np.array([first]),
        "last_row": np.array([last]),
        "query_index": np.tile(by_query.astype(np.int32).ravel(), (HEADS, 1)),
        "key_index": np.tile(by_key.astype(np.int32).ravel(), (HEADS, 1)),
    }
