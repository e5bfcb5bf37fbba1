"""The base model's shape, and the names of its weights."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

LAYERS = 12
HEADS = 12
WIDTH = 768
EPSILON = 1e-7

PROJECTIONS = {
    "query": "attention.self.query_proj",
    "key": "attention.self.key_proj",
    "value": "attention.self.value_proj",
    "mix": "attention.output.dense",
    "expand": "intermediate.dense",
    "reduce": "output.dense",
}
_PARTS = PROJECTIONS | {"mix_norm": "attention.output.LayerNorm", "norm": "output.LayerNorm"}

Weights = dict[str, NDArray[np.floating]]


def layer_name(layer: int, part: str) -> str:
    return f"encoder.layer.{layer}.{_PARTS[part]}"


def read_weights(path: Path) -> Weights:
    return {name.removeprefix("deberta."): array for name, array in load_file(path).items()}
