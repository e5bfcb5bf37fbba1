"""What each sort of chemical key can do."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Protocol

from grading.checkers.chemistry.asking import Asked
from grading.checkers.finding import Finding
from grading.key.key import Demand


class Target(Protocol):
    """One thing that an answer must hold: a formula, an equation, a configuration."""

    @property
    def formulae(self) -> Iterable[str]:
        """Its formulae as the key spells them, so that a slip in typing one can be named."""

    def is_unmistakable(self, question: str) -> bool:
        """Whether it could hardly be a word, a code or a number instead."""

    def demands(self, instructions: str) -> tuple[Demand, ...]: ...

    def attempts(self, text: str, asked: Asked) -> list[Finding]:
        """A finding for each thing of this sort in the text, in order, with one span each."""


def unsure(finding: Finding, is_unsure: bool = True) -> Finding:
    return replace(finding, is_unsure=True, chance=0.5) if is_unsure else finding
