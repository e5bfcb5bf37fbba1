"""The sentence encoder: a published model, run as it is."""

from pathlib import Path

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from numpy.typing import NDArray
from tokenizers import Tokenizer

from grading.downloads import Download

Floats = NDArray[np.float32]

WIDTH = 384
MAX_TOKENS = 64
_TOKENIZER, _GRAPH = "tokenizer.json", "onnx/model_quantized.onnx"
FILES = Download(
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    {
        _TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
        _GRAPH: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    },
    "OWNWORDS_INTENT_MODEL_DIR",
)


class Encoder:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(
            folder / _GRAPH, options, providers=["CPUExecutionProvider"]
        )
        tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()

    def encode(self, text: str) -> Floats:
        """A row for each token, in context. Of a long text, only the start is read."""
        *tokens, stop = self._tokenizer.encode(text).ids
        ids = np.array([[*tokens[: MAX_TOKENS - 1], stop]], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        [[states]] = self._session.run(None, inputs)
        return np.asarray(states)
