"""What a file or a pasted test would bring into a course, as a worker found it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter

from classroom.library.history import Difference
from classroom.library.importing import notices
from classroom.library.importing.steps import Change, Plan, QuizTouched, Step, change_of
from classroom.models import Job
from grading import Question
from grading.files import Notice

PAGE_SIZE = 30

_STEP = TypeAdapter(Step)


@dataclass(frozen=True)
class Previewed:
    """One row. A preview may have thousands, so each is parsed only when it is shown."""

    place: int
    label: str
    """Its number in the test, or else in the file."""
    data: dict[str, Any]

    @cached_property
    def step(self) -> Step:
        return _STEP.validate_python(self.data)

    @property
    def content(self) -> Question:
        return self.step.content

    @property
    def differs(self) -> bool:
        """Whether it could update a question of the course."""
        return bool(self.data["update"] and self.data["update"]["content"])

    @property
    def is_offer(self) -> bool:
        return self.differs and not self.data["update"]["is_sure"]

    @property
    def is_reworded(self) -> bool:
        return self.step.update is not None and "question" in self.step.update.fields

    @property
    def change(self) -> Change:
        return change_of(self.data["choice"], differs=self.differs)

    @property
    def differences(self) -> list[Difference]:
        return self.step.update.differences if self.step.update else []

    @property
    def consequences(self) -> list[str]:
        return notices.consequences(self.step.update) if self.step.update else []

    @property
    def quizzes(self) -> list[QuizTouched]:
        taken = self.data["update"]["quizzes"] if self.change is Change.CHANGED else ()
        return [QuizTouched(**each) for each in taken]


@dataclass(frozen=True)
class Preview:
    job: Job

    @property
    def is_pasted(self) -> bool:
        return "messages" in self.job.arguments

    @property
    def is_shown_again(self) -> bool:
        """Whether it stands in for one that was out of date when it was confirmed."""
        return "is_shown_again" in self.job.arguments

    @property
    def name(self) -> str:
        return str(self._found["name"])

    @property
    def plan(self) -> Plan:
        return Plan(tuple(each.step for each in self._rows), self.name)

    @property
    def counts(self) -> dict[str, int]:
        counted = Counter(each.change for each in self._rows)
        changes = {change.value: counted[change] for change in Change}
        return changes | {"skipped": len(self.skipped)}

    @cached_property
    def questions(self) -> list[Previewed]:
        """The rows that could be added or changed. A file's changes come first, to be seen."""
        listed = [each for each in self._rows if each.differs or not each.data["update"]]
        return listed if self.is_pasted else sorted(listed, key=lambda each: not each.differs)

    @property
    def offers(self) -> list[Previewed]:
        """The rows in doubt that are to be added beside their twins."""
        return [each for each in self.questions if each.is_offer and each.change is Change.NEW]

    @property
    def quizzes_changed(self) -> list[str]:
        """A sentence for each quiz that the import changes, whichever page its question is on."""
        return notices.about_quizzes(
            q for each in self.questions for q in each.quizzes if q.follows
        )

    @property
    def size(self) -> int:
        return len(self._rows)

    @property
    def marks(self) -> float:
        return float(sum(each.data["row"]["content"]["marks"] for each in self._rows))

    @property
    def is_usable(self) -> bool:
        return bool(self._rows)

    @property
    def skipped(self) -> list[dict[str, str]]:
        return list(self._found["skipped"])

    @property
    def warnings(self) -> list[dict[str, str]]:
        return list(self._found["warnings"])

    def put(self, place: int, step: Step) -> Previewed:
        """Change a row in the job's result, which the caller saves."""
        self._found["steps"][place] = data = _STEP.dump_python(step, mode="json")
        return Previewed(place, self._rows[place].label, data)

    @cached_property
    def _rows(self) -> list[Previewed]:
        return [
            Previewed(place, data["row"]["id"] if self.is_pasted else str(place + 1), data)
            for place, data in enumerate(self._found["steps"])
        ]

    @property
    def _found(self) -> dict[str, Any]:
        return self.job.result or {}


def stored(plan: Plan) -> dict[str, Any]:
    """A plan's part of the result of the job that reads a bank."""
    return {"name": plan.name, "steps": [_STEP.dump_python(s, mode="json") for s in plan.steps]}


def listed(found: Iterable[Notice]) -> list[dict[str, str]]:
    return [{"place": n.place.position, "title": n.title, "reason": n.reason} for n in found]
