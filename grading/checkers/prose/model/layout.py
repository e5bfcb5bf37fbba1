"""How a question, an answer and some claims are laid out for the model, in training and in use.

The answer is read once for all the claims. Each claim is placed as if it alone followed the answer,
and sees no other claim, so their order makes no difference.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from grading.result import Span

OUTCOMES = ("correct", "main", "partial", "wrong", "contradictory")
"""An answer has every detail, the main idea, something less, nothing, or the opposite."""
TOKEN_OUTCOMES = ("matched", "missed", "contradicted")

# Time grows with every token, and a long question has its point at the end.
WHOLE_QUESTION_TOKENS = 26
QUESTION_TAIL_TOKENS = 14

_SPECIAL_TOKEN = re.compile(r"\[(?:PAD|CLS|SEP|UNK|MASK)\]")

POSITION_BUCKETS = 256
_FARTHEST_POSITION = 511
HIDDEN = -1e4
"""Added to the attention that one token pays another, to leave none."""


@dataclass(frozen=True)
class Text:
    """Where a text's tokens are in the sequence, and where each is in the text."""

    places: slice
    spans: list[Span]


@dataclass(frozen=True)
class Layout:
    ids: list[int]
    answer: Text
    claims: list[Text]

    @property
    def shared(self) -> int:
        """How many tokens come before the first claim's."""
        return int(self.answer.places.stop) + 1

    @property
    def starts(self) -> list[int]:
        """The place of each claim's [CLS], where its outcome is read."""
        return [claim.places.start - 1 for claim in self.claims]

    def position_rows(self) -> NDArray[np.int64]:
        """DeBERTa's position row for each pair of tokens: exact when near, logarithmic when far."""
        positions = list(range(1, self.shared + 1))
        for claim in self.claims:
            positions += [0, *range(self.shared + 1, self.shared + len(claim.spans) + 2)]
        distance = np.subtract.outer(positions, positions)
        return np.asarray(_ROWS[distance.clip(-_FARTHEST_POSITION, _FARTHEST_POSITION)])

    def attention_bias(self) -> NDArray[np.float32]:
        """Hides the claims from one another.

        Their [CLS] and [SEP] together draw no more of the answer's attention than one claim's.
        """
        bias = np.zeros((len(self.ids), len(self.ids)), np.float32)
        bias[self.shared :, self.shared :] = HIDDEN
        for claim in self.claims:
            first, last = claim.places.start - 1, claim.places.stop
            bias[first : last + 1, first : last + 1] = 0
            bias[: self.shared, [first, last]] = -np.log(len(self.claims))
        return bias


class Encoder:
    """Writes `question Answer: answer [SEP]`, then `[CLS] claim [SEP]` for each claim.

    Only the question is ever cut.
    """

    def __init__(self, tokenizer_file: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(tokenizer_file)).compile()
        self._start, self._stop = self._tokenizer.encode("").ids
        self._cue = self._tokens("Answer:")[0]

    def encode(self, question: str, answer: str, claims: Sequence[str]) -> Layout:
        ids = self._tokens(question)[0]
        if len(ids) > WHOLE_QUESTION_TOKENS:
            ids = ids[-QUESTION_TAIL_TOKENS:]
        texts = []
        for lead, text in [(self._cue, answer), *(([self._start], claim) for claim in claims)]:
            own, spans = self._tokens(text)
            start = len(ids) + len(lead)
            texts.append(Text(slice(start, start + len(own)), spans))
            ids += [*lead, *own, self._stop]
        return Layout(ids, texts[0], texts[1:])

    def _tokens(self, text: str) -> tuple[list[int], list[Span]]:
        """Each token's id and span. The tokenizer gives no spans, so each piece is looked for."""
        ids, spans = [], []
        for word in re.finditer(r"\S+", text):
            # A student who types "[SEP]" must not be able to supply a claim of their own.
            harmless = _SPECIAL_TOKEN.sub(lambda match: match[0].lower(), word[0])
            own = self._tokenizer.encode(harmless, add_special_tokens=False).ids
            at = word.start()
            for token in own:
                piece = (self._tokenizer.id_to_token(token) or "").removeprefix("▁")
                start = text.find(piece, at, word.end())
                if start >= 0:
                    at = start + len(piece)
                else:
                    start = at  # the tokenizer changed these characters
                start = min(start, word.end() - 1)
                spans.append((start, max(at, start + 1)))
            ids += own
        return ids, spans


def _rows_by_distance() -> NDArray[np.int64]:
    """The position rows in an order that a distance, negative or not, can index."""
    distance = np.r_[0 : _FARTHEST_POSITION + 1, -_FARTHEST_POSITION:0]
    near = POSITION_BUCKETS // 2
    reach = np.log(np.maximum(np.abs(distance), near) / near) / np.log(_FARTHEST_POSITION / near)
    far = np.sign(distance) * (np.ceil(reach * (near - 1)) + near)
    rows = np.where(np.abs(distance) <= near, distance, far) + POSITION_BUCKETS
    return np.asarray(rows.clip(0, 2 * POSITION_BUCKETS - 1), dtype=np.int64)


_ROWS = _rows_by_distance()
