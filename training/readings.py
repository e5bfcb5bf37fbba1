"""Keeps a model's readings on disk, since fitting reads the same answers many times."""

import json
import shelve
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from grading.checkers.prose.budget import Read
from grading.checkers.prose.model.models import Model
from grading.checkers.prose.model.reader import Reader, Reading
from grading.checkers.prose.model.store import ensure_model, model_version


@contextmanager
def remembered(file: Path) -> Iterator[Read]:
    reader = cache(lambda model: Reader(ensure_model(model)))

    def read(model: Model, question: str, answer: str, claims: tuple[str, ...]) -> list[Reading]:
        key = json.dumps([model_version(model), question, answer, claims])
        if key not in saved:
            saved[key] = reader(model).read(question, answer, claims)
        readings: list[Reading] = saved[key]
        return readings

    with shelve.open(file) as saved:
        yield read
