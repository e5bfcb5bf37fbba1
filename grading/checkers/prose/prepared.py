"""What the grader works out once for a question, and how it prepares an answer to it."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain

from grading.checkers.prose import gaming
from grading.checkers.prose.model.models import ENGLISH, MULTILINGUAL
from grading.checkers.prose.values import KeyNumber, keys_of, restate
from grading.checkers.prose.wordings import wordings_of
from grading.key.key import Kind, Scheme
from grading.language.foreign import is_foreign, is_readable
from grading.language.normal_form import normal_form
from grading.language.numbers import NUMBER_WORDS
from grading.language.rewriting import Rewritten
from grading.language.spelling import Speller
from grading.language.typography import plain
from grading.language.wording import Wording, wording
from grading.question import Question
from grading.result import Span

_TERM_WORDS = 3
_FINITE = ("VBZ", "VBP", "VBD", "MD")
_ASKS_AMOUNT = re.compile(
    r"(?i)\b(?:how (?!do|does|did|is|are|was|were|can|could|would)\w+|when|calculate|work out"
    r"|find|estimate|(?:what|which) (?!(?:is|are) (?:an?|meant)\b|do(?:es)?\b))"
)


@dataclass(frozen=True, eq=False)
class Claim:
    """One thing to look for in an answer: a model answer, or one wording of a point."""

    typed: str
    draft: Rewritten
    words: Wording
    keys: tuple[KeyNumber, ...]
    question: Wording

    @property
    def text(self) -> str:
        return self.draft.text

    @cached_property
    def is_term(self) -> bool:
        """A word, a name or a short phrase, as against a statement."""
        words = self.words.words
        states = len(words) > 1 and any(word.tag in _FINITE for word in words[1:])
        return len(self.words.content) <= _TERM_WORDS and not states

    @cached_property
    def figure(self) -> KeyNumber | None:
        """The one number that is all this claim adds to the question."""
        required = [key for key in self.keys if key.required]
        if len(required) != 1 or self.words.denials:
            return None
        start, end = required[0].quantity.span
        # "A number with two factors" defines something, and "two" would not do for it.
        if wording(self.text[:start]).words and not _ASKS_AMOUNT.search(self.question.text):
            return None
        rest = f"{self.text[:start]}, {re.sub(r'^ [a-z]{3,}s[.]?$', '', self.text[end:])}"
        rest = re.sub(
            r"(?i)\b(?:about|around|approximately|roughly|exactly)\b|\(.*\)|±.*", "", rest
        )
        told = [word for word in wording(rest).without(self.question) if not word.is_stop]
        compares = re.search(
            r"(?i)\b(?:more|less|over|under|above|below|least|most)\b|[<>≤≥]", rest
        )
        return None if told or compares else required[0]

    @cached_property
    def normal_forms(self) -> frozenset[tuple[str, ...]]:
        """The forms in which an answer is this claim, beyond any doubt."""
        short = [self.figure.text, self.figure.numeral] if self.figure else []
        return frozenset(filter(None, map(normal_form, [self.text, *short])))

    def span_of(self, part: str) -> Span:
        """Where a part of the claim as typed lies in the plain text. Failing that, the whole."""
        if (start := self.typed.find(part)) < 0:
            return 0, len(self.text)
        starts = [first for first, _ in self.draft.origins]
        return bisect_left(starts, start), bisect_left(starts, start + len(part))


@dataclass(frozen=True)
class Answer:
    typed: str
    draft: Rewritten
    words: Wording
    note: str | None
    """Why some of what was typed is left out."""

    @property
    def text(self) -> str:
        return self.draft.text


class PreparedQuestion:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.asked = wording(plain(question.question).text)
        self.model = (
            MULTILINGUAL if is_foreign(question.question, question.model_answer) else ENGLISH
        )
        schemes, mistakes = question.key.schemes, question.key.mistakes
        self.models = {s: self._claims(_wordings(s)) for s in schemes if s.is_read_whole}
        self.points = {
            point.id: self._claims(wordings_of(point))
            for scheme in schemes
            if scheme not in self.models
            for point in scheme.points
        }
        self.mistakes = tuple(self._claims(idea.wordings) for idea in mistakes)
        self.right = (*chain(*self.models.values()), *chain(*self.points.values()))
        self.keys = tuple(key for claim in self.right for key in claim.keys)
        wrong = [claim for claims in self.mistakes for claim in claims]
        self._restated = (*self.keys, *(key for claim in wrong for key in claim.keys))
        texts = [self.asked.text, *(claim.text for claim in (*self.right, *wrong))]
        self._authored = "\n".join(texts)
        self._speller = Speller([*texts, NUMBER_WORDS] if self.keys else texts)

    def claim(self, typed: str) -> Claim:
        draft = plain(typed)
        draft = draft if draft.text else Rewritten.of(typed)  # an emoji may be the key
        keys = keys_of(draft.text, self.asked.text, self.question.tolerance)
        return Claim(typed, draft, wording(draft.text), keys, self.asked)

    def _claims(self, wordings: Iterable[str]) -> tuple[Claim, ...]:
        return tuple(map(self.claim, dict.fromkeys(wordings)))

    def can_read(self, typed: str) -> bool:
        """Whether the model knows the languages of the key and of this answer."""
        if self.model is ENGLISH:
            return not is_foreign("", typed)
        asked, key = self.question.question, self.question.model_answer
        return is_readable(asked, key) and is_readable("", typed)

    def tidy(self, typed: str) -> Rewritten:
        # The speller knows only English, and would take any other word for a slip.
        return self._speller.correct(plain(typed)) if self.model is ENGLISH else plain(typed)

    def prepare(self, typed: str) -> Answer:
        draft, note = self.tidy(typed), None
        if not any(normal_form(draft.text) in claim.normal_forms for claim in self.right):
            filled = gaming.without_gaps(typed, self.question.question + self.question.model_answer)
            if filled != typed:
                draft, note = self.tidy(filled), gaming.GAP_NOTE
            honest = gaming.without_orders(draft, self._authored)
            own = gaming.without_question(honest, self.asked.text)
            echoes = own is not honest and not own.text.strip()
            note = (
                gaming.ORDERS_NOTE if honest is not draft else gaming.ECHO_NOTE if echoes else note
            )
            draft = restate(own.sub(r"^\s+|\s+$", ""), self._restated)
        return Answer(typed, draft, wording(draft.text), note)


@lru_cache(maxsize=256)
def prepare_question(question: Question) -> PreparedQuestion:
    return PreparedQuestion(question)


def _wordings(scheme: Scheme) -> tuple[str, ...]:
    first, *others = scheme.points
    if first.kind is not Kind.PROSE:
        return first.wordings
    return scheme.models if others else (*scheme.models, *wordings_of(first)[1:])
