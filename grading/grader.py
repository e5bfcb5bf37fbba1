"""The `default` method: check each point, follow the teacher's marks, and add up."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

from grading.checkers.assessing import assess
from grading.checkers.prose.checker import ProseChecker
from grading.checkers.prose.head import HEAD, Head
from grading.checkers.prose.model.reader import Reader, TooLong
from grading.checkers.prose.model.store import ensure_model, model_version
from grading.checkers.prose.scorer import ClaimScorer
from grading.language.words import load_tagger
from grading.learning.marked import MarkedAnswer
from grading.question import MAX_ANSWER_LENGTH, Detail, Question, check_length
from grading.result import Grade
from grading.total import Assessment, add_up

# Raise this when a rule or threshold changes a mark.
_RULES_VERSION = 3
_FITTED = (HEAD, Path(__file__).parent / "learning" / "weights.json")


class DefaultGrader:
    def __init__(self, *, detail: Detail | None = None) -> None:
        """Loads the model. `detail` holds for every question that sets none."""
        fitted = hashlib.sha256(b"".join(map(Path.read_bytes, _FITTED))).hexdigest()[:8]
        self.signature = f"default|v{_RULES_VERSION}|model:{model_version()}|head:{fitted}"
        if detail:
            self.signature += f"|detail:{detail}"
        self.scorer = ClaimScorer(lru_cache(512)(Reader(ensure_model()).read), Head.load())
        self._detail = detail
        self._assess_marked = lru_cache(2048)(self.assess)
        load_tagger()

    @classmethod
    def prepare(cls) -> None:
        ensure_model()

    def grade(self, question: Question, answer: str, marked: Sequence[MarkedAnswer] = ()) -> Grade:
        check_length(answer)
        found = self.assess(question, answer)
        if marked:
            # Imported on use: scikit-learn takes as long to load as the model.
            from grading.learning.adapting import adapted

            assess_marked = partial(self._assess_marked, question)
            chance_of = ProseChecker(self.scorer.for_one_answer(), question, answer).chance_of
            # The key's own result stands if the marked answers are too much to read beside it.
            with suppress(TooLong):
                found = adapted(question, answer, found, marked, assess_marked, chance_of)
        return add_up(found, self.signature)

    def assess(self, question: Question, answer: str) -> Assessment:
        """What the key alone says of an answer."""
        detail = question.detail or self._detail or ("main" if question.marks == 1 else "all")
        return assess(self.scorer, question, answer[:MAX_ANSWER_LENGTH], detail)
