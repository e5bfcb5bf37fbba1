"""The answers that another format lists for a question, each with its share and its feedback."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from grading.files.banks.lms.numbers import Interval
from grading.question import Question

_PRAISE = re.compile(
    r"(?:(?:(?:that|this|you|your answer)(?:['’]s|['’]re| is| are) )?"
    r"(?:correct|right|yes|exactly|(?:very )?good(?: job| work)?|well done|great|excellent)"
    r"(?: answer)?(?:\s*[.!,;:]+\s*|\s+[-–—]\s+|$))*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Option:
    text: str
    share: float = 1
    """Of the question's marks."""
    feedback: str = ""
    interval: Interval | None = None
    has_media: bool = False

    @property
    def is_right(self) -> bool:
        """Whether it earns every mark by itself."""
        return self.share > 0.999


def options_of(question: Question) -> list[Option]:
    """A choice question's options. Where several must be picked, a wrong one costs a right one."""
    key = question.key
    shares = {
        wording: min(1, point.weight / question.marks)
        for scheme in key.schemes
        for point in scheme.points
        for wording in point.wordings
    }
    wrong = -least if (least := min(shares.values())) < 1 else 0
    feedback = {text: idea.feedback or "" for idea in key.mistakes for text in idea.wordings}
    return [Option(text, shares.get(text, wrong), feedback.get(text, "")) for text in key.choices]


def mistakes(options: Sequence[Option]) -> list[dict[str, Any]]:
    """A bank's `wrong`, from those that earn nothing."""
    return [{"text": o.text, "feedback": o.feedback} for o in options if o.share <= 0]


def explanation(options: Sequence[Option], general: str) -> str:
    """The feedback on the right answers, then that on the whole question."""
    texts = [without_praise(option.feedback) for option in options if option.share > 0]
    return "\n".join(dict.fromkeys(filter(None, [*texts, general])))


def without_praise(feedback: str) -> str:
    """Drops an opening "Correct!", since students who were wrong see an explanation too."""
    return _PRAISE.sub("", feedback, count=1)
