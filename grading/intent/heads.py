"""The two small trained networks. Each scores every kind of message, in `IntentKind`'s order."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from grading.intent.encoder import Floats

WEIGHTS = Path(__file__).with_name("heads.safetensors")


class Heads:
    def __init__(self, file: Path = WEIGHTS) -> None:
        self._weights = {name: array.astype(np.float32) for name, array in load_file(file).items()}

    def by_spelling(self, grams: Sequence[int], facts: Floats) -> Floats:
        """From words and runs of letters, which serve any language and survive misspelling."""
        bag = self._weights["spelling.grams.weight"][grams].sum(0) / len(grams) ** 0.5
        return self._scores("spelling", [bag, facts])

    def by_meaning(self, states: Floats, vectors: Floats, facts: Floats) -> Floats:
        """From the encoder's states for the message, and vectors for it, its question and key."""
        tokens = self._layer("meaning.tokens", states).clip(0)
        message, around = vectors[0], vectors[1:]
        setting = np.tanh(self._layer("meaning.setting", around.ravel()))
        likeness = (around * message).sum(1)
        # The first word says much about whether a message asks or tells.
        pooled = [tokens.max(0), tokens.mean(0), tokens[1]]
        return self._scores("meaning", [*pooled, setting, likeness, facts])

    def _scores(self, head: str, inputs: list[Floats]) -> Floats:
        hidden = self._layer(f"{head}.hidden", np.concatenate(inputs)).clip(0)
        return self._layer(f"{head}.scores", hidden)

    def _layer(self, name: str, inputs: Floats) -> Floats:
        # Not a matrix product, which would wake a pool of BLAS threads.
        product = np.einsum("...i,oi->...o", inputs, self._weights[f"{name}.weight"])
        return np.asarray(product + self._weights[f"{name}.bias"])
