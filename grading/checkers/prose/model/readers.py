"""Holds a reader for each model. Only the English one is loaded before it is needed."""

import logging
import threading
from collections.abc import Sequence
from functools import partial

from grading.background import BackgroundLoad
from grading.checkers.prose.model.models import ENGLISH, Model
from grading.checkers.prose.model.reader import CannotRead, Reader, Reading
from grading.checkers.prose.model.store import ensure_model
from grading.errors import GraderUnavailableError, NotReadyError

log = logging.getLogger(__name__)

NO_MODEL = "The grader cannot read this language just now."
# A download can take half a minute to fail, which not every answer should wait for.
_RETRY_SECONDS = 600
# A student's later answers wait behind the one that needs the download.
_LONGEST_WAIT_SECONDS = 300


class Readers:
    def __init__(self) -> None:
        self.english = Reader(ensure_model(ENGLISH))
        self._loads: dict[Model, BackgroundLoad[Reader]] = {}
        self._lock = threading.Lock()

    def read(
        self, model: Model, question: str, answer: str, claims: Sequence[str]
    ) -> list[Reading]:
        reader = self.english if model is ENGLISH else self._loaded(model)
        return reader.read(question, answer, claims)

    def _loaded(self, model: Model) -> Reader:
        with self._lock:
            load = self._loads.get(model)
            if load is None or load.failed_over(_RETRY_SECONDS):
                load = self._loads[model] = BackgroundLoad(partial(_load, model))
        try:
            return load.result()
        except (NotReadyError, GraderUnavailableError) as error:
            if isinstance(error, NotReadyError) and load.age < _LONGEST_WAIT_SECONDS:
                raise
            raise CannotRead(NO_MODEL) from None


def _load(model: Model) -> Reader:
    try:
        return Reader(ensure_model(model))
    except GraderUnavailableError as error:
        log.warning("Answers that need the %s model are left in doubt. %s", model.name, error)
        raise
