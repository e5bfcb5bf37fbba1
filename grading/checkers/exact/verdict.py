"""How one text compares with one wording."""

from dataclasses import dataclass

CAPITALS = "Check the capital letters."


@dataclass(frozen=True)
class Verdict:
    is_right: bool = False
    reason: str | None = None
    is_unsure: bool = False
    slips: int | None = None
    """The marks that it loses, where it is close enough to keep the rest."""

    @property
    def merit(self) -> tuple[bool, int, bool, bool]:
        closeness = -self.slips if self.slips else -1000
        return self.is_right, closeness, self.is_right != self.is_unsure, bool(self.reason)


RIGHT = Verdict(is_right=True)
WRONG = Verdict()
