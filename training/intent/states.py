"""Keeps the encoder's states on disk, since every fit reads the same messages."""

import shelve
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from grading.intent.encoder import FILES, Encoder, Floats


@contextmanager
def remembered(work: Path) -> Iterator[Callable[[str], Floats]]:
    encoder = Encoder(FILES.fetch())

    def encode(text: str) -> Floats:
        if f"={text}" not in saved:
            saved[f"={text}"] = encoder.encode(text).astype(np.float16)
        return saved[f"={text}"].astype(np.float32)

    with shelve.open(work / "encodings") as saved:
        yield encode
