"""How a key was read, as `parts/key.html` shows it."""

from dataclasses import dataclass
from functools import cached_property

from classroom.library import options
from grading import Question
from grading.authoring import warnings_for
from grading.key.describing import KIND_NAMES, Description, describe
from grading.key.editing import possible_kinds
from grading.key.key import Kind


@dataclass(frozen=True)
class Shown:
    question: Question

    @cached_property
    def described(self) -> Description:
        return describe(self.question)

    @property
    def options(self) -> list[tuple[str, bool]]:
        """Each option, with whether it is right. There are none unless the key is a choice."""
        right = options.right_places(self.question)
        listed = self.described.choices if right else ()
        return [(option, place in right) for place, option in enumerate(listed)]

    @cached_property
    def other_kinds(self) -> list[tuple[Kind, str]]:
        others = (kind for kind in possible_kinds(self.question) if kind != self.question.key.kind)
        return [(kind, KIND_NAMES[kind]) for kind in others]

    @property
    def warnings(self) -> list[str]:
        return warnings_for(self.question)
