"""The limit on how much the model reads for one answer."""

from collections.abc import Callable

from grading.checkers.prose.model.models import Model
from grading.checkers.prose.model.reader import TOO_LONG, CannotRead, Reading

Read = Callable[[Model, str, str, tuple[str, ...]], list[Reading]]
"""Reads a question and an answer for some claims."""

# Over all of an answer's readings. A core reads a thousand or two a second.
MAX_TOKENS = 20_000
# A token takes longer in a longer reading: twice as long at this length.
_DOUBLED_AT = 600


def within_budget(read: Read) -> Read:
    """Wrap `read` for one answer, so that it raises `CannotRead` once the budget is spent.

    A reading that was remembered counts too, so the result never depends on earlier answers.
    """
    spent = 0.0

    def counted(model: Model, question: str, answer: str, claims: tuple[str, ...]) -> list[Reading]:
        nonlocal spent
        if spent > MAX_TOKENS:
            raise CannotRead(TOO_LONG)
        readings = read(model, question, answer, claims)
        tokens = len(readings[0].answer_spans) + sum(len(each.claim_spans) for each in readings)
        spent += tokens * (1 + tokens / _DOUBLED_AT)
        return readings

    return counted
