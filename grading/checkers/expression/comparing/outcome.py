"""The result of comparing an answer, or one part of it, with a key."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Outcome:
    is_right: bool = False
    is_equal: bool = False
    """It has the key's value, though perhaps not the form asked for."""
    reason: str | None = None
    is_unsure: bool = False
    found: float = 0
    """The share of the key's solutions that a wrong answer has right."""

    def doubted(self, is_doubtful: bool = True) -> "Outcome":
        return replace(self, is_unsure=self.is_unsure or is_doubtful)

    @property
    def rank(self) -> tuple[bool, bool, float, bool, bool]:
        """A sort key, higher for the outcome that is better for the student or tells them more."""
        is_clear = self.is_right != self.is_unsure
        return self.is_right, self.is_equal, self.found, is_clear, bool(self.reason)


RIGHT = Outcome(is_right=True, is_equal=True)
WRONG = Outcome()
WRONG_SIGN = Outcome(reason="Check the signs.")
HEDGED = Outcome(reason="Give one answer, not several.")
COPIED = Outcome(is_equal=True, reason="This only repeats the question.")


def unfinished(reason: str) -> Outcome:
    return Outcome(is_equal=True, reason=reason)


def best(outcomes: list[Outcome]) -> Outcome:
    return max(outcomes, key=lambda outcome: outcome.rank, default=WRONG)
