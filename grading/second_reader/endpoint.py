"""Where a school's language model is, and the limits on using it."""

from dataclasses import dataclass, field

from grading.errors import GradingError


class SecondReaderError(GradingError):
    """A call that failed. The message quotes nothing of the request or of the reply."""


@dataclass(frozen=True)
class Endpoint:
    url: str
    """The part before `/chat/completions`."""
    model: str
    key: str | None = field(default=None, repr=False)
    timeout: float = 20
    """Seconds for one answer, from connecting to the reply's last byte."""
    daily_cap: int = 500
    """How many calls may be made in a day, for answers and drafts together."""
