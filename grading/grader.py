"""The `default` method: check each point, follow the teacher's marks, and add up."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

from grading.checkers.assessing import assess
from grading.checkers.prose.budget import Read
from grading.checkers.prose.checker import ProseChecker
from grading.checkers.prose.head import Head
from grading.checkers.prose.model.models import ENGLISH, MODELS
from grading.checkers.prose.model.reader import CannotRead
from grading.checkers.prose.model.readers import Readers
from grading.checkers.prose.model.store import ensure_model, model_version
from grading.checkers.prose.scorer import ClaimScorer
from grading.language.words import load_tagger
from grading.learning.marked import MarkedAnswer
from grading.question import MAX_ANSWER_LENGTH, Detail, Question, check_length
from grading.result import Grade
from grading.total import Assessment, add_up

# Raise this when a rule or threshold changes a mark.
_RULES_VERSION = 5
_FITTED = (*map(Head.file, MODELS.values()), Path(__file__).parent / "learning" / "weights.json")


class DefaultGrader:
    def __init__(self, *, detail: Detail | None = None) -> None:
        """Loads the model. `detail` holds for every question that sets none."""
        fitted = hashlib.sha256(b"".join(map(Path.read_bytes, _FITTED))).hexdigest()[:8]
        readers = Readers()
        models = "+".join(map(model_version, MODELS.values()))
        cpu = readers.english.arithmetic()
        self.signature = f"default|v{_RULES_VERSION}|model:{models}|head:{fitted}|cpu:{cpu}"
        if detail:
            self.signature += f"|detail:{detail}"
        read: Read = lru_cache(256)(readers.read)
        self.scorer = ClaimScorer(read, Head.of_each_model())
        self._detail = detail
        self._assess_marked = lru_cache(4096)(self.assess)
        load_tagger()

    @classmethod
    def prepare(cls) -> None:
        ensure_model(ENGLISH)

    def grade(self, question: Question, answer: str, marked: Sequence[MarkedAnswer] = ()) -> Grade:
        check_length(answer)
        found = self.assess(question, answer)
        if marked:
            # The key's own result stands if the marked answers are too much to read beside it.
            with suppress(CannotRead):
                found = self._adapted(question, answer, found, marked)
        return add_up(found, self.signature)

    def assess(self, question: Question, answer: str) -> Assessment:
        """What the key alone says of an answer."""
        detail = question.detail_in_force(self._detail)
        return assess(self.scorer, question, answer[:MAX_ANSWER_LENGTH], detail)

    def _adapted(
        self, question: Question, answer: str, found: Assessment, marked: Sequence[MarkedAnswer]
    ) -> Assessment:
        # Imported on use: scikit-learn takes as long to load as the model.
        from grading.learning.adapting import adapted

        prose = ProseChecker(self.scorer.for_one_answer(), question, answer, "all")
        assess_marked = partial(self._assess_marked, question)
        return adapted(question, answer, found, marked, assess_marked, prose.chances_of)
