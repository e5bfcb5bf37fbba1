"""DeBERTa-v3 with low-rank adapters, written for speed on a CPU.

It matches `grading.checkers.prose.model.graph` step for step. Position projections are constants,
and only the rows that a sequence can reach are multiplied.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import product

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from grading.checkers.prose.model.layout import HIDDEN, POSITION_BUCKETS, TOKEN_OUTCOMES, Layout
from grading.checkers.prose.model.weights import (
    EPSILON,
    HEADS,
    LAYERS,
    PROJECTIONS,
    WIDTH,
    layer_name,
)

RANK = 16
FIRST_ADAPTED_LAYER = 4
# Correct starts as entailment, contradictory as contradiction, and the rest as neutral.
INFERENCE_CLASS_OF_OUTCOME = [0, 1, 1, 1, 2]


class Network:
    def __init__(self, base: Mapping[str, NDArray[np.floating]], bfloat16: bool = False) -> None:
        """Builds the network on the base weights.

        `bfloat16` is three times as fast on a processor that has it, and slow on others.
        """
        self._bfloat16 = bfloat16
        self.base = {name: torch.from_numpy(array).float() for name, array in base.items()}
        self.trained = {name: nn.Parameter(value) for name, value in self._initial().items()}
        self.input_peaks: dict[str, Tensor] | None = None
        table = self._norm(self.base["encoder.rel_embeddings.weight"], "encoder.LayerNorm")
        self._positions = {
            name: _split_heads(functional.linear(table, *self._dense(name))[None])[0].mT
            for layer in range(LAYERS)
            for name in (layer_name(layer, "query"), layer_name(layer, "key"))
        }
        if bfloat16:
            for layer, part in product(range(LAYERS), PROJECTIONS):
                name = f"{layer_name(layer, part)}.weight"
                self.base[name] = self.base[name].bfloat16()

    def __call__(self, layouts: Sequence[Layout]) -> tuple[list[Tensor], Tensor]:
        """The logits of each layout's claims, and of each token."""
        ids, rows, bias = _padded(layouts)
        x = self._norm(self.base["embeddings.word_embeddings.weight"][ids], "embeddings.LayerNorm")
        for layer in range(LAYERS):
            attended = self._project(self._attend(x, layer, rows, bias), layer, "mix")
            x = self._norm(x + attended, layer_name(layer, "mix_norm"))
            hidden = functional.gelu(self._project(x, layer, "expand"))
            x = self._norm(x + self._project(hidden, layer, "reduce"), layer_name(layer, "norm"))
        starts = torch.cat([x[row, layout.starts] for row, layout in enumerate(layouts)])
        pooled = functional.gelu(functional.linear(starts, *self._dense("pooler.dense")))
        own = self.trained
        outcomes = functional.linear(pooled, own["outcome.weight"], own["outcome.bias"])
        return (
            list(outcomes.split([len(layout.claims) for layout in layouts])),
            functional.linear(x, own["token.weight"], own["token.bias"]),
        )

    def _attend(self, x: Tensor, layer: int, rows: Tensor, bias: Tensor) -> Tensor:
        query, key, value = (
            _split_heads(self._project(x, layer, part)) for part in ("query", "key", "value")
        )
        first, last = int(rows.min()), int(rows.max()) + 1
        index = (rows - first).expand(-1, HEADS, -1, -1)
        to_position = query @ self._positions[layer_name(layer, "key")][..., first:last]
        from_position = key @ self._positions[layer_name(layer, "query")][..., first:last]
        scores = (
            query @ key.mT + to_position.gather(-1, index) + from_position.gather(-1, index.mT).mT
        )
        weights = (scores / math.sqrt(3 * WIDTH / HEADS) + bias).softmax(-1)
        return (weights @ value).transpose(1, 2).flatten(2)

    def _project(self, x: Tensor, layer: int, part: str) -> Tensor:
        name = layer_name(layer, part)
        if self.input_peaks is not None:
            peak = x.abs().amax((0, 1))
            self.input_peaks[name] = torch.maximum(self.input_peaks.get(name, peak), peak)
        x = x.bfloat16() if self._bfloat16 else x
        with torch.autocast("cpu", enabled=self._bfloat16):
            y = functional.linear(x, *self._dense(name))
            if layer >= FIRST_ADAPTED_LAYER:
                narrow = functional.linear(x, self.trained[f"{name}.down"])
                y = y + functional.linear(narrow, self.trained[f"{name}.up"])
        return y.float()

    def _norm(self, x: Tensor, name: str) -> Tensor:
        return functional.layer_norm(x, (WIDTH,), *self._dense(name), eps=EPSILON)

    def _dense(self, name: str) -> tuple[Tensor, Tensor]:
        return self.base[f"{name}.weight"], self.base[f"{name}.bias"]

    def _initial(self) -> dict[str, Tensor]:
        values = {
            "outcome.weight": self.base["classifier.weight"][INFERENCE_CLASS_OF_OUTCOME],
            "outcome.bias": self.base["classifier.bias"][INFERENCE_CLASS_OF_OUTCOME],
            "token.weight": torch.zeros(len(TOKEN_OUTCOMES), WIDTH),
            "token.bias": torch.zeros(len(TOKEN_OUTCOMES)),
        }
        for layer in range(FIRST_ADAPTED_LAYER, LAYERS):
            for name in (layer_name(layer, part) for part in PROJECTIONS):
                outputs, inputs = self.base[f"{name}.weight"].shape
                values[f"{name}.down"] = torch.randn(RANK, inputs) / math.sqrt(inputs)
                values[f"{name}.up"] = torch.zeros(outputs, RANK)
        return values


def _padded(layouts: Sequence[Layout]) -> tuple[Tensor, Tensor, Tensor]:
    """The ids, position rows and attention biases, with padding that no token sees."""
    length = max(len(layout.ids) for layout in layouts)
    ids = torch.zeros(len(layouts), length, dtype=torch.long)
    rows = torch.full((len(layouts), 1, length, length), POSITION_BUCKETS)
    bias = torch.full(rows.shape, HIDDEN)
    for place, layout in enumerate(layouts):
        own = len(layout.ids)
        ids[place, :own] = torch.tensor(layout.ids)
        rows[place, 0, :own, :own] = torch.from_numpy(layout.position_rows())
        bias[place, 0, :own, :own] = torch.from_numpy(layout.attention_bias())
    return ids, rows, bias


def _split_heads(x: Tensor) -> Tensor:
    return x.unflatten(-1, (HEADS, -1)).transpose(1, 2)
