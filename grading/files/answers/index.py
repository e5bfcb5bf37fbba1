"""The ways in which a sheet of answers names a question."""

import re
from collections import defaultdict
from collections.abc import Iterable
from unicodedata import normalize

from grading.files.banks.naming import is_made_from_text
from grading.files.source import Place, excerpt
from grading.key.worth import split_worth
from grading.question import Question

_NUMBERING = re.compile(r"\A\s*(?:q(?:uestion)?\s*)?\d{1,3}\s*[.):]\s+", re.IGNORECASE)


class QuestionIndex:
    """Finds a question by id, by text, or by position where the bank gave it no id."""

    def __init__(self, bank: Iterable[Question]) -> None:
        self._by_id = {question.id: question for question in bank}
        self._by_position: dict[str, Question] = {}
        self._by_text: dict[str, list[Question]] = defaultdict(list)
        self._by_folded_id: dict[str, list[Question]] = defaultdict(list)
        for number, question in enumerate(self._by_id.values(), start=1):
            self._by_folded_id[question.id.casefold()].append(question)
            self._by_text[_wording(question.question)].append(question)
            if is_made_from_text(question):
                self._by_position[str(number)] = question

    def named(self, name: str) -> list[Question]:
        if question := self._by_id.get(name.strip()) or self._by_position.get(name.strip()):
            return [question]
        alike = self._by_folded_id.get(name.strip().casefold())
        alike = alike or self._by_text.get(_wording(name), [])
        return [question for question in alike if question.question == name.strip()] or alike

    def find(self, name: str, place: Place) -> Question | None:
        found = self.named(name)
        if len(found) > 1:
            raise place.error(
                f"“{excerpt(name)}” could be either {found[0].id!r} or {found[1].id!r}. "
                "Put the right id in its place"
            )
        return found[0] if found else None

    def advice(self, name: str) -> str:
        """Advice to add to an error, if a spreadsheet may have turned an id into this number."""
        meant = [known for known in self._by_id if _as_number(known) == _as_number(name)]
        if not meant:
            return ""
        return f". If a spreadsheet made that of {meant[0]!r}, format the column as text"


def _wording(text: str) -> str:
    """A question's text without its numbering, marks, case and punctuation, which forms change."""
    text = normalize("NFC", text)
    text = split_worth(_NUMBERING.sub("", text).rstrip(" *\n"))[0].casefold()
    return " ".join(re.findall(r"\d+(?:[.,]\d+)?|[^\W\d_]+|[-+*/=<>^×÷%]", text)) or text


def _as_number(name: str) -> float | str:
    try:
        return float(name.replace(",", "."))
    except ValueError:
        return name
