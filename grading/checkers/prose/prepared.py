"""What the grader works out once for a question, and how it prepares an answer to it."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from grading.checkers.prose import gaming
from grading.checkers.prose.passages import LONGEST_PASSAGE, stretches
from grading.checkers.prose.values import Key, keys_of, restate
from grading.key.ideas import split_ideas
from grading.key.points import Point
from grading.language.numbers import NUMBER_WORDS
from grading.language.rewriting import Rewritten
from grading.language.spelling import Speller
from grading.language.typography import plain
from grading.language.wording import Wording, wording
from grading.question import Question
from grading.result import Span

_TERM_WORDS = 3
_FINITE = ("VBZ", "VBP", "VBD", "MD")
_ARTICLES = {"a", "an", "the"}
_PREAMBLE = re.compile(
    r"^(?:(?:i (?:think|guess|believe|reckon)|(?:the |my )?answer(?: is|:)|it(?:'s| is| was)"
    r"|that(?:'s| is)|its|um+|er+m?|hm+|well|ok(?:ay)?|about|around|approximately|roughly)"
    r"\b[,:]? )+"
    r"|,? i (?:think|guess|believe)\W*$",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Claim:
    """One thing to look for in an answer: a model answer, or one wording of a point."""

    typed: str
    draft: Rewritten
    words: Wording
    keys: tuple[Key, ...]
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
    def figure(self) -> Key | None:
        """The one number that is all this claim adds to the question."""
        required = [key for key in self.keys if key.required]
        if len(required) != 1 or self.words.denials:
            return None
        start, end = required[0].quantity.span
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
    def skeletons(self) -> frozenset[tuple[str, ...]]:
        """The forms in which an answer is this claim, beyond any doubt."""
        short = [self.figure.text, self.figure.numeral] if self.figure else []
        return frozenset(filter(None, map(skeleton, [self.text, *short])))

    @cached_property
    def ideas(self) -> tuple[tuple[str, Span], ...]:
        """Each idea as the instructor typed it, and its span in the plain text."""
        starts = [start for start, _ in self.draft.origins]

        def place(offset: int) -> int:
            return sum(start < offset for start in starts)

        return tuple((self.typed[a:b], (place(a), place(b))) for a, b in split_ideas(self.typed))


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


class Brief:
    def __init__(self, question: Question) -> None:
        self.question = question
        self.asked = wording(plain(question.question).text)
        self.models = tuple(map(self.claim, question.answers))
        self.points = tuple(tuple(map(self.claim, point.wordings)) for point in question.points)
        self.mistakes = tuple(tuple(map(self.claim, idea.wordings)) for idea in question.wrong)
        self.right = (*self.models, *(claim for claims in self.points for claim in claims))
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

    def tidy(self, typed: str) -> Rewritten:
        return self._speller.correct(plain(typed))

    def prepare(self, typed: str) -> Answer:
        draft, note = self.tidy(typed), None
        if not any(skeleton(draft.text) in claim.skeletons for claim in self.right):
            honest = gaming.without_orders(draft, self._authored)
            own = gaming.without_question(honest, self.asked.text)
            echoes = own is not honest and not own.text.strip()
            note = (
                gaming.ORDERS_NOTE if honest is not draft else gaming.ECHO_NOTE if echoes else None
            )
            draft = restate(own.sub(r"^\s+|\s+$", ""), self._restated)
        return Answer(typed, draft, wording(draft.text), note)


@lru_cache(maxsize=256)
def brief_for(question: Question) -> Brief:
    return Brief(_readable(question))


def _readable(question: Question) -> Question:
    """A model answer too long to read at once is marked as a scheme of its ideas."""
    if question.points or all(len(text) <= LONGEST_PASSAGE for text in question.answers):
        return question
    model = question.answers[0]
    ideas = [model[start:end] for start, end in split_ideas(model)]
    texts = [idea[start:end] for idea in ideas for start, end in stretches(idea)]
    weight = question.marks / len(texts) / 2  # weights that fall short are scaled up, in half marks
    points = [Point(id=str(n), text=text, weight=weight) for n, text in enumerate(texts, start=1)]
    return question.model_copy(update={"points": tuple(points)})


@lru_cache(maxsize=1024)
def skeleton(text: str) -> tuple[str, ...]:
    """A text without case, articles, sentence punctuation, or an "I think it's" round it."""
    bare = _PREAMBLE.sub("", text).casefold()
    parts = re.findall(
        r"-?\.?\d+(?:[.,]\d+)*|[^\W\d_]+|(?<!\w)-|-(?!\w)|!=|[^\w\s.,;:!?'\"-]", bare
    )
    # A capital A after the first word, or an A on its own, is a label and no article.
    labelled = re.search(r"\w A\b|\bA (?:is|and|or|has|was)\b", text) or len(parts) == 1
    articles = _ARTICLES - {"a"} if labelled or parts[-1:] == ["a"] else _ARTICLES
    return tuple(part for part in parts if part not in articles) or tuple(parts)
