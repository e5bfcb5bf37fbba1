"""Text that has been changed, and still knows where each character came from."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Self

from grading.result import Span

Edit = tuple[Span, str]


@dataclass(frozen=True)
class Rewritten:
    text: str
    origins: tuple[Span, ...]

    @classmethod
    def of(cls, text: str) -> Self:
        return cls(text, tuple((place, place + 1) for place in range(len(text))))

    def original(self, span: Span) -> Span:
        """Where a span of at least one character lies in the text as typed."""
        return self.origins[span[0]][0], self.origins[span[1] - 1][1]

    def edit(self, edits: Iterable[Edit]) -> Self:
        """Applies the edits, which must come in order and each replace at least one character."""
        pieces: list[str] = []
        origins: list[Span] = []
        done = 0
        for (start, end), replacement in edits:
            if start >= done and replacement != self.text[start:end]:
                pieces += [self.text[done:start], replacement]
                origins += self.origins[done:start]
                origins += [self.original((start, end))] * len(replacement)
                done = end
        if not pieces:
            return self
        return type(self)("".join(pieces) + self.text[done:], (*origins, *self.origins[done:]))

    def sub(
        self, pattern: str | re.Pattern[str], new: str | Callable[[re.Match[str]], str]
    ) -> Self:
        found = re.finditer(pattern, self.text)
        return self.edit((m.span(), new if isinstance(new, str) else new(m)) for m in found)
