"""What a file or a pasted test would bring into a course, as a worker found it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from classroom.library import importing
from classroom.library.importing import Change
from classroom.models import Course, Job
from grading import Question
from grading.files import Bank, Notice

PAGE_SIZE = 30


@dataclass(frozen=True)
class Previewed:
    place: int
    label: str
    """Its number in the test, or else in the file."""
    fields: list[str]
    """Those that change, if the course has it already."""
    data: Mapping[str, Any]

    @cached_property
    def content(self) -> Question:
        return Question.model_validate(self.data)


@dataclass(frozen=True)
class Preview:
    job: Job

    @property
    def is_pasted(self) -> bool:
        return "messages" in self.job.arguments

    @property
    def counts(self) -> dict[str, int]:
        counted = Counter(step["change"] for step in self._found["steps"])
        changes = {change.value: counted[change] for change in Change}
        return changes | {"skipped": len(self.skipped)}

    @cached_property
    def questions(self) -> list[Previewed]:
        """Those that would be added or changed."""
        pairs = zip(self._found["steps"], self._found["questions"], strict=True)
        return [
            Previewed(place, step["label"], step["fields"], data)
            for place, (step, data) in enumerate(pairs)
            if step["change"] != Change.UNCHANGED
        ]

    @property
    def marks(self) -> float:
        return float(sum(each.data["marks"] for each in self.questions))

    @property
    def is_usable(self) -> bool:
        return bool(self._found["questions"])

    @property
    def skipped(self) -> list[dict[str, str]]:
        return list(self._found["skipped"])

    @property
    def warnings(self) -> list[dict[str, str]]:
        return list(self._found["warnings"])

    @property
    def _found(self) -> dict[str, Any]:
        return self.job.result or {}


def found_in(bank: Bank, course: Course, labels: Mapping[str, str]) -> dict[str, Any]:
    """The result of the job that reads a bank. `labels` are by question id."""
    plan = importing.plan(course, bank.questions)
    return {
        "questions": [question.model_dump(mode="json") for question in bank.questions],
        "steps": [
            {
                "label": labels.get(step.content.id, str(number)),
                "change": step.change.value,
                "fields": step.fields,
            }
            for number, step in enumerate(plan.steps, start=1)
        ],
        "skipped": list(map(_notice, bank.skips)),
        "warnings": list(map(_notice, importing.warnings(bank, plan))),
    }


def _notice(notice: Notice) -> dict[str, str]:
    return {"place": notice.place.position, "title": notice.title, "reason": notice.reason}
