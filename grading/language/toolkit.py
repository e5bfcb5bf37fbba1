"""The parts of NLTK that need no download, imported without its optional extras.

`import nltk` also imports SciPy and scikit-learn where they are installed, for features unused
here. That takes several times as long as NLTK itself, in every process that grades.
"""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class _Absent:
    """An import hook under which some packages seem not to be installed, to one thread only."""

    def __init__(self, packages: tuple[str, ...]) -> None:
        self._packages = packages
        self._thread = threading.get_ident()

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name in self._packages and threading.get_ident() == self._thread:
            raise ModuleNotFoundError(name, name=name)


@contextmanager
def _without(*packages: str) -> Iterator[None]:
    hook = _Absent(packages)
    sys.meta_path.insert(0, hook)
    try:
        yield
    finally:
        sys.meta_path.remove(hook)


with _without("scipy", "sklearn"):
    from nltk.stem import PorterStemmer  # type: ignore[import-untyped]
    from nltk.tag import PerceptronTagger  # type: ignore[import-untyped]

__all__ = ["PerceptronTagger", "PorterStemmer"]
