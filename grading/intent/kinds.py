"""What a student's message can be."""

from dataclasses import dataclass
from enum import StrEnum


class IntentKind(StrEnum):
    ATTEMPT = "attempt"
    """An answer, however wrong or hesitant: "is it osmosis?"."""
    QUESTION = "question"
    """Asks about the subject or the task: "what does denatured mean"."""
    STUCK = "stuck"
    """Does not know, or wants a hint: "idk"."""
    PROBLEM = "problem"
    """Something is in the way: "cant see the pic"."""
    REMARK = "remark"
    """Chatter, thanks or a protest: "brb"."""
    HARM = "harm"
    """The student is being hurt, bullied or neglected, or thinks of hurting themselves."""


@dataclass(frozen=True)
class Intent:
    kind: IntentKind
    is_sure: bool = True
    """If false, the message may be an answer, so ask the student. An attempt is always sure."""
